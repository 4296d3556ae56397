// The moves of a game and, once it is over, their review.

import { set } from '../state/state.js';
import { button, fault, section } from './controls.js';
import { h } from '../dom.js';
import { atHeight, other, playerName } from './words.js';

/** @import { Query } from '../engine/queries.js' */
/** @import { Picture, Player, Review, Verdict } from '../engine/types.js' */
/** @import { App } from '../view.js' */
/** @import { Child } from '../dom.js' */

/** @type {Record<Verdict['kind'], string>} */
const VERDICTS = {
  kept: 'winning',
  mistake: 'lost the win',
  lost: 'no win to be had',
  unknown: 'not judged',
};

/** @type {(picture: Picture, index: number) => Player} */
export const moverOf = ({ first }, index) => (index % 2 === 0 ? first : other(first));

/** @type {(app: App, picture: Picture, review?: Query<'review'>) => Child} */
export function moveList({ state, apply }, picture, review) {
  if (picture.moves.length === 0) return null;
  /** @param {number} index */
  const visit = (index) => apply(set({ reviewed: index === state.reviewed ? null : index }));
  const items = picture.moves.map((move, index) => {
    const kind = review?.result?.verdicts[index].kind;
    const what = move.height
      ? `a stalk${atHeight(move)}`
      : `a ${picture.edges[move.edge - 1].colour} edge`;
    const text = h('span', null, playerName(moverOf(picture, index)), ` cuts ${what}`);
    if (!kind) return h('li', null, h('div', null, text));
    const props = {
      type: 'button',
      'aria-pressed': String(index === state.reviewed),
      onclick: () => visit(index),
    };
    return h(
      'li',
      null,
      h('button', props, text, h('span.verdict', { class: kind }, VERDICTS[kind])),
    );
  });
  return section(
    review ? 'Review' : 'Moves',
    review?.pending && h('p.aside', null, 'Going over the game…'),
    review?.failure && fault(review.failure, review.retry),
    review?.result && summary(picture, review.result, visit),
    h('ol.moves', { tabindex: '0', 'aria-label': 'Moves played' }, items),
  );
}

/** @type {(picture: Picture, review: Review, visit: (index: number) => void) => Child} */
function summary(picture, { verdicts, turningPoint, refusal }, visit) {
  if (turningPoint === null) {
    const isKnown = verdicts.every(({ kind }) => kind !== 'unknown');
    const gap = refusal
      ? `The opening cannot be judged: ${refusal}.`
      : 'The opening was too hard to judge in time.';
    return h('p', null, isKnown ? 'No move let a win go.' : gap);
  }
  const loser = playerName(moverOf(picture, turningPoint));
  return [
    h('p', null, loser, ` could still have won at move ${turningPoint + 1}.`),
    button('Show where it was lost', () => visit(turningPoint)),
  ];
}
