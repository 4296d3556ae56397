// A task that the engine checks. Puzzles and lessons are made of these.

import { feedback } from '../panels/feedback.js';
import { solve } from '../state/state.js';
import { attemptAt } from './attempt.js';

/** @import { Picture, Task } from '../engine/types.js' */
/** @import { App } from '../view.js' */

/**
 * @param {App} app
 * @param {string} id By which it is remembered as solved.
 * @param {Picture} picture
 * @param {Task | null} task
 */
export function exercise(app, id, picture, task) {
  const { page, controls, answer, drawn, ending } = attemptAt(app, { frame: id, picture, task });
  const check = answer ? app.query('check', { picture: drawn ?? picture, answer }) : undefined;
  const verdict = check?.result ?? ending;
  const isRight = !!verdict?.right;
  const isNews = isRight && !app.state.solved.includes(id);
  return {
    isRight,
    controls,
    feedback: feedback(verdict, check?.failure, check?.retry),
    page: isNews ? { ...page, timer: { key: id, delay: 0, change: solve(id) } } : page,
  };
}
