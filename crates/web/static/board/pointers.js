// Mouse, finger and pen: one pointer works the tool, and two move the camera.

import { distance, mix } from '../geometry/points.js';

/** @import { Point } from '../engine/types.js' */
/** @import { Gesture, Handle } from './tool.js' */

/** How near, in pixels, a pointer must come to something. */
const MOUSE_REACH = 16;
const FINGER_REACH = 24;

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 32;

/** The page is still gliding if it scrolled this recently. */
const GLIDE_MS = 100;

/**
 * @param {HTMLElement} surface
 * @param {Handle} board
 */
export function followPointers(surface, board) {
  /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
  const down = new Map();
  /** While pointers are down without one, they move the camera. @type {Gesture | null} */
  let gesture = null;
  let lifted = { x: 0, y: 0, at: -Infinity };
  let scrolledAt = -Infinity;

  /** @param {MouseEvent} event */
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  /** @param {PointerEvent} event */
  const spotOf = (event) => {
    const isFinger = event.pointerType === 'touch';
    return { ...board.spotAt(pixelOf(event), isFinger ? FINGER_REACH : MOUSE_REACH), isFinger };
  };
  /** @param {PointerEvent} event */
  const isStray = (event) =>
    (event.timeStamp - lifted.at < DOUBLE_TAP_MS && distance(event, lifted) < DOUBLE_TAP_PIXELS) ||
    (event.pointerType === 'touch' && event.timeStamp - scrolledAt < GLIDE_MS);
  const cancel = () => {
    gesture?.cancel();
    gesture = null;
  };

  surface.addEventListener('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    cancel();
    if (down.size > 1 || event.button !== 0) return;
    gesture = board.tool()?.press({ ...spotOf(event), isStray: isStray(event) }) ?? null;
  });
  surface.addEventListener('pointermove', (event) => {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    if (!from) return board.tool()?.hover?.(spotOf(event));
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, to);
    if (gesture) gesture.move(spotOf(event));
    else if (!other) board.move(1, from, to);
    else
      board.move(
        distance(to, other) / (distance(from, other) || 1),
        mix(from, other, 0.5),
        mix(to, other, 0.5),
      );
  });
  surface.addEventListener('pointerup', (event) => {
    down.delete(event.pointerId);
    gesture?.release(spotOf(event));
    gesture = null;
  });
  surface.addEventListener('pointercancel', (event) => {
    down.delete(event.pointerId);
    cancel();
  });
  surface.addEventListener('pointerleave', () => board.tool()?.hover?.(null));
  // The first tap may be on a card or a dialog, which the board then replaces.
  addEventListener('pointerup', ({ x, y, timeStamp }) => (lifted = { x, y, at: timeStamp }));
  addEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp));
  addEventListener('keydown', ({ key }) => key === 'Escape' && cancel());

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    const pageScrolls = document.documentElement.scrollHeight > innerHeight;
    if (pageScrolls && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20);
    // A pinch on a touch pad arrives as small turns with Ctrl held.
    const factor = Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015));
    board.move(Math.min(Math.max(factor, 0.7), 1.4), pixelOf(event));
  };
  surface.addEventListener('wheel', onWheel, { passive: false });
}
