// The board by keyboard. Arrows go from edge to edge or, for a tool that needs a place, move a
// cross-hair.

import { curveOf, pointAt } from '../geometry/curves.js';
import { dotNear } from '../geometry/pick.js';
import { add } from '../geometry/points.js';
import { dotName } from './scene.js';

/** @import { Point } from '../engine/types.js' */
/** @import { Gesture, Handle, Tool } from './tool.js' */

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** @type {Record<string, number | undefined>} */
const ZOOMS = { '+': 1.25, '=': 1.25, '-': 0.8 };

const STEP = 0.5;
const REACH = 0.26;
const PAN_PIXELS = 60;

/** @type {(target: EventTarget | null) => number | null} */
function edgeAt(target) {
  const number =
    target instanceof Element && target.closest('[data-edge]')?.getAttribute('data-edge');
  return number ? Number(number) - 1 : null;
}

/**
 * @param {HTMLElement} surface
 * @param {Handle} board
 * @param {(text: string) => void} announce
 */
export function followKeys(surface, board, announce) {
  let cursor = { x: 0, y: 0 };
  /** @type {Gesture | null} */
  let gesture = null;

  /** @type {(tool: Tool, key: string) => boolean} */
  function amongEdges(tool, key) {
    const [current, arrow] = [edgeAt(document.activeElement), ARROWS[key]];
    if (key === 'Enter' && current !== null) tool.choose?.(current);
    else if (arrow || key === 'Enter') focusNext(current, arrow ?? { x: 1, y: 0 });
    else return false;
    return true;
  }

  /**
   * Goes round the edges that can be chosen, in order along `heading`.
   *
   * @type {(current: number | null, heading: Point) => void}
   */
  function focusNext(current, heading) {
    const { dots, edges, looks } = board.scene();
    const middles = edges.map((edge) => pointAt(curveOf(edge, dots), 0.5));
    /** @param {number} index */
    const along = (index) => middles[index].x * heading.x + middles[index].y * heading.y;
    const order = [...edges.keys()].filter((index) => looks[index].enabled || index === current);
    order.sort((a, b) => along(a) - along(b) || (a - b) * (heading.x + heading.y));
    const next = order[(order.indexOf(current ?? -1) + 1) % order.length];
    if (next === undefined) return;
    board.reveal(middles[next]);
    /** @type {HTMLElement | null} */ (surface.querySelector(`[data-edge="${next + 1}"]`))?.focus();
  }

  /** @type {(tool: Tool, key: string) => boolean} */
  function withCursor(tool, key) {
    const [scene, arrow] = [board.scene(), ARROWS[key]];
    if (arrow) {
      const { x, y } = add(cursor, arrow, STEP);
      cursor = { x: Math.round(x / STEP) * STEP, y: Math.max(0, Math.round(y / STEP) * STEP) };
    } else if (key === 'n' && scene.dots.length > 0) {
      cursor = scene.dots[((dotNear(scene, cursor, 0) ?? -1) + 1) % scene.dots.length];
    } else if (key !== 'Enter') return false;
    const spot = { x: cursor.x, y: cursor.y, reach: REACH, exact: true };
    if (key !== 'Enter') gesture?.move(spot);
    else if (gesture) gesture = gesture.release(spot) ?? null;
    else gesture = tool.press(spot);
    const dot = dotNear(scene, cursor, REACH);
    const place =
      dot === null ? `${cursor.x} across, ${cursor.y} up` : dotName(scene.dots[dot], dot);
    announce(`${gesture ? 'Holding' : 'At'} ${place}`);
    board.showCursor(cursor);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function handle({ key, shiftKey, repeat }) {
    const [tool, arrow, zoom] = [board.tool(), ARROWS[key], ZOOMS[key]];
    if (zoom) board.zoom(zoom);
    else if (key === '0') board.fit();
    else if (arrow && shiftKey)
      board.move(1, { x: arrow.x * PAN_PIXELS, y: -arrow.y * PAN_PIXELS }, { x: 0, y: 0 });
    else if (key === 'Escape') leave();
    // A key that is held would move for both sides.
    else if (repeat && (key === 'Enter' || key === ' ')) return !!tool;
    else
      return !!tool && (tool.choose ? amongEdges : withCursor)(tool, key === ' ' ? 'Enter' : key);
    return true;
  }

  function leave() {
    gesture?.cancel();
    gesture = null;
    board.showCursor(null);
  }

  surface.addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey) && handle(event)) event.preventDefault();
  });
  surface.addEventListener('pointerdown', leave, { capture: true });
  surface.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible'))
      board.tool()?.consider?.(edgeAt(target));
  });
  surface.addEventListener('focusout', ({ target }) => {
    leave();
    if (edgeAt(target) !== null) board.tool()?.consider?.(null);
  });
  // Pointers are captured by the surface, so only a screen reader's click lands on an edge.
  surface.addEventListener('click', ({ target, detail }) => {
    const edge = edgeAt(target);
    if (detail === 0 && edge !== null) board.tool()?.choose?.(edge);
  });
}
