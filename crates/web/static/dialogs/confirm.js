// A question before something that cannot be undone.

import { h } from '../dom.js';
import { button, row } from '../panels/controls.js';
import { set } from '../state/state.js';

/** @import { App, Dialog } from '../view.js' */

/**
 * `ask` opens it, and `dialog` is there while it is open.
 *
 * @param {App} app
 * @param {{ title: string, text: string, verb: string }} words The title tells it from others.
 * @param {() => void} action
 * @returns {{ ask: () => void, dialog: Dialog | undefined }}
 */
export function confirmation({ state, apply }, { title, text, verb }, action) {
  const name = /** @type {const} */ (`confirm ${title}`);
  const close = () => apply(set({ dialog: null }));
  const confirm = () => {
    close();
    action();
  };
  const buttons = row(button('Cancel', close), button(verb, confirm, { kind: 'primary' }));
  return {
    ask: () => apply(set({ dialog: name })),
    dialog: state.dialog === name ? { title, content: [h('p', null, text), buttons] } : undefined,
  };
}
