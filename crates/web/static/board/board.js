// The board: it shows a scene, holds the camera, and hands gestures to a tool.

import { h, patch } from '../dom.js';
import { curveOf, pointAt } from '../geometry/curves.js';
import { framing, moved, transformBetween, toPicture, toScreen } from './camera.js';
import { dropWhatFell, prefersCalm } from './falling.js';
import { figure, ground, weightOf } from './render.js';
import { followKeys } from './keys.js';
import { labels, trailOf } from './labels.js';
import { followPointers } from './pointers.js';
import { boxAround } from './scene.js';
import { underlayOf } from './underlay.js';

/** @import { Point } from '../engine/types.js' */
/** @import { Scene } from './scene.js' */
/** @import { Handle, Tool } from './tool.js' */

/** @typedef {ReturnType<typeof createBoard>} Board */

const ARRIVAL_MS = 2200;

/** A picture with more edges is only stretched during a zoom, and is redrawn after a pause. */
const MAX_REDRAWN_LIVE = 150;
const ZOOM_PAUSE_MS = 150;

/**
 * @param {HTMLElement} surface It holds two SVG elements: for the picture, and for what falls.
 * @param {{ redraw: () => void, settle: () => void, announce: (text: string) => void }} page
 */
export function createBoard(surface, { redraw, settle, announce }) {
  const [paper, air] = surface.children;
  /** @type {Scene} */
  let scene = { frame: '', dots: [], edges: [], looks: [] };
  /** @type {Tool | undefined} */
  let tool;
  /** @type {Point | null} */
  let cursor = null;
  let size = { width: 0, height: 0 };
  let camera = { x: 0, y: 0, scale: 1 };
  /** The camera that the picture was rendered for. A transform makes up the difference. */
  let rendered = camera;
  let movedAt = 0;
  let isSteered = false;
  let arrivalStart = 0;

  const centre = () => ({ x: size.width / 2, y: size.height / 2 });

  function frame() {
    camera = framing(scene.box ?? boxAround(scene), size, scene.roomy);
    [rendered, isSteered] = [camera, false];
  }

  function draw() {
    const share = prefersCalm() ? 1 : (performance.now() - arrivalStart) / ARRIVAL_MS;
    const shown = share < 1 && scene.arrival ? scene.arrival(share) : scene;
    const isZooming =
      scene.edges.length > MAX_REDRAWN_LIVE && performance.now() - movedAt < ZOOM_PAUSE_MS;
    if (rendered.scale !== camera.scale && !isZooming) rendered = camera;
    if (shown !== scene || rendered.scale !== camera.scale) redraw();
    const hadFocus = surface.contains(document.activeElement);
    const cross = cursor && toScreen(camera, cursor);
    surface.dataset.tool = tool?.name ?? 'none';
    Object.entries(weightOf(rendered)).forEach(([name, value]) =>
      surface.style.setProperty(name, value),
    );
    patch(paper, [
      underlayOf(scene.underlay, camera),
      ground(camera, size.width),
      h(
        'g',
        { key: 'picture', transform: transformBetween(rendered, camera) },
        figure(shown, rendered, tool?.choose ? 'button' : 'img'),
        labels(shown, rendered),
      ),
      trailOf(scene.trail, camera),
      cross && h('path.cursor', { d: `M${cross.x - 14} ${cross.y}h28m-14 -14v28` }),
    ]);
    // The edge that had the focus may have been cut.
    if (hadFocus && !document.activeElement?.matches('#board svg [tabindex]'))
      surface.focus({ preventScroll: true });
  }

  /** @param {number} edge */
  function bringIntoView(edge) {
    handle.reveal(pointAt(curveOf(scene.edges[edge], scene.dots), 0.5));
    surface.scrollIntoView({ block: 'nearest' });
  }

  /** @type {Handle} */
  const handle = {
    scene: () => scene,
    tool: () => tool,
    spotAt: (pixel, reach) => ({ ...toPicture(camera, pixel), reach: reach / camera.scale }),
    move(factor, from, to) {
      camera = moved(camera, factor, from, to);
      [isSteered, movedAt] = [true, performance.now()];
      redraw();
    },
    zoom: (factor) => handle.move(factor, centre()),
    fit() {
      frame();
      redraw();
    },
    reveal(point) {
      const { x, y } = toScreen(camera, point);
      if (x < 0 || y < 0 || x > size.width || y > size.height) handle.move(1, { x, y }, centre());
    },
    showCursor(point) {
      cursor = point;
      if (point) handle.reveal(point);
      redraw();
    },
  };
  // A gesture must start from the picture as it is, even if that has not been shown yet.
  surface.addEventListener('pointerdown', settle);
  surface.addEventListener('keydown', settle);
  followPointers(surface, handle);
  followKeys(surface, handle, announce);
  new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    if (!isSteered) frame();
    draw();
  }).observe(surface);

  return {
    zoom: handle.zoom,
    fit: handle.fit,
    /** @type {(next: Scene, nextTool?: Tool) => void} */
    show(next, nextTool) {
      const before = scene;
      [scene, tool] = [next, nextTool];
      if (before.frame !== scene.frame) frame();
      if (before.moment !== scene.moment) arrivalStart = performance.now();
      if (before.moment !== scene.moment && scene.focus !== undefined) bringIntoView(scene.focus);
      dropWhatFell(air, before, scene, camera);
      draw();
    },
  };
}
