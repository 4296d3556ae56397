// A line is broken where it passes under something, so that a crossing never looks like a joint.

import { pointAt, stretch } from '../geometry/curves.js';
import { distance } from '../geometry/points.js';

/** @import { Underpass } from '../geometry/crossings.js' */
/** @import { Curve } from '../geometry/curves.js' */

/** The pixels on each side of a square crossing, for a line of the usual weight. */
const CLEARANCE = 8;

/** The most of an edge that one side of a gap may take. */
const MAX_SHARE = 0.18;

/**
 * What shows of a curve on the screen between `from` and `to`.
 *
 * @type {(curve: Curve, passes: Underpass[], weight: number, from?: number, to?: number) => Curve[]}
 */
export function visibleParts(curve, passes, weight, from = 0, to = 1) {
  const gaps = passes.map(({ t, spread }) => {
    const speed = distance(pointAt(curve, t - 0.005), pointAt(curve, t + 0.005)) * 100;
    const half = Math.min((CLEARANCE * weight * spread) / speed, MAX_SHARE);
    return [t - half, t + half];
  });
  const parts = [];
  for (const [start, end] of [...gaps.sort((a, b) => a[0] - b[0]), [to, to]]) {
    if (Math.min(start, to) > from) parts.push(stretch(curve, from, Math.min(start, to)));
    from = Math.max(from, end);
  }
  return parts;
}
