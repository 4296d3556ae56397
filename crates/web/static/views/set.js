// A set that came as a link, which checks itself. The address holds all of it.

import { button, fault, pips, row } from '../panels/controls.js';
import { h } from '../dom.js';
import { titleOf } from '../panels/words.js';
import { addressOf } from '../state/address.js';
import { go, solve } from '../state/state.js';
import { questionPage } from './question.js';

/** @import { View } from '../view.js' */

/** The end of a link is its checksum, so this many characters tell one set from another. */
const ID_CHARS = 12;

/** @type {View} */
export function answerSet(app) {
  const { state, apply, query, ask } = app;
  const link = state.lesson?.id ?? '';
  const opened = query('openSet', { link });
  const set = opened.result;
  const asked = set && query('questions', { set, seed: state.seed });
  const questions = asked?.result;
  if (!set || !questions) {
    const failed = [opened, asked].find((request) => request?.failure);
    return {
      heading: set ? titleOf(set) : 'Exercises',
      sheet: failed?.failure ? fault(failed.failure, failed.retry) : h('p.aside', null, 'Loading…'),
    };
  }
  const index = questions[state.lesson?.page ?? 0] ? (state.lesson?.page ?? 0) : 0;
  const ids = questions.map((_, place) => `set/${link.slice(-ID_CHARS)}/${place + 1}`);
  const solved = ids.map((id) => state.solved.includes(id));
  const count = solved.filter(Boolean).length;
  /** @param {number} page */
  const turnTo = (page) => () => apply(go('set', { id: link, page }));
  const page = questionPage(app, {
    frame: ids[index],
    question: questions[index],
    async check(submission) {
      const judgement = await ask('mark', { question: questions[index], submission });
      if (judgement.right) apply(solve(ids[index]));
      return judgement;
    },
    above:
      ids.length > 1 &&
      h(
        'div.eyebrow',
        null,
        h('span.whole', null, `Question ${index + 1} of ${ids.length}`),
        pips('Question', solved, index, (page) => addressOf('set', { id: link, page })),
      ),
    below: (isRight) =>
      ids.length > 1 && [
        row(
          button('Back', turnTo(index - 1), { icon: 'back', off: index === 0 }),
          button('Next', turnTo(index + 1), {
            icon: 'next',
            kind: isRight ? 'primary' : undefined,
            off: index + 1 === ids.length,
          }),
        ),
        h(
          'p.aside',
          null,
          `You have solved ${count === ids.length ? 'all' : count} of the ${ids.length}.`,
        ),
      ],
  });
  return { ...page, heading: titleOf(set), sharedSet: set };
}
