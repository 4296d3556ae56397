// The faded image under a tracing, and the rings round its doubts.

import { h } from '../dom.js';
import { toScreen } from './camera.js';

/** @import { Child } from '../dom.js' */
/** @import { Camera } from './camera.js' */
/** @import { Scene } from './scene.js' */

const RING_PIXELS = 18;

/** The image is laid out as a square of this size, and then transformed. */
const SIDE = 1000;

/** @type {(underlay: Scene['underlay'], camera: Camera) => Child} */
export function underlayOf(underlay, camera) {
  if (!underlay) return null;
  const [origin, ...others] = underlay.corners.map((corner) => toScreen(camera, corner));
  const axes = others.flatMap(({ x, y }) => [(x - origin.x) / SIDE, (y - origin.y) / SIDE]);
  const image = h('image', {
    href: underlay.url,
    width: SIDE,
    height: SIDE,
    preserveAspectRatio: 'none',
    transform: `matrix(${[...axes, origin.x, origin.y].join(' ')})`,
  });
  const rings = underlay.rings.map(({ at, isAsked }) => {
    const { x, y } = toScreen(camera, at);
    return h('circle', { class: isAsked && 'asked', cx: x, cy: y, r: RING_PIXELS });
  });
  return h('g.underlay', { key: 'underlay', 'aria-hidden': 'true' }, image, rings);
}
