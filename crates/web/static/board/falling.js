// What has gone since the last scene is seen to fall.

import { h, patch } from '../dom.js';
import { figure } from './render.js';

/** @import { Camera } from './camera.js' */
/** @import { Look, Scene } from './scene.js' */

const FALL_MS = 800;
const SNIP_MS = 280;

export const prefersCalm = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * @param {Element} layer
 * @param {Scene} before
 * @param {Scene} after
 * @param {Camera} camera
 */
export function dropWhatFell(layer, before, after, camera) {
  const { cut, dots, edges } = after;
  if (cut === undefined || before.frame !== after.frame || before.edges !== edges) return;
  const lost = before.looks.map((look, index) => lostPart(look, after.looks[index]));
  if (!lost[cut] || prefersCalm()) return;

  /** @type {(looks: (Look | null)[], end: Keyframe, timing: KeyframeAnimationOptions) => void} */
  const release = (looks, end, timing) => {
    const holder = layer.appendChild(document.createElementNS(layer.namespaceURI, 'g'));
    patch(holder, h('g.debris', null, figure({ dots, edges, looks }, camera, null)));
    holder.firstElementChild
      ?.animate([{}, end], timing)
      .addEventListener('finish', () => holder.remove());
  };
  /** @param {number} index */
  const isSnipped = (index) => index === cut && !edges[cut].stalk;
  const lean = dots[edges[cut].to].x < dots[edges[cut].from].x ? -1 : 1;
  release(
    lost.map((look, index) => (isSnipped(index) ? look : null)),
    { opacity: 0 },
    { duration: SNIP_MS, easing: 'ease-out' },
  );
  release(
    lost.map((look, index) => (isSnipped(index) ? null : look)),
    {
      opacity: 0,
      transform: `translate(${lean * 24}px, ${camera.scale * 2.2}px) rotate(${lean * 16}deg)`,
    },
    { duration: FALL_MS, easing: 'cubic-bezier(0.5, 0, 0.9, 0.6)' },
  );
}

/** @type {(before: Look, after: Look) => Look | null} */
function lostPart(before, after) {
  if (before.state !== 'standing') return null;
  if (after.state === 'gone') return { state: 'standing', beads: before.beads };
  const beads = before.beads?.filter(
    ({ from }) => !after.beads?.some((bead) => bead.from === from),
  );
  return beads?.length ? { state: 'standing', beads } : null;
}
