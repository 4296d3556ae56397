// Cubic Bézier curves, which every edge is.

import { add, clamp, distance, inner, mix, subtract } from './points.js';

/** @import { Edge, Point } from '../engine/types.js' */

/** @typedef {[Point, Point, Point, Point]} Curve */

const SAMPLES = 16;
const FITTING_ROUNDS = 6;

/** @type {(from: Point, to: Point) => Curve} */
export const straight = (from, to) => [from, mix(from, to, 1 / 3), mix(from, to, 2 / 3), to];

/** @type {(edge: Edge, dots: Point[]) => Curve} */
export function curveOf({ from, to, curve }, dots) {
  return curve ? [dots[from], ...curve, dots[to]] : straight(dots[from], dots[to]);
}

/** How much each of a curve's four points pulls at `t`. @type {(t: number) => number[]} */
const pulls = (t) => [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];

/** @type {(curve: Curve, t: number) => Point} */
export function pointAt(curve, t) {
  return pulls(t).reduce((sum, pull, index) => add(sum, curve[index], pull), { x: 0, y: 0 });
}

/** The curve's parts before and after `t`. @type {(curve: Curve, t: number) => [Curve, Curve]} */
export function split([a, b, c, d], t) {
  const [ab, bc, cd] = [mix(a, b, t), mix(b, c, t), mix(c, d, t)];
  const [before, after] = [mix(ab, bc, t), mix(bc, cd, t)];
  const middle = mix(before, after, t);
  return [
    [a, ab, before, middle],
    [middle, after, cd, d],
  ];
}

/** @type {(curve: Curve, from: number, to: number) => Curve} */
export const stretch = (curve, from, to) => split(split(curve, to)[0], from / to)[1];

/**
 * The twigs that fan out beside an edge. Each tip is so far along it and across, in its lengths.
 *
 * @type {(edge: Curve, tips?: [number, number][]) => Curve[]}
 */
export function twigsBeside([root, , , top], tips = []) {
  const [x, y] = [top.x - root.x, top.y - root.y];
  return tips.map(([along, across]) =>
    straight(root, { x: root.x + along * x + across * y, y: root.y + along * y - across * x }),
  );
}

/** Points at even steps of `t`, with both ends. @type {(curve: Curve) => Point[]} */
export function samples(curve) {
  return Array.from({ length: SAMPLES + 1 }, (_, step) => pointAt(curve, step / SAMPLES));
}

/**
 * The curve with the same ends whose point at `t` has moved by `shift`.
 *
 * @type {(curve: Curve, t: number, shift: Point) => Curve}
 */
export function bent([from, near, far, to], t, shift) {
  const [, a, b] = pulls(clamp(t, 0.2, 0.8));
  const norm = a * a + b * b;
  return [from, add(near, shift, a / norm), add(far, shift, b / norm), to];
}

/**
 * The curve from a stroke's first point to its last that follows it best, by least squares.
 *
 * @param {Point[]} stroke
 * @returns {Curve}
 */
export function fitted(stroke) {
  let length = 0;
  const lengths = stroke.map((point, i) => (length += distance(point, stroke[i - 1] ?? point)));
  let times = lengths.map((sofar) => sofar / (length || 1));
  let curve = straight(stroke[0], stroke[stroke.length - 1]);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    curve = throughTimes(curve, stroke, times);
    times = times.map((t, index) => nearerTime(curve, stroke[index], t));
  }
  return curve;
}

/** @type {(curve: Curve, stroke: Point[], times: number[]) => Curve} */
function throughTimes(curve, stroke, times) {
  const [from, , , to] = curve;
  let [aa, ab, bb] = [0, 0, 0];
  let [nearPull, farPull] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  times.forEach((t, index) => {
    const [start, a, b, end] = pulls(t);
    const rest = add(add(stroke[index], from, -start), to, -end);
    [aa, ab, bb] = [aa + a * a, ab + a * b, bb + b * b];
    [nearPull, farPull] = [add(nearPull, rest, a), add(farPull, rest, b)];
  });
  const determinant = aa * bb - ab * ab;
  if (determinant < 1e-6) return curve;
  /** @type {(own: Point, weight: number, other: Point) => Point} */
  const solve = (own, weight, other) =>
    add(add({ x: 0, y: 0 }, own, weight / determinant), other, -ab / determinant);
  return [from, solve(nearPull, bb, farPull), solve(farPull, aa, nearPull), to];
}

/**
 * One cautious step towards the `t` nearest to `point`.
 *
 * @type {(curve: Curve, point: Point, t: number) => number}
 */
function nearerTime(curve, point, t) {
  const step = 0.001;
  const here = pointAt(curve, t);
  const heading = subtract(pointAt(curve, t + step), here);
  const steps = inner(subtract(point, here), heading) / (inner(heading, heading) || 1);
  return clamp(t + clamp(steps * step, -0.03, 0.03), 0, 1);
}
