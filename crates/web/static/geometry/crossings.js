// Where an edge passes under another edge, or under a dot that is not its own.

import { curveOf, samples } from './curves.js';
import { crossing, distance, mix, shareAlong, subtract } from './points.js';

/** @import { Edge, Point } from '../engine/types.js' */
/** @import { Shape } from './pick.js' */

/**
 * How far along the edge it is, and what lies over it. A shallow crossing has a wider `spread`.
 *
 * @typedef {{ t: number, spread: number, edge?: number, dot?: number }} Underpass
 */

/** In a picture with more edges the gaps would be too small to see, and slow to find. */
const MAX_EDGES = 300;

/** A dot this near to an edge seems to be on it. */
const NEAR = 0.09;
const DOT_SPREAD = 1.8;
const MAX_SPREAD = 2.2;

/** @type {WeakMap<Edge[], { dots: Point[], found: Underpass[][] }>} */
const known = new WeakMap();

/** For each edge. @type {(shape: Shape) => Underpass[][]} */
export function underpassesOf({ dots, edges }) {
  if (edges.length > MAX_EDGES) return [];
  const before = known.get(edges);
  if (before?.dots === dots) return before.found;
  const lines = edges.map((edge) => lineOf(edge, dots));
  const found = lines.map((line, index) => [
    ...dots.flatMap((point, dot) => underDot(line, point).map((pass) => ({ ...pass, dot }))),
    ...lines.flatMap((other, edge) =>
      (other.layer - line.layer || edge - index) > 0
        ? underLine(line, other).map((pass) => ({ ...pass, edge }))
        : [],
    ),
  ]);
  known.set(edges, { dots, found });
  return found;
}

/** @typedef {ReturnType<typeof lineOf>} Line */

/**
 * A gap would not show among the dashes of a red edge or the beads of a stalk, so those go over.
 *
 * @param {Edge} edge
 * @param {Point[]} dots
 */
function lineOf(edge, dots) {
  const ends = [dots[edge.from], dots[edge.to]];
  const points = edge.curve ? samples(curveOf(edge, dots)) : ends;
  const layer = edge.stalk ? 2 : Number(edge.colour === 'red');
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const low = { x: Math.min(...xs) - NEAR, y: Math.min(...ys) - NEAR };
  const high = { x: Math.max(...xs) + NEAR, y: Math.max(...ys) + NEAR };
  return { ends, points, layer, low, high };
}

/** @type {(line: Line, low: Point, high: Point) => boolean} */
const mayMeet = (line, low, high) =>
  low.x <= line.high.x && high.x >= line.low.x && low.y <= line.high.y && high.y >= line.low.y;

/** @type {(line: Line, point: Point) => boolean} */
const endsAt = ({ ends }, point) => ends.some((end) => distance(end, point) <= NEAR);

/** @type {(line: Line, dot: Point) => Underpass[]} */
function underDot(line, dot) {
  if (!mayMeet(line, dot, dot) || endsAt(line, dot)) return [];
  const { points } = line;
  return points.slice(1).flatMap((b, step) => {
    const share = shareAlong(dot, points[step], b);
    const isOn = distance(dot, mix(points[step], b, share)) <= NEAR;
    return isOn ? [{ t: (step + share) / (points.length - 1), spread: DOT_SPREAD }] : [];
  });
}

/** @type {(line: Line, other: Line) => Underpass[]} */
function underLine(line, other) {
  if (!mayMeet(line, other.low, other.high)) return [];
  const found = [];
  for (let step = 1; step < line.points.length; step++) {
    for (let across = 1; across < other.points.length; across++) {
      const [a, b] = [line.points[step - 1], line.points[step]];
      const [c, d] = [other.points[across - 1], other.points[across]];
      const share = crossing(a, b, c, d);
      if (share === null || [line, other].some((either) => endsAt(either, mix(a, b, share))))
        continue;
      const [u, v] = [subtract(b, a), subtract(d, c)];
      const sine = Math.abs(u.x * v.y - u.y * v.x) / (distance(a, b) * distance(c, d));
      const t = (step - 1 + share) / (line.points.length - 1);
      found.push({ t, spread: Math.min(1 / sine, MAX_SPREAD) });
    }
  }
  return found;
}
