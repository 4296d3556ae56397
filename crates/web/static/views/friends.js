// The ways from Play to a friend who is elsewhere: a room, or a link after each move.

import { h } from '../dom.js';
import { isStatic } from '../engine/index.js';
import { button, row, section } from '../panels/controls.js';
import { playerName } from '../panels/words.js';
import { askForCode } from '../state/live.js';
import { choose, go, set } from '../state/state.js';
import { isGame } from '../state/store.js';

/** @import { Child } from '../dom.js' */
/** @import { Player } from '../engine/types.js' */
/** @import { App, Page } from '../view.js' */

/** @type {(app: App) => Child} */
export function friends({ state, apply }) {
  if (isStatic) {
    const start = () => {
      apply(choose({ opponent: 'link' }));
      scrollTo(0, 0);
    };
    const how = 'You send each other a link after each move.';
    const parts = [button('Play a friend', start), h('p.aside', null, how)];
    return state.settings.opponent !== 'link' && section('Together', parts);
  }
  const { code, page, failure } = state.live ?? {};
  const back = `Back to the ${page === 'room' ? 'room' : 'class'}`;
  return section(
    'Together',
    row(
      button('Play a friend', () => apply(set({ dialog: 'friend' }))),
      button('Join by code', () => apply(askForCode())),
    ),
    code && !failure && button(back, () => apply(go('live'))),
  );
}

/** @type {(app: App) => Child} */
export const sendButton = ({ apply }) =>
  button('Send', () => apply(set({ dialog: 'share' })), { icon: 'share', kind: 'primary' });

/** @type {(app: App, turn: Player, takeBack: Child) => Partial<Page>} */
export function byLink(app, turn, takeBack) {
  const { settings, work } = app.state;
  if (turn === settings.side) {
    const mark = isGame(work.picture) ? 'The last cut is marked. ' : '';
    const lead = `${mark}Cut a ${turn} or green edge, and then send the game to your friend.`;
    return { heading: ['Your move, ', playerName(turn)], ...(!app.state.hint && { lead }) };
  }
  return {
    heading: [playerName(turn), ' to move'],
    lead: 'Send the game to your friend, who cuts and sends it back.',
    dock: [takeBack, sendButton(app)],
  };
}
