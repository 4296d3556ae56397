// Where the end of a stroke settles.

import { curveOf, pointAt } from '../geometry/curves.js';
import { dotNear, edgeNear } from '../geometry/pick.js';
import { distance, mix, shareAlong } from '../geometry/points.js';

/** @import { Pointer } from '../board/tool.js' */
/** @import { Picture, Point } from '../engine/types.js' */
/** @import { Anchor } from '../state/edits.js' */

/** Splitting an edge changes the game, so it takes a better aim than joining a dot. */
const EDGE_REACH = 0.55;

/** However far the board is zoomed out, a dot any farther from an edge is not on it. */
const MAX_TOUCHING = 0.16;

/** How near a dot and an edge come before they look joined. @type {(spot: Pointer) => number} */
export const touching = ({ reach }) => Math.min(reach * EDGE_REACH, MAX_TOUCHING);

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

/**
 * A stroke in pieces, which end wherever it runs through a dot or touches the ground on its way.
 *
 * @type {(picture: Picture, stroke: Pointer[]) => Pointer[][]}
 */
export function piecesOf({ dots }, stroke) {
  const last = stroke[stroke.length - 1];
  /** @param {Pointer} spot */
  const isAloft = ({ y, reach }) => y > 2 * reach;
  const lastAloft = stroke.findLastIndex(isAloft);
  let piece = [stroke[0]];
  const pieces = [piece];
  for (const [index, spot] of stroke.slice(1).entries()) {
    const from = stroke[index];
    const stops = dots
      .filter(
        (dot) => distance(dot, mix(from, spot, shareAlong(dot, from, spot))) <= touching(spot),
      )
      .sort((a, b) => distance(from, a) - distance(from, b))
      .map(({ x, y }) => ({ ...spot, x, y }));
    if (spot.y <= touching(spot) && index < lastAloft && piece.some(isAloft))
      stops.push({ ...spot, y: 0 });
    for (const stop of stops) {
      if ([piece[0], last].some((end) => distance(stop, end) <= spot.reach)) continue;
      piece.push(stop);
      pieces.push((piece = [stop]));
    }
    const isLeavingStop =
      pieces.length > 1 && piece.length === 1 && distance(spot, piece[0]) <= spot.reach;
    if (!isLeavingStop || spot === last) piece.push(spot);
  }
  return pieces;
}
