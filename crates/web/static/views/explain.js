// Explain: the working for the picture in hand, a step at a time.

import { between, figureOf, overTraceOf } from '../board/morph.js';
import { looksOf } from '../board/scene.js';
import { curveOf, samples } from '../geometry/curves.js';
import { boxOf } from '../geometry/points.js';
import { button, choice, fault, section, toggle } from '../panels/controls.js';
import { h } from '../dom.js';
import { maths } from '../panels/words.js';
import { set } from '../state/state.js';
import { withMoves } from '../state/work.js';

/** @import { Figure } from '../board/morph.js' */
/** @import { Scene } from '../board/scene.js' */
/** @import { Point, Step, Still, Stroke, Working } from '../engine/types.js' */
/** @import { Box } from '../geometry/points.js' */
/** @import { Child } from '../dom.js' */
/** @import { View } from '../view.js' */

const MOMENTS = { before: 'Before', after: 'After' };

/** @type {View} */
export function explain(app) {
  const { state, apply, query } = app;
  const whole = state.work.picture;
  const hasMoves =
    whole.moves.length > 0 && query('stand', { picture: whole }).result?.winner === null;
  const picture = hasMoves && !state.fromStart ? whole : withMoves(whole, []);
  const working = query('explain', { picture });
  const frame = `explain ${state.work.opened} ${picture.moves.length} ${!working.result}`;
  const startChoice =
    hasMoves &&
    toggle('Before any cuts', state.fromStart, (fromStart) => apply(set({ fromStart, step: 0 })));
  if (!working.result) {
    return {
      heading: working.pending ? 'Working it out…' : 'No working to show',
      scene: {
        ...picture,
        frame,
        looks: looksOf(picture, query('stand', { picture }).result, 'gone'),
      },
      dock: working.pending
        ? working.report && button('Stop', working.stop)
        : button('Try again', working.retry),
      panel: section('Steps', working.failure && fault(working.failure), startChoice),
    };
  }

  const steps = slidesOf(working.result);
  const index = Math.min(state.step, steps.length - 1);
  const step = steps[index];
  /** @type {(step: number, beforeStep?: boolean) => () => void} */
  const turnTo =
    (step, beforeStep = true) =>
    () =>
      step in steps && apply(set({ step, beforeStep }));
  // A step's words are about its first picture, so that is shown first, and then what it becomes.
  const changes = !!step.before && !!step.after;
  const next = changes && state.beforeStep ? turnTo(index, false) : turnTo(index + 1);
  const previous = changes && !state.beforeStep ? turnTo(index) : turnTo(index - 1);
  const box = boxOver(working.result.picture, [step.before, state.beforeStep ? null : step.after]);
  const moment = state.beforeStep ? 'before' : 'after';
  return {
    heading: step.title,
    lead: index > 0 ? `Step ${index} of ${steps.length - 1}` : picture.title,
    corner:
      changes &&
      choice('Show', MOMENTS, moment, (shown) => apply(set({ beforeStep: shown === 'before' }))),
    scene: {
      ...sceneOf(step, state.beforeStep),
      frame: `${frame} ${Object.values(box)}`,
      box,
      moment: `${frame} ${index} ${moment}`,
    },
    dock: [
      button('Previous step', previous, { icon: 'back', off: index === 0 }),
      button('Next step', next, {
        icon: 'next',
        kind: 'primary',
        off: index === steps.length - 1,
      }),
    ],
    panel: [
      h(
        'section',
        { 'aria-label': 'Working' },
        h('p.text', null, maths(step.sentence)),
        step.working.length > 0 && h('pre', null, step.working.join('\n')),
      ),
      (hasMoves || steps.length > 1) &&
        section('Steps', startChoice, stepList(steps, index, turnTo)),
    ],
    news: `${step.title}. ${step.sentence}`,
    keys: { arrowleft: previous, arrowright: next },
  };
}

/**
 * The conclusion, the steps that lead to it, and the conclusion again.
 *
 * @type {(working: Working) => Step[]}
 */
function slidesOf({ steps, conclusion, ending }) {
  const end = {
    title: 'Conclusion',
    sentence: conclusion,
    working: [],
    before: ending,
    after: null,
  };
  const start = {
    ...end,
    title: 'Who wins, and why?',
    sentence: `${conclusion} The steps show why.`,
  };
  return steps.length > 0 ? [start, ...steps, end] : [end];
}

/** @type {(step: Step, isBefore: boolean) => Scene} */
function sceneOf({ before, after }, isBefore) {
  const still = (isBefore ? before : after) ?? before ?? after;
  const names = still?.dots.flatMap((at) => (at.name ? [{ at, text: at.name }] : []));
  const scene = { frame: '', names, ...figureOf(still ?? { dots: [], strokes: [] }) };
  if (isBefore || !before || !after) return scene;
  /** @param {Figure} figure */
  const over = (figure) => ({ frame: '', ...overTraceOf(before, figure) });
  return { ...over(scene), names, arrival: (share) => over(between(before, after, share)) };
}

/**
 * The view of the first picture, widened only for what these later pictures mark.
 *
 * @type {(first: Still | null, later: (Still | null)[]) => Box}
 */
function boxOver(first, later) {
  /** @type {(still: Still | null, isWanted: (stroke: Stroke) => unknown) => Point[]} */
  const points = (still, isWanted) =>
    still?.strokes.filter(isWanted).flatMap(({ edge }) => samples(curveOf(edge, still.dots))) ?? [];
  const whole = points(first, Boolean);
  const marked = later.flatMap((still) => points(still, ({ mark, label }) => mark ?? label));
  const all = boxOf([...whole, ...later.flatMap((still) => points(still, Boolean))]);
  return first ? { ...boxOf([...whole, ...marked]), top: all.top } : all;
}

/** @type {(steps: Step[], current: number, turnTo: (index: number) => () => void) => Child} */
function stepList(steps, current, turnTo) {
  const items = steps.map(({ title }, index) =>
    h(
      'li',
      null,
      h(
        'button',
        { type: 'button', 'aria-current': index === current && 'step', onclick: turnTo(index) },
        title,
      ),
    ),
  );
  return h('ol.steps', null, items.slice(1));
}
