// A text for a person to pass on.

import { h } from '../dom.js';
import { set, tell } from '../state/state.js';
import { button, field } from './controls.js';

/** @import { Tag } from '../dom.js' */
/** @import { App } from '../view.js' */

/** @type {(app: App, label: string, text: string) => Tag} */
export function copyField({ apply, attempt }, label, text) {
  const noun = label.toLowerCase();
  const copy = () =>
    attempt(async () => {
      if (!navigator.clipboard)
        throw new Error(`this page may not use the clipboard, so copy the ${noun} by hand`);
      await navigator.clipboard.writeText(text);
      apply(set({ dialog: null }), tell(`The ${noun} is copied.`));
    });
  /** @param {Event & { target: HTMLInputElement }} event */
  const onfocus = ({ target }) => target.select();
  return h(
    'div.inline',
    { key: label },
    field(label, { value: text, readonly: true, onfocus }),
    button(`Copy ${noun}`, copy, { kind: 'primary', off: !text }),
  );
}
