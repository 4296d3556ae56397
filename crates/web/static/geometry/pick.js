// What lies under a pointer, or across its path.

import { curveOf, samples, twigsBeside } from './curves.js';
import { boxOf, crossing, distance, mix, shareAlong } from './points.js';

/** @import { Picture, Point } from '../engine/types.js' */

/** @typedef {Pick<Picture, 'dots' | 'edges'> & { looks?: { twigs?: [number, number][] }[] }} Shape */
/** An edge's index, and how far along its curve. @typedef {{ index: number, t: number }} Hit */

/**
 * The index of the nearest dot within `reach`, other than `except`.
 *
 * @type {(shape: Shape, point: Point, reach: number, except?: number) => number | null}
 */
export function dotNear({ dots }, point, reach, except) {
  let nearest = null;
  for (const [index, dot] of dots.entries()) {
    const gap = distance(dot, point);
    if (gap <= reach && index !== except) [nearest, reach] = [index, gap];
  }
  return nearest;
}

/**
 * The nearest place within `reach` on an edge that is `wanted`.
 *
 * @param {Shape} shape
 * @param {Point} point
 * @param {number} reach
 * @param {(index: number) => boolean} [wanted]
 * @returns {Hit | null}
 */
export function edgeNear(shape, point, reach, wanted) {
  let nearest = null;
  for (const { index, a, b, timeAt } of segmentsNear(shape, point, reach, wanted)) {
    const share = shareAlong(point, a, b);
    const gap = distance(point, mix(a, b, share));
    if (gap <= reach) [nearest, reach] = [{ index, t: timeAt(share) }, gap];
  }
  return nearest;
}

/**
 * The edges that the segment from `from` to `to` crosses, in that order.
 *
 * @type {(shape: Shape, from: Point, to: Point) => Hit[]}
 */
export function edgesCrossed(shape, from, to) {
  const hits = [];
  for (const { index, a, b, timeAt } of segmentsNear(shape, from, distance(from, to))) {
    const share = crossing(a, b, from, to);
    if (share !== null)
      hits.push({ index, t: timeAt(share), gap: distance(from, mix(a, b, share)) });
  }
  return hits.sort((first, second) => first.gap - second.gap);
}

/**
 * The short straight pieces of the edges that may come within `reach` of `point`.
 *
 * @param {Shape} shape
 * @param {Point} point
 * @param {number} reach
 * @param {(index: number) => boolean} [wanted]
 */
function* segmentsNear({ dots, edges, looks }, { x, y }, reach, wanted = () => true) {
  for (let index = 0; index < edges.length; index++) {
    if (!wanted(index)) continue;
    const own = curveOf(edges[index], dots);
    for (const curve of [own, ...twigsBeside(own, looks?.[index]?.twigs)]) {
      const { left, right, top } = boxOf(curve);
      if (x < left - reach || x > right + reach || y > top + reach) continue;
      const points = samples(curve);
      for (let step = 1; step < points.length; step++) {
        /** @param {number} share */
        const timeAt = (share) => (step - 1 + share) / (points.length - 1);
        yield { index, a: points[step - 1], b: points[step], timeAt };
      }
    }
  }
}
