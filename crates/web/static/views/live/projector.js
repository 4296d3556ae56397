// A class, for the whole room to see: the way in, and the progress, with no names and no answers.

import { looksOf } from '../../board/scene.js';
import { h } from '../../dom.js';
import { button, section } from '../../panels/controls.js';
import { invitationOf } from '../../panels/invitation.js';
import { counted, prose, titleOf } from '../../panels/words.js';
import { enter } from '../../state/live.js';
import { summary, tallies } from './tallies.js';

/** @import { Table } from '../../live/types.js' */
/** @import { Classroom, Live } from '../../state/live.js' */
/** @import { App, Page } from '../../view.js' */

/** @type {(app: App, live: Live, classroom: Classroom, table: Table) => Page} */
export function projector(app, live, classroom, table) {
  const { question } = live;
  const content = invitationOf(app, live);
  const invitation = { title: 'Invite pupils', content };
  if (question !== undefined && classroom.questions[question])
    return { ...oneQuestion(app, { ...live, question }, classroom, table), invitation };
  const { length } = table.rows;
  return {
    heading: titleOf(classroom),
    lead: `${counted(length, 'pupil')} ${length === 1 ? 'has' : 'have'} joined.`,
    corner: button('Table', () => app.apply(enter({ ...live, page: 'teacher' })), {
      kind: 'quiet',
    }),
    invitation,
    sheet: h(
      'div.projected',
      null,
      classroom.status === 'open' && content,
      tallies(app, live, classroom, table),
    ),
  };
}

/** @type {(app: App, live: Live & { question: number }, classroom: Classroom, table: Table) => Page} */
function oneQuestion({ apply, query }, live, { questions }, table) {
  const index = live.question;
  const [{ picture, prompt, kind, note }, frame] = [questions[index], `projector ${index}`];
  const looks = looksOf(picture, query('stand', { picture }, frame).result, 'gone');
  // Wrong cuts are listed by their edges' numbers.
  if (kind === 'cut' || kind === 'win')
    looks.forEach((look, place) => (look.tag = { text: `${place + 1}`, meaning: '' }));
  /** @param {number} [question] */
  const turnTo = (question) => () => apply(enter({ ...live, question }));
  return {
    heading: `Question ${index + 1}`,
    lead: h('span.prompt', null, prose(prompt), ' ', note),
    scene: { ...picture, frame, looks },
    dock: [
      button('Back', turnTo(index - 1), { icon: 'back', kind: 'bare', off: index === 0 }),
      button('All questions', turnTo()),
      button('Next', turnTo(index + 1), { icon: 'next', kind: 'bare', off: !questions[index + 1] }),
    ],
    panel: section('The class', h('div.stack.tallies', null, summary(table.tallies[index], table))),
  };
}
