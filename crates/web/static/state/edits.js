// Changes to the shape of a picture. Each gives a new picture, and shares what has not changed.

import { curveOf, split } from '../geometry/curves.js';
import { add, rounded, subtract } from '../geometry/points.js';

/** @import { Colour, Edge, Picture, Point } from '../engine/types.js' */
/** @import { Curve } from '../geometry/curves.js' */
/** @import { Hit } from '../geometry/pick.js' */

/**
 * Where an edge is to end: on a dot, on a new dot within an edge, or on a new dot of its own.
 *
 * @typedef {{ at: Point, dot?: number, within?: Hit }} Anchor
 */

/** @type {Picture} */
export const BLANK = { title: '', dots: [], edges: [], rules: 'normal', first: 'blue', moves: [] };

/** @type {(curve: Curve) => [Point, Point]} */
export const controls = ([, near, far]) => [rounded(near), rounded(far)];

/** @type {(picture: Picture, index: number, change: Partial<Edge>) => Picture} */
export function withEdgeChanged(picture, index, change) {
  return { ...picture, edges: picture.edges.with(index, { ...picture.edges[index], ...change }) };
}

/**
 * The picture with a dot at `anchor`, and that dot's index. An edge is split there if need be.
 *
 * @type {(picture: Picture, anchor: Anchor) => [Picture, number]}
 */
export function withDot(picture, { at, dot, within }) {
  if (dot !== undefined) return [picture, dot];
  const index = picture.dots.length;
  const dotted = { ...picture, dots: [...picture.dots, { ...rounded(at), ground: at.y === 0 }] };
  return [within ? withEdgeSplit(dotted, within, index) : dotted, index];
}

/** The picture in which an edge is two, which meet at `dot`. @type {(picture: Picture, hit: Hit, dot: number) => Picture} */
export function withEdgeSplit(picture, { index, t }, dot) {
  const { dots, edges } = picture;
  const [edge, others] = [edges[index], edges.toSpliced(index, 1)];
  const [before, after] = split(curveOf(edge, dots), t).map((half) => edge.curve && controls(half));
  const first = apart({ ...edge, to: dot, curve: before }, others, dots);
  const second = apart({ ...edge, from: dot, curve: after }, [...others, first], dots);
  return withEdge(withEdgeChanged(picture, index, first), second);
}

/** @type {(picture: Picture, edge: Edge) => Picture} */
export const withEdge = (picture, edge) => ({ ...picture, edges: [...picture.edges, edge] });

/**
 * A long stalk has colours of its own.
 *
 * @type {(picture: Picture, indices: Set<number>, colour: Colour) => Picture}
 */
export function recoloured(picture, indices, colour) {
  const edges = picture.edges.map((edge, index) =>
    indices.has(index) && !edge.stalk && edge.colour !== colour ? { ...edge, colour } : edge,
  );
  return edges.every((edge, index) => edge === picture.edges[index])
    ? picture
    : { ...picture, edges };
}

/** @type {(picture: Picture, indices: Set<number>) => Picture} */
export function withoutEdges(picture, indices) {
  if (indices.size === 0) return picture;
  return withoutLoneDots({ ...picture, edges: picture.edges.filter((_, i) => !indices.has(i)) });
}

/**
 * The picture with a dot moved, and its curves with it.
 *
 * @type {(picture: Picture, index: number, at: Point) => Picture}
 */
export function withDotMoved(picture, index, at) {
  const shift = subtract(at, picture.dots[index]);
  const edges = picture.edges.map((edge) => {
    const [first, second] = [Number(edge.from === index), Number(edge.to === index)];
    if (!edge.curve || first + second === 0) return edge;
    const near = rounded(add(edge.curve[0], shift, (2 * first + second) / 3));
    const far = rounded(add(edge.curve[1], shift, (first + 2 * second) / 3));
    return { ...edge, curve: /** @type {[Point, Point]} */ ([near, far]) };
  });
  const dot = { ...picture.dots[index], ...rounded(at), ground: at.y === 0 };
  return { ...picture, edges, dots: picture.dots.with(index, dot) };
}

/**
 * The picture in which the edges at one dot end at another.
 *
 * @type {(picture: Picture, lost: number, kept: number) => Picture}
 */
export function withDotsMerged(picture, lost, kept) {
  const moved = withDotMoved(picture, lost, picture.dots[kept]);
  /** @param {number} end */
  const merged = (end) => (end === lost ? kept : end);
  /** @type {Edge[]} */
  const edges = moved.edges.map((edge) => ({
    ...edge,
    from: merged(edge.from),
    to: merged(edge.to),
  }));
  for (const [index, edge] of edges.entries()) {
    const { from, to } = moved.edges[index];
    if (from === lost || to === lost)
      edges[index] = apart(edge, edges.toSpliced(index, 1), moved.dots);
  }
  return withoutLoneDots({ ...moved, edges });
}

/**
 * `edge`, bowed if it would be hidden: a loop opens into a petal, and a straight edge bends away
 * from those parallel to it.
 *
 * @type {(edge: Edge, others: Edge[], dots: Point[]) => Edge}
 */
export function apart(edge, others, dots) {
  const twins = others.filter(
    ({ from, to }) =>
      (from === edge.from && to === edge.to) || (from === edge.to && to === edge.from),
  );
  if (edge.from === edge.to && !edge.curve) {
    const heading = Math.PI / 2 + twins.length * 1.3;
    /** @param {number} angle */
    const towards = (angle) =>
      rounded(add(dots[edge.from], { x: Math.cos(angle), y: Math.sin(angle) }, 1.2));
    return { ...edge, curve: [towards(heading + 0.6), towards(heading - 0.6)] };
  }
  if (edge.curve || twins.every((twin) => twin.curve)) return edge;
  const [from, near, far, to] = curveOf(edge, dots);
  const across = { x: from.y - to.y, y: to.x - from.x };
  const side = (twins.length % 2 === 0) === edge.from < edge.to ? 1 : -1;
  const bow = 0.3 * side * Math.ceil(twins.length / 2);
  return { ...edge, curve: controls([from, add(near, across, bow), add(far, across, bow), to]) };
}

/** @type {(picture: Picture) => Picture} */
function withoutLoneDots(picture) {
  const used = new Set(picture.edges.flatMap(({ from, to }) => [from, to]));
  let count = 0;
  const indices = picture.dots.map((_, index) => (used.has(index) ? count++ : -1));
  const edges = picture.edges.map((edge) => ({
    ...edge,
    from: indices[edge.from],
    to: indices[edge.to],
  }));
  return { ...picture, edges, dots: picture.dots.filter((_, index) => used.has(index)) };
}
