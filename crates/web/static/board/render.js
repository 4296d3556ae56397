// From a scene to SVG, in the look of the books.

import { underpassesOf } from '../geometry/crossings.js';
import { curveOf, pointAt, stretch, twigsBeside } from '../geometry/curves.js';
import { clamp } from '../geometry/points.js';
import { h } from '../dom.js';
import { toScreen } from './camera.js';
import { visibleParts } from './gaps.js';
import { edgeName } from './scene.js';

/** @import { Bead, Edge, Point } from '../engine/types.js' */
/** @import { Underpass } from '../geometry/crossings.js' */
/** @import { Curve } from '../geometry/curves.js' */
/** @import { Child, Tag } from '../dom.js' */
/** @import { Camera } from './camera.js' */
/** @import { Look, Scene } from './scene.js' */

/** Lines are at their usual weight when one unit has this many pixels. */
const USUAL_SCALE = 80;

/** @type {WeakMap<Edge | Point, { inputs: unknown[], tag: Tag }>} */
const drawn = new WeakMap();

/**
 * The last description of an edge or dot, unless something that it was made from has changed.
 *
 * @type {(subject: Edge | Point, inputs: unknown[], make: () => Tag) => Tag}
 */
function remembered(subject, inputs, make) {
  const before = drawn.get(subject);
  if (before?.inputs.every((input, index) => input === inputs[index])) return before.tag;
  const tag = make();
  drawn.set(subject, { inputs, tag });
  return tag;
}

/** @type {(point: Point) => string} */
export const pair = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @type {(curve: Point[]) => string} */
const pathOf = ([from, ...rest]) => `M${pair(from)}C${rest.map(pair).join(' ')}`;

/** @type {(points: Point[]) => string} */
const spots = (points) => points.map((point) => `M${pair(point)}h0`).join('');

/** @type {(camera: Camera) => number} */
const weightAt = ({ scale }) => clamp((scale / USUAL_SCALE) ** 0.65, 0.25, 1.3);

/** The weight of lines, for the style sheet. @type {(camera: Camera) => Record<string, string>} */
export const weightOf = (camera) => ({ '--weight': weightAt(camera).toFixed(2) });

/** @type {(camera: Camera, width: number) => Tag} */
export function ground({ y }, width) {
  return h('g.ground', { key: 'ground' }, h('path', { d: `M${pair({ x: 0, y })}H${width}` }));
}

/**
 * The edges and their dots.
 *
 * @param {Pick<Scene, 'dots' | 'edges'> & { looks: (Look | null)[] }} scene
 * @param {Camera} camera
 * @param {'button' | 'img' | null} role Of each edge.
 * @returns {Child}
 */
export function figure({ dots, edges, looks }, camera, role) {
  /** @type {Map<number, string>} */
  const kinds = new Map();
  /** @param {number} index */
  const shows = (index) =>
    !!looks[index] && looks[index].state !== 'gone' && (looks[index].opacity ?? 1) >= 0.5;
  looks.forEach((look, index) => {
    if (!look || look.beads || !shows(index)) return;
    for (const end of [edges[index].from, edges[index].to]) {
      if (kinds.get(end) !== 'standing')
        kinds.set(end, look.mark === 'doomed' ? look.mark : look.state);
    }
  });
  const underpasses = underpassesOf({ dots, edges });
  const lines = edges.map((edge, index) => {
    const look = looks[index];
    if (!look) return null;
    const { state, mark, enabled, opacity, height, beads, twigs, word, tag: label } = look;
    const passes = (underpasses[index] ?? []).filter(
      ({ edge = -1, dot = -1 }) => shows(index) && (shows(edge) || kinds.has(dot)),
    );
    const place = [
      index,
      dots[edge.from],
      dots[edge.to],
      camera,
      role,
      passes.map(({ t }) => t).join(),
    ];
    const inputs = [
      ...place,
      state,
      mark,
      enabled,
      opacity,
      height,
      beads,
      twigs,
      word,
      label?.meaning,
    ];
    return remembered(edge, inputs, () => edgeGroup(edge, index, dots, look, passes, camera, role));
  });
  const joints = [...kinds].map(([index, kind]) =>
    remembered(dots[index], [index, kind, camera], () => {
      const { x, y } = toScreen(camera, dots[index]);
      return h('circle', { key: index, class: kind, cx: x.toFixed(1), cy: y.toFixed(1), r: 3 });
    }),
  );
  // Traces go below all else.
  const traces = lines.filter((_, index) => looks[index]?.state === 'gone');
  const rest = lines.filter((_, index) => looks[index]?.state !== 'gone');
  return [
    h('g', { key: 'traces' }, traces),
    h('g', { key: 'edges' }, rest),
    h('g.dots', { key: 'dots' }, joints),
  ];
}

/** @type {(edge: Edge, index: number, dots: Scene['dots'], look: Look, passes: Underpass[], camera: Camera, role: string | null) => Tag} */
function edgeGroup(edge, index, dots, look, passes, camera, role) {
  const curve = /** @type {Curve} */ (curveOf(edge, dots).map((point) => toScreen(camera, point)));
  const isNamed = role !== null && look.state !== 'gone';
  const isButton = isNamed && role === 'button';
  const props = {
    key: index,
    class: [look.state, look.mark, look.enabled && 'enabled'].filter(Boolean).join(' '),
    opacity: look.opacity,
    role: isNamed && role,
    tabindex: isButton && '-1',
    'aria-label': isNamed && edgeName(edge, index, dots, look),
    'aria-disabled': isButton && !look.enabled && 'true',
    'data-edge': isNamed && index + 1,
  };
  const halo =
    look.mark &&
    look.mark !== 'doomed' &&
    h('path.halo', { key: 'halo', d: pathOf(stretch(curve, ...markedSpan(look))) });
  /** @type {(from?: number, to?: number) => Curve[]} */
  const parts = (from, to) => visibleParts(curve, passes, weightAt(camera), from, to);
  const body =
    look.beads?.map((bead) => beadGroup(bead, curve, parts(bead.from, bead.to), look)) ??
    line(edge.colour, [...parts(), ...twigsBeside(curve, look.twigs)]);
  return h('g.edge', props, halo, body);
}

/** @type {(colour: string, parts: Curve[]) => Tag[]} */
function line(colour, parts) {
  const d = parts.map(pathOf).join('');
  return [
    h('path.line', { class: colour, d }),
    ...(colour === 'green' ? [h('path.core', { d })] : []),
  ];
}

/**
 * The bead at the marked height, or else all that stands.
 *
 * @type {(look: Look) => [number, number]}
 */
export function markedSpan({ beads = [], height }) {
  const bead = beads.find((bead) => bead.height === height);
  return [(bead ?? beads[0])?.from ?? 0, (bead ?? beads.at(-1))?.to ?? 1];
}

/** @type {(bead: Bead, whole: Curve, parts: Curve[], look: Look) => Tag} */
function beadGroup({ from, to, colour, gap }, whole, parts, look) {
  const curve = stretch(whole, from, to);
  const longest = Math.max(...(look.beads ?? []).map((bead) => bead.to - bead.from));
  const style = { '--size': clamp(((to - from) / longest) ** 0.7, 0.2, 1).toFixed(2) };
  const isDoomed = look.mark === 'aimed' && from >= markedSpan(look)[1];
  const body = gap
    ? h('path.gap', { d: spots([0.25, 0.5, 0.75].map((t) => pointAt(curve, t))) })
    : [line(colour, parts), h('path.joint', { d: spots([curve[0], curve[3]]) })];
  return h('g.bead', { key: from, class: isDoomed && 'doomed', style }, body);
}
