// A finished game, a move at a time.

import { looksOf } from '../board/scene.js';
import { button } from '../panels/controls.js';
import { moverOf } from '../panels/moves.js';
import { atHeight, capital, playerName } from '../panels/words.js';
import { set } from '../state/state.js';
import { withMoves } from '../state/work.js';

/** @import { Move, Picture, Verdict } from '../engine/types.js' */
/** @import { App, Page } from '../view.js' */

/** @typedef {{ picture: Picture, frame: string, playOn: (moves: Move[]) => void }} Reviewed */

/** @type {(move: Move, label: string) => string} */
const cutName = (move, label) => `the cut${atHeight(move) || ` marked “${label}”`}`;

/**
 * The board before the move with this index, with the cut that was made and a better one.
 *
 * @type {(app: App, game: Reviewed, index: number, verdict: Verdict) => Page}
 */
export function lookBack({ apply, query }, { picture, frame, playOn }, index, verdict) {
  const [played, mover] = [picture.moves[index], playerName(moverOf(picture, index))];
  const before = withMoves(picture, picture.moves.slice(0, index));
  const looks = looksOf(
    picture,
    query('stand', { picture: before }, `table ${frame}`).latest?.result,
    'gone',
  );
  const better = verdict.kind === 'mistake' ? verdict.better : null;
  Object.assign(looks[played.edge - 1], {
    mark: 'aimed',
    height: played.height,
    tag: { text: 'played', meaning: 'the cut that was made' },
  });
  if (better) {
    const tag = {
      text: better.height ? `at ${better.height}` : 'wins',
      tone: 'filled',
      meaning: 'would have won',
    };
    Object.assign(looks[better.edge - 1], { mark: 'lit', tag, height: better.height });
  }
  const remarks = {
    kept: ', which keeps the win.',
    mistake: `, which lets the win go.${better ? ` ${capital(cutName(better, 'wins'))} would have won.` : ''}`,
    lost: '. No cut wins against best play.',
    unknown: '.',
  };
  /** @param {number | null} reviewed */
  const visit = (reviewed) => () => apply(set({ reviewed }));
  const isLast = index + 1 === picture.moves.length;
  return {
    heading: `Move ${index + 1} of ${picture.moves.length}`,
    lead: [mover, ` makes ${cutName(played, 'played')}${remarks[verdict.kind]}`],
    scene: {
      ...picture,
      frame,
      looks,
      focus: played.edge - 1,
      moment: `move ${index}`,
    },
    tool: undefined,
    dock: [
      button('Earlier move', visit(index - 1), { icon: 'back', kind: 'bare', off: index === 0 }),
      button('Play on from here', () => playOn(before.moves), { kind: 'primary' }),
      button('Later move', visit(index + 1), { icon: 'next', kind: 'bare', off: isLast }),
      button('Leave the review', visit(null), { icon: 'close', kind: 'bare' }),
    ],
  };
}
