// The image that the picture in hand was traced from. It is never stored.

import { edit, receive } from './work.js';

/** @import { Choice, Raster, Traced } from '../engine/types.js' */
/** @import { Change, State } from './state.js' */

/** @typedef {Traced & { choices: Choice[] }} Attempt */

/**
 * @typedef {object} Tracing
 * @property {Raster} raster
 * @property {string} url Of a copy to show.
 * @property {number} opened That of the work which it belongs to.
 * @property {Attempt[]} attempts One more for each doubt settled, so that undoing brings it back.
 */

/** @type {(raster: Raster, url: string, traced: Traced) => Change} */
export const beginTracing = (raster, url, traced) => (state) => {
  const next = receive(traced.picture)(state);
  const attempts = [{ ...traced, picture: next.work.picture, choices: [] }];
  return { ...next, tracing: { raster, url, opened: next.work.opened, attempts } };
};

/** @type {(attempt: Attempt) => Change} */
export const retrace = (attempt) => (state) => {
  const [{ dots, edges }, { tracing }] = [attempt.picture, state];
  if (!tracing) return state;
  const attempts = [...tracing.attempts, attempt];
  return { ...edit({ dots, edges })(state), tracing: { ...tracing, attempts } };
};

/**
 * The tracing on the board, if there is one, and whether it has since been drawn on.
 *
 * @type {(state: State) => (Tracing & Attempt & { isMended: boolean }) | null}
 */
export function tracingOf({ tracing, work }) {
  if (tracing?.opened !== work.opened) return null;
  const { dots, edges } = work.picture;
  const shown = tracing.attempts.find(
    ({ picture }) => picture.dots === dots && picture.edges === edges,
  );
  const latest = tracing.attempts[tracing.attempts.length - 1];
  return { ...tracing, ...(shown ?? latest), isMended: !shown };
}
