// Where to cut a long stalk.

import { button, field, form, submit } from '../panels/controls.js';
import { h } from '../dom.js';
import { maths, playerName } from '../panels/words.js';

/** @import { Heights, Player } from '../engine/types.js' */
/** @import { Dialog } from '../view.js' */

const MAX_OFFERED = 10;

/** @type {(word: string, player: Player, heights: Heights, cut: (height: string) => void) => Dialog} */
export function heightDialog(word, player, { legal, nearest, end }, cut) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onfocus = ({ target }) => target.select();
  const first = Math.max(0, legal.indexOf(nearest) - MAX_OFFERED / 2);
  const offered = legal.slice(first, first + MAX_OFFERED);
  const input = { name: 'height', value: nearest, required: true, autofocus: true, onfocus };
  return {
    title: 'Cut the stalk',
    content: form(
      (entered) => cut(entered('height')),
      h('p', null, 'How many edges of the stalk ', maths(word), ' do you leave below the cut?'),
      h('div.inline', null, field('Height', input), submit('Cut')),
      h(
        'div.chips',
        { role: 'group', 'aria-label': 'Legal heights' },
        offered.map((height) => button(height, () => cut(height))),
      ),
      h(
        'p.aside',
        null,
        'A height is less than ',
        maths(end),
        ', and has an edge that ',
        playerName(player),
        ' may cut.',
        legal.some((height) => height.includes('ω')) && ' Type w for ω.',
      ),
    ),
  };
}
