// A hint, in words and on the board.

/** @import { Look } from '../board/scene.js' */
/** @import { Hint } from '../engine/types.js' */

/** @type {Record<Hint['prospect'], { text: string, meaning: string }>} */
const PROSPECTS = {
  wins: { text: 'wins', meaning: 'this cut wins' },
  loses: {
    text: 'best try',
    meaning: 'every cut loses against best play, but this one is hard to answer',
  },
  draws: { text: 'draws', meaning: 'nobody can force a win, and this cut keeps the draw' },
  unknown: { text: 'try this', meaning: 'nothing was proved in time, so this cut is a guess' },
};

/** @type {(hint: Hint) => string} */
export const meaningOf = ({ prospect, refusal }) =>
  refusal ? `this is a guess, since ${refusal}` : PROSPECTS[prospect].meaning;

/** @type {(looks: Look[], hint: Hint) => void} */
export function markHint(looks, hint) {
  const [{ cut }, { text }] = [hint, PROSPECTS[hint.prospect]];
  const tag = {
    text: cut.height ? `at ${cut.height}` : text,
    tone: 'filled',
    meaning: `hint: ${meaningOf(hint)}`,
  };
  Object.assign(looks[cut.edge - 1], { mark: 'lit', tag, height: cut.height });
}
