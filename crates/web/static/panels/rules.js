// All that the page knows about the rules, and the choice between them.

import { edit } from '../state/work.js';
import { choice } from './controls.js';

/** @import { Rules } from '../engine/types.js' */
/** @import { App } from '../view.js' */

/** @type {Record<Rules, { name: string, summary: string, hasValues: boolean }>} */
export const RULES = {
  normal: {
    name: 'Normal',
    summary: 'Whatever no longer reaches the ground falls, and whoever cannot cut loses.',
    hasValues: true,
  },
  misere: {
    name: 'Misère',
    summary: 'Whatever no longer reaches the ground falls, and whoever makes the last cut loses.',
    hasValues: false,
  },
  childish: {
    name: 'Childish',
    summary: 'Only a green cut may make other edges fall, and whoever cannot cut loses.',
    hasValues: true,
  },
};

export const RULE_NAMES = /** @type {Record<Rules, string>} */ (
  Object.fromEntries(Object.entries(RULES).map(([rules, { name }]) => [rules, name]))
);

/** @param {App} app */
export function rulesChoice({ state, apply }) {
  return choice('Rules', RULE_NAMES, state.work.picture.rules, (rules) => apply(edit({ rules })));
}
