// The cutting tool: it cuts the edge that is tapped, or the first that a swipe crosses. A finger
// also scrolls the page, so only its level swipes cut.

import { edgeNear, edgesCrossed } from '../geometry/pick.js';
import { distance } from '../geometry/points.js';
import { set } from '../state/state.js';

/** @import { Pointer, Tool } from '../board/tool.js' */
/** @import { Scene } from '../board/scene.js' */
/** @import { Move } from '../engine/types.js' */
/** @import { Hit } from '../geometry/pick.js' */
/** @import { Change } from '../state/state.js' */

/** A level swipe rises or falls by less than this share of its width. */
const MAX_SLOPE = 0.4;

/**
 * @param {Scene} scene
 * @param {(change: Change) => void} apply
 * @param {{ cut: (move: Move) => void, refuse: (index: number) => void }} game
 * @returns {Tool}
 */
export function cutter(scene, apply, { cut, refuse }) {
  const { looks } = scene;
  /** @param {number} index */
  const isLegal = (index) => !!looks[index].enabled;
  /** @param {number} index */
  const stands = (index) => looks[index].state === 'standing';

  /**
   * A tap that is plainly on the other player's edge does not slip to a neighbour.
   *
   * @type {(spot: Pointer, wanted?: (index: number) => boolean) => Hit | null}
   */
  function near(spot, wanted = isLegal) {
    const nearest = edgeNear(scene, spot, spot.reach, stands);
    return nearest && wanted(nearest.index)
      ? nearest
      : edgeNear(scene, spot, spot.reach / 3, wanted);
  }

  /** @type {(hit: Hit) => Move} */
  function moveAt({ index, t }) {
    const { beads } = looks[index];
    if (!beads) return { edge: index + 1 };
    return { edge: index + 1, height: (beads.find((bead) => t < bead.to) ?? beads.at(-1))?.height };
  }

  /** @param {Hit | null | undefined} hit */
  const aim = (hit) => apply(set({ aim: hit ? moveAt(hit) : null }));
  const clear = () => apply(set({ aim: null, trail: null }));

  return {
    name: 'cutter',
    hover: (spot) => aim(spot && near(spot)),
    consider: (index) => aim(index !== null && isLegal(index) ? { index, t: 0 } : null),
    choose: (index) => (isLegal(index) ? cut(moveAt({ index, t: 0 })) : refuse(index)),
    press(first) {
      if (first.isStray) return null;
      const points = [first];
      /** @type {Hit[]} */
      const crossed = [];
      const isTap = () => points.every((spot) => distance(spot, first) < first.reach);
      const isLevel = () => {
        const width = Math.abs(points[points.length - 1].x - first.x);
        return points.every(({ y }) => Math.abs(y - first.y) < width * MAX_SLOPE);
      };
      const target = (wanted = isLegal) => {
        if (isTap()) return near(first, wanted);
        return first.isFinger && !isLevel() ? null : crossed.find(({ index }) => wanted(index));
      };
      aim(target());
      return {
        move(spot) {
          crossed.push(...edgesCrossed(scene, points[points.length - 1], spot));
          points.push(spot);
          apply(set({ trail: { points: points.slice(-24), style: 'cutter', snaps: [] } }));
          aim(target());
        },
        release() {
          clear();
          const [hit, other] = [target(), target(stands)];
          if (hit) cut(moveAt(hit));
          else if (other) refuse(other.index);
        },
        cancel: clear,
      };
    },
  };
}
