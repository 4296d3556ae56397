// A class, for its teacher: who has done what, and what can be done about it.

import { confirmation } from '../../dialogs/confirm.js';
import { h } from '../../dom.js';
import { download, fileName } from '../../files.js';
import { PATIENCE_MS, call } from '../../live/client.js';
import { forget } from '../../live/tokens.js';
import { button, choice, section } from '../../panels/controls.js';
import { copyField } from '../../panels/copy.js';
import { invitationOf } from '../../panels/invitation.js';
import { counted, titleOf } from '../../panels/words.js';
import { addressOfLive } from '../../state/address.js';
import { enter, send } from '../../state/live.js';
import { go, tell } from '../../state/state.js';
import { tallies } from './tallies.js';

/** @import { Child } from '../../dom.js' */
/** @import { Order, Progress, Row, Table } from '../../live/types.js' */
/** @import { Classroom, Live } from '../../state/live.js' */
/** @import { App, Page } from '../../view.js' */

const STATUSES = { open: 'Open', locked: 'No new pupils', closed: 'Closed' };
const DELETING = {
  title: 'Delete this class?',
  text: 'Its nicknames and answers are deleted for good. Your set of exercises stays.',
  verb: 'Delete',
};

/** @type {(app: App, live: Live, classroom: Classroom, table: Table) => Page} */
export function teacher(app, live, classroom, table) {
  const { apply, attempt } = app;
  /** @param {Order} order */
  const order = (order) => apply(send({ class: { order } }));
  const exportCsv = () =>
    attempt(async () => {
      const csv = await call(live, { class: 'csv' }, PATIENCE_MS.search);
      download(new Blob([csv], { type: 'text/csv' }), fileName(classroom, 'csv'));
    });
  const deleting = confirmation(app, DELETING, () =>
    attempt(async () => {
      await call(live, { class: 'delete' }, PATIENCE_MS.search);
      forget(live);
      apply(go('teach'), tell('The class is deleted.'));
    }),
  );
  const removals = table.rows.map(({ number, nickname }) => {
    const words = { title: `Remove ${nickname}?`, text: 'Their answers go too.', verb: 'Remove' };
    return confirmation(app, words, () => order({ remove: number }));
  });
  const date = new Date(table.expires).toLocaleDateString('en-GB', { dateStyle: 'long' });
  const site = live.invitation?.link ?? location.href;
  const secret = new URL(`${addressOfLive(live)}/${live.token}`, site).href;
  const invitation = invitationOf(app, live);
  return {
    heading: titleOf(classroom),
    lead: `The server deletes this class on ${date}, unless you keep it longer.`,
    dialog: deleting.dialog ?? removals.find(({ dialog }) => dialog)?.dialog,
    invitation: { title: 'Invite pupils', content: invitation },
    sheet: [
      h(
        'div.chips',
        null,
        button('Projector view', () => apply(enter({ ...live, page: 'projector' }))),
        button('Export CSV', exportCsv),
      ),
      classroom.status === 'open' && section('Pupils join here', invitation),
      section(counted(table.rows.length, 'pupil'), table.rows.length > 0 && grid(table, removals)),
      section('Questions', tallies(app, live, classroom, table)),
      section(
        'This class',
        h(
          'div.stack.narrow',
          null,
          choice('Status', STATUSES, classroom.status, (status) => order({ status })),
        ),
        h(
          'details.narrow',
          null,
          h('summary', null, 'Your secret link'),
          h('p.aside', null, 'It opens this page anywhere. Save it, and keep it from pupils.'),
          copyField(app, 'Secret link', secret),
        ),
        h(
          'div.chips',
          null,
          button('Keep it for 180 days from now', () => order('keep')),
          button('Delete the class', deleting.ask),
        ),
      ),
    ],
  };
}

/** @type {(table: Table, removals: { ask: () => void }[]) => Child} */
function grid({ rows, tallies }, removals) {
  const titles = ['Pupil', 'Right', ...tallies.map((_, index) => `${index + 1}`)];
  const head = [
    ...titles.map((title) => h('th', { scope: 'col' }, title)),
    h('th', { scope: 'col' }, h('span.unseen', null, 'Remove')),
  ];
  /** @type {(row: Row, index: number) => Child} */
  const line = ({ number, nickname, progress }, index) =>
    h(
      'tr',
      { key: number },
      h('th', { scope: 'row' }, nickname),
      h('td', null, `${progress.filter(({ right }) => right).length}`),
      progress.map(cell),
      h(
        'td',
        null,
        button(`Remove ${nickname}`, removals[index].ask, { icon: 'close', kind: 'bare' }),
      ),
    );
  const parts = [h('thead', null, h('tr', null, head)), h('tbody', null, rows.map(line))];
  return [
    h('div.results', { tabindex: '0' }, h('table', { 'aria-label': 'Results' }, parts)),
    h('p.aside', null, 'A number beside ✓ or ✗ counts the attempts.'),
  ];
}

/** @type {(progress: Progress) => Child} */
function cell({ attempts, right, wrong }) {
  if (attempts === 0) return h('td');
  const title = wrong.length > 0 && `Wrong answers: ${wrong.join('; ')}`;
  const mark = `${right ? '✓' : '✗'}${attempts > 1 ? ` ${attempts}` : ''}`;
  return h('td', { class: right ? 'right' : 'wrong', title }, mark);
}
