// What the board shows. Views make scenes; the board knows nothing of the game.

import { curveOf, samples } from '../geometry/curves.js';
import { boxOf } from '../geometry/points.js';

/** @import { Bead, Dot, Edge, Picture, Point, Standing } from '../engine/types.js' */
/** @import { Box } from '../geometry/points.js' */
/** @import { State } from '../state/state.js' */

/**
 * @typedef {object} Look
 * @property {'standing' | 'floating' | 'gone'} state
 * @property {'aimed' | 'doomed' | 'lit' | 'last'} [mark]
 * @property {boolean} [enabled] Whether it can be chosen now.
 * @property {Bead[]} [beads] Of a long stalk.
 * @property {[number, number][]} [twigs] Of infinitely many twigs: the tips of those beside the edge.
 * @property {string} [height] Where in a long stalk the mark and the tag belong.
 * @property {string} [word] Of a long stalk.
 * @property {{ text: string, tone?: string, meaning: string, yields?: boolean }} [tag] A label on
 *   it. One that `yields` stands aside rather than hide the edge.
 * @property {number} [opacity]
 */

/**
 * @typedef {object} Scene
 * @property {string} frame When this changes, the board frames the picture anew.
 * @property {Dot[]} dots
 * @property {Edge[]} edges
 * @property {Look[]} looks One for each edge.
 * @property {Box} [box] What to frame, if not the picture.
 * @property {boolean} [roomy] Whether to leave room to draw in.
 * @property {{ at: Point, text: string }[]} [captions]
 * @property {{ at: Point, text: string }[]} [names] To write beside dots.
 * @property {{ url: string, corners: Point[], rings: { at: Point, isAsked: boolean }[] }} [underlay]
 *   An image, by its top left, top right and bottom left corners, and places to ring on it.
 * @property {number} [cut] The index of the last edge cut. What has gone with it is seen to fall.
 * @property {State['trail']} [trail]
 * @property {(share: number) => Scene} [arrival] The scene on its way here, from 0 to 1.
 * @property {string} [moment] When this changes, the `arrival` plays.
 * @property {number} [focus] The index of an edge to bring into view at each new `moment`.
 */

/**
 * How each edge looks, given what the engine says stands.
 *
 * @param {Picture} picture
 * @param {Standing | undefined} standing
 * @param {Look['state']} otherwise
 * @returns {Look[]}
 */
export function looksOf(picture, standing, otherwise) {
  const stands = new Set(standing?.standing);
  const stalks = new Map(standing?.stalks.map((stalk) => [stalk.edge, stalk]));
  return picture.edges.map((edge, index) => ({
    state: !standing || stands.has(index + 1) ? 'standing' : otherwise,
    beads: edge.stalk ? stalks.get(index + 1)?.beads : undefined,
    twigs: edge.stalk ? stalks.get(index + 1)?.twigs : undefined,
    word: edge.stalk && (stalks.get(index + 1)?.word ?? edge.stalk),
  }));
}

/** @type {(shape: Pick<Picture, 'dots' | 'edges'>) => Box} */
export function boxAround({ dots, edges }) {
  return boxOf([
    ...dots,
    ...edges.flatMap((edge) => (edge.curve ? samples(curveOf(edge, dots)) : [])),
  ]);
}

/**
 * An edge's name for screen readers, as in "Edge 3, blue, from hip to knee".
 *
 * @type {(edge: Edge, index: number, dots: Dot[], look?: Look) => string}
 */
export function edgeName(edge, index, dots, look) {
  const [from, to] = [edge.from, edge.to].map((end) => dotName(dots[end], end));
  return [
    `Edge ${index + 1}`,
    edge.stalk ? `the ${look?.twigs ? 'twigs' : 'stalk'} ${look?.word ?? edge.stalk}` : edge.colour,
    edge.from === edge.to ? `a loop at ${from}` : `from ${from} to ${to}`,
    look?.state === 'floating' && 'not reaching the ground',
    look?.tag?.meaning,
  ]
    .filter(Boolean)
    .join(', ');
}

/** @type {(dot: Dot, index: number) => string} */
export function dotName({ ground, name }, index) {
  if (ground) return 'the ground';
  return name && /^\p{L}[^#]*$/u.test(name) ? name.replaceAll('_', ' ') : `dot ${index + 1}`;
}
