// The pictures of an explanation as scenes, and the way from one to the next.

import { curveOf } from '../geometry/curves.js';
import { clamp, mix } from '../geometry/points.js';

/** @import { Still, Stroke } from '../engine/types.js' */
/** @import { Look, Scene } from './scene.js' */

/** @typedef {Pick<Scene, 'dots' | 'edges' | 'looks'>} Figure */

/** The share of the time for which the first picture is held, so that its highlight is seen. */
const HOLD = 0.42;

const MARKS = /** @type {const} */ ({ highlight: 'lit', cut: 'aimed', falling: 'doomed' });

/** @type {(stroke: Stroke) => Look} */
const lookOf = ({ edge, mark, height, label, stalk }) => ({
  state: 'standing',
  mark: mark ? MARKS[mark] : undefined,
  height: height ?? undefined,
  tag: label
    ? {
        text: label,
        tone: mark === 'cut' ? `filled ${edge.colour}` : undefined,
        meaning: `marked ${label}`,
        yields: true,
      }
    : undefined,
  beads: stalk?.beads,
  twigs: stalk?.twigs,
  word: stalk?.word,
});

/** @type {(still: Still) => Figure} */
export function figureOf({ dots, strokes }) {
  return { dots, edges: strokes.map(({ edge }) => edge), looks: strokes.map(lookOf) };
}

/**
 * An edge that is in both pictures glides from one place to the other. The rest fade out or in.
 *
 * @type {(before: Still, after: Still, share: number) => Figure}
 */
export function between(before, after, share) {
  if (share <= HOLD) return figureOf(before);
  const eased = (1 - Math.cos((Math.PI * (share - HOLD)) / (1 - HOLD))) / 2;
  const [olds, news] = [before, after].map(
    ({ strokes }) => new Map(strokes.map((stroke) => [stroke.id, stroke])),
  );
  /** @type {Figure} */
  const figure = { dots: [], edges: [], looks: [] };
  for (const [id, stroke] of new Map([...olds, ...news])) {
    const [old, next] = [olds.get(id), news.get(id)];
    const start = old ? curveOf(old.edge, before.dots) : curveOf(stroke.edge, after.dots);
    const end = next ? curveOf(next.edge, after.dots) : start;
    const [from, near, far, to] = start.map((point, index) => mix(point, end[index], eased));
    const opacity = old && next ? undefined : clamp(old ? 1 - 2 * eased : 2 * eased - 1, 0, 1);
    if (opacity === 0) continue;
    const first = figure.dots.push({ ...from, ground: false }, { ...to, ground: false }) - 2;
    figure.edges.push({ ...stroke.edge, from: first, to: first + 1, curve: [near, far] });
    figure.looks.push({ ...lookOf(stroke), tag: undefined, opacity });
  }
  return figure;
}

/**
 * `figure`, over a trace of what the step changed in `before`.
 *
 * @type {(before: Still, figure: Figure) => Figure}
 */
export function overTraceOf(before, { dots, edges, looks }) {
  const changed = before.strokes.filter(({ mark }) => mark);
  const traces = changed.map(({ edge }) => ({
    ...edge,
    from: edge.from + dots.length,
    to: edge.to + dots.length,
  }));
  return {
    dots: [...dots, ...before.dots],
    edges: [...edges, ...traces],
    looks: [...looks, ...traces.map(() => /** @type {Look} */ ({ state: 'gone' }))],
  };
}
