// Where the end of a stroke settles.

import { curveOf, pointAt } from '../geometry/curves.js';
import { dotNear, edgeNear } from '../geometry/pick.js';

/** @import { Pointer } from '../board/tool.js' */
/** @import { Picture, Point } from '../engine/types.js' */
/** @import { Anchor } from '../state/edits.js' */

/** Splitting an edge changes the game, so it takes a better aim than joining a dot. */
const EDGE_REACH = 0.55;

/** The spot, or the ground if that is near or above it. @type {(spot: Pointer) => Point} */
export const settled = ({ x, y, reach }) => ({ x, y: y < reach ? 0 : y });

/**
 * A dot nearby, or else the ground, or else an edge other than `except`, or else the spot itself.
 *
 * @type {(picture: Picture, spot: Pointer, except?: number) => Anchor}
 */
export function anchorAt(picture, spot, except) {
  const at = settled(spot);
  const dot = dotNear(picture, spot, spot.reach) ?? dotNear(picture, at, spot.reach);
  if (dot !== null) return { at: picture.dots[dot], dot };
  /** @param {number} index */
  const canSplit = (index) => index !== except && !picture.edges[index].stalk;
  const within = at.y > 0 && edgeNear(picture, spot, spot.reach * EDGE_REACH, canSplit);
  if (!within) return { at };
  return { at: pointAt(curveOf(picture.edges[within.index], picture.dots), within.t), within };
}

/**
 * The places to ring, of those that hold on to something.
 *
 * @type {(anchors: Anchor[]) => Point[]}
 */
export function holds(anchors) {
  return anchors
    .filter(({ at, dot, within }) => dot !== undefined || within || at.y === 0)
    .map(({ at }) => at);
}
