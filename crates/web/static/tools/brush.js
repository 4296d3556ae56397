// The brush and the eraser: each changes the edges that it touches.

import { edgeNear, edgesCrossed } from '../geometry/pick.js';
import { set } from '../state/state.js';

/** @import { Pointer, Tool } from '../board/tool.js' */
/** @import { Picture } from '../engine/types.js' */
/** @import { EditTarget } from './target.js' */

/**
 * @param {EditTarget} editTarget
 * @param {(touched: Set<number>) => Picture} change
 * @returns {Tool}
 */
export function brush({ picture, apply, commit }, change) {
  /** @param {number | null} index */
  const consider = (index) => apply(set({ aim: index === null ? null : { edge: index + 1 } }));
  /** @param {Pointer | null} spot */
  const under = (spot) => (spot && edgeNear(picture, spot, spot.reach))?.index ?? null;
  const clear = () => apply(set({ draft: null, aim: null }));
  return {
    name: 'brush',
    consider,
    hover: (spot) => consider(under(spot)),
    choose: (index) => commit(change(new Set([index]))),
    press(first) {
      const touched = new Set([under(first)].filter((index) => index !== null));
      const show = () => apply(set({ draft: change(touched), aim: null }));
      let last = first;
      show();
      return {
        move(spot) {
          edgesCrossed(picture, last, spot).forEach(({ index }) => touched.add(index));
          last = spot;
          show();
        },
        release() {
          clear();
          commit(change(touched));
        },
        cancel: clear,
      };
    },
  };
}
