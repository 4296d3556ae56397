// Where to cut a long stalk.

import { field, form, submit } from '../panels/controls.js';
import { h } from '../dom.js';
import { maths } from '../panels/words.js';

/** @import { Look } from '../board/scene.js' */
/** @import { Move } from '../engine/types.js' */
/** @import { Dialog } from '../view.js' */

/** @type {(move: Move, look: Look, cut: (move: Move) => void) => Dialog} */
export function heightDialog({ edge, height }, { word = '' }, cut) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onfocus = ({ target }) => target.select();
  return {
    title: 'Cut the stalk',
    content: form(
      (entered) => cut({ edge, height: entered('height') }),
      h('p', null, 'How many edges of the stalk ', maths(word), ' do you leave below the cut?'),
      field('Height', { name: 'height', value: height, required: true, autofocus: true, onfocus }),
      h('p.aside', null, 'Any whole number, or an ordinal such as w*2+4, where w is ω.'),
      submit('Cut'),
    ),
  };
}
