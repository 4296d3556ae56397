// How a class has done on each question, without any names.

import { h } from '../../dom.js';
import { thumbnail } from '../../panels/thumbnail.js';
import { maths, prose } from '../../panels/words.js';
import { addressOfLive } from '../../state/address.js';

/** @import { Child } from '../../dom.js' */
/** @import { Table, Tally } from '../../live/types.js' */
/** @import { Classroom, Live } from '../../state/live.js' */
/** @import { App } from '../../view.js' */

/** Each card leads to its question on the projector. @type {(app: App, live: Live, classroom: Classroom, table: Table) => Child} */
export function tallies(app, live, { questions }, table) {
  const cards = questions.map(({ picture, prompt }, question) => {
    const tally = table.tallies[question];
    return h(
      'a.card',
      { href: addressOfLive({ ...live, page: 'projector', question }) },
      picture.edges.length > 0 && thumbnail(app, picture),
      h('strong', null, `${question + 1}. `, tally.varies && 'Like this: ', prose(prompt)),
      summary(tally, table),
    );
  });
  return h(
    'ul.cards.tallies',
    null,
    cards.map((card) => h('li', null, card)),
  );
}

/** @type {(tally: Tally, table: Table) => Child} */
export function summary({ right, tried, varies, wrong }, { rows }) {
  const answers = wrong.map(([answer, count], place) => [
    place > 0 && ', ',
    maths(answer),
    ` (${count})`,
  ]);
  return [
    h('progress', { value: right, max: Math.max(rows.length, 1), 'aria-hidden': 'true' }),
    h(
      'span',
      null,
      `${right} of ${rows.length} right`,
      tried > right && `, ${tried - right} not yet`,
    ),
    wrong.length > 0 && h('span', null, 'Common wrong answers: ', answers),
    varies && h('span', null, 'Each pupil has another version.'),
  ];
}
