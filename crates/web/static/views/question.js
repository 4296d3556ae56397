// One question of a set, as a pupil sees it: with no hints, and marked by whatever it is given.

import { failureOf } from '../engine/client.js';
import { h } from '../dom.js';
import { feedback } from '../panels/feedback.js';
import { prose } from '../panels/words.js';
import { attemptAt } from './attempt.js';

/** @import { Failure, Judgement, Question, Submission, Task } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { App, Page } from '../view.js' */
/** @import { Attempt } from './attempt.js' */

/** Marks an answer, and is called once for each. @typedef {(submission: Submission) => Promise<Judgement>} Check */

/**
 * Turn to another question with `AT_REST`, as `go` does, to clear the attempt at the last.
 *
 * @typedef {object} Asking
 * @property {string} frame Tells this question from the others.
 * @property {Question} question
 * @property {Check} check
 * @property {Child} [above] The question, such as a way to the others.
 * @property {(isRight: boolean) => Child} [below] The answer, such as a button for the next.
 */

/** By the object in the state that holds the answer. @type {WeakMap<object, { result?: Judgement, failure?: Failure }>} */
const marks = new WeakMap();

/** @type {(app: App, asking: Asking) => Omit<Page, 'heading'>} */
export function questionPage(app, { frame, question, check, above, below }) {
  const { picture, kind, target, prompt, note } = question;
  const task = /** @type {Task} */ ({ kind, ...target });
  const attempt = attemptAt(app, { frame, picture, task, isUnaided: true });
  const given = submissionIn(attempt);
  const mark = given && marking(app, given, check);
  const isPending = !!mark && !mark.result && !mark.failure;
  return {
    ...attempt.page,
    layout: 'learn',
    lead: h('span.prompt', null, prose(prompt)),
    panel: [
      h('section.teaching', { 'aria-label': 'Question' }, above, note && h('p.text', null, note)),
      h(
        'section',
        { 'aria-label': 'Answer', 'aria-busy': String(isPending) },
        attempt.controls,
        feedback(mark?.result, mark?.failure, mark?.retry),
        below?.(!!mark?.result?.right),
      ),
    ],
  };
}

/** @type {(attempt: Attempt) => { key: object, submission: Submission } | undefined} */
function submissionIn({ answer, drawn, played }) {
  if (played) return { key: played, submission: { game: played } };
  if (!answer) return undefined;
  if ('drawn' in answer) return drawn && { key: answer, submission: { drawing: drawn } };
  return { key: 'cut' in answer ? answer.cut : answer, submission: answer };
}

/**
 * @param {App} app
 * @param {{ key: object, submission: Submission }} given
 * @param {Check} check
 */
function marking({ apply }, { key, submission }, check) {
  if (!marks.has(key)) {
    marks.set(key, {});
    check(submission)
      .then(
        (result) => marks.set(key, { result }),
        (error) => marks.set(key, { failure: failureOf(error) }),
      )
      .then(() => apply());
  }
  const retry = () => marks.delete(key) && apply();
  return { ...marks.get(key), retry };
}
