// The hand: it moves dots, joins them to dots or edges, and bends edges.

import { bent, curveOf } from '../geometry/curves.js';
import { dotNear, edgeNear } from '../geometry/pick.js';
import { distance, subtract } from '../geometry/points.js';
import { controls, withDotMoved, withDotsMerged, withEdgeChanged } from '../state/edits.js';
import { joined } from '../state/joins.js';
import { set } from '../state/state.js';
import { settled, touching } from './snap.js';

/** @import { Gesture, Pointer, Tool } from '../board/tool.js' */
/** @import { Picture } from '../engine/types.js' */
/** @import { EditTarget } from './target.js' */

/** Joining two dots changes the game, so it takes a better aim than picking one up. */
const JOINING_REACH = 0.6;

/** @type {(editTarget: EditTarget) => Tool} */
export function mover({ picture, apply, commit }) {
  const clear = () => apply(set({ draft: null, trail: null }));

  /** @type {(first: Pointer, during: (spot: Pointer) => Picture, after?: (spot: Pointer) => Picture) => Gesture} */
  const drag = (first, during, after = during) => ({
    move: (spot) => apply(set({ draft: during(spot), trail: null })),
    release(spot) {
      clear();
      if (distance(first, spot) > spot.reach / 8)
        commit(joined(picture, after(spot), touching(spot)));
    },
    cancel: clear,
  });

  /** @type {(first: Pointer, dot: number) => Gesture} */
  function dragDot(first, dot) {
    /** @param {Pointer} spot */
    const partner = (spot) => dotNear(picture, spot, spot.reach * JOINING_REACH, dot);
    /** @param {Pointer} spot */
    const during = (spot) =>
      withDotMoved(picture, dot, picture.dots[partner(spot) ?? -1] ?? settled(spot));
    return drag(first, during, (spot) => {
      const other = partner(spot);
      return other === null ? during(spot) : withDotsMerged(picture, dot, other);
    });
  }

  return {
    name: 'move',
    hover(spot) {
      const dot = spot && dotNear(picture, spot, spot.reach);
      apply(
        set({
          trail: dot === null ? null : { points: [], style: 'cutter', snaps: [picture.dots[dot]] },
        }),
      );
    },
    press(first) {
      const dot = dotNear(picture, first, first.reach);
      if (dot !== null) return dragDot(first, dot);
      const hit = edgeNear(picture, first, first.reach);
      if (!hit) return null;
      const curve = curveOf(picture.edges[hit.index], picture.dots);
      return drag(first, (spot) =>
        withEdgeChanged(picture, hit.index, {
          curve: controls(bent(curve, hit.t, subtract(spot, first))),
        }),
      );
    },
  };
}
