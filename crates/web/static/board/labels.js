// What is written or sketched over the picture.

import { curveOf, pointAt } from '../geometry/curves.js';
import { h } from '../dom.js';
import { toScreen } from './camera.js';
import { markedSpan, pair } from './render.js';

/** @import { Point } from '../engine/types.js' */
/** @import { Tag } from '../dom.js' */
/** @import { Camera } from './camera.js' */
/** @import { Look, Scene } from './scene.js' */

/** @typedef {Point & { width: number }} Room The middle and the width of a label. */

/** About how many pixels a character takes. */
const CAPTION_CHARACTER = 10;
const NAME_CHARACTER = 8.5;
const PILL_CHARACTER = 6.8;

const PILL_HEIGHT = 20;
const MAX_PILL_CHARACTERS = 14;
/** Where along an edge a tag is tried. */
const PILL_PLACES = [0.5, 0.35, 0.65, 0.2, 0.8];

/**
 * The labels on edges, beside long stalks and dots, and under parts.
 *
 * @type {(scene: Scene, camera: Camera) => Tag}
 */
export function labels({ dots, edges, looks, captions = [], names = [] }, camera) {
  /** @type {(index: number, t: number) => Point} */
  const along = (index, t) => toScreen(camera, pointAt(curveOf(edges[index], dots), t));
  const words = looks.map(
    ({ state, word, beads }, index) =>
      state !== 'gone' && word && stalkWord(word, along(index, (beads?.at(-1)?.to ?? 1) * 0.8)),
  );
  let taken = -Infinity;
  const below = captions
    .toSorted((a, b) => a.at.x - b.at.x)
    .map(({ at, text }) => {
      const [{ x, y }, half] = [toScreen(camera, at), (text.length * CAPTION_CHARACTER) / 2];
      if (x - half < taken) return null;
      taken = x + half;
      return h('text.caption', { x, y: y + 28 }, text);
    });
  const named = names.map(({ at, text }) => ({ text, ...toScreen(camera, at) }));
  const all = [words, named.map(dotName), pills(looks, along, named.map(roomForName)), below];
  return h('g.labels', { key: 'labels', 'aria-hidden': 'true' }, all);
}

/**
 * Each tag slides along its edge to a free place, the filled ones first. One that finds none waits
 * for a closer zoom, since half a number is a wrong number.
 *
 * @type {(looks: Look[], along: (index: number, t: number) => Point, taken: Room[]) => Tag[]}
 */
function pills(looks, along, taken) {
  const tagged = looks.flatMap((look, index) => (look.tag ? [{ ...look.tag, look, index }] : []));
  tagged.sort((a, b) => Number(!a.tone) - Number(!b.tone));
  const placed = [...taken];
  return tagged.flatMap(({ text, tone, yields, look, index }) => {
    const short =
      text.length > MAX_PILL_CHARACTERS ? `${text.slice(0, MAX_PILL_CHARACTERS - 1)}…` : text;
    const width = Math.max(PILL_HEIGHT, 10 + short.length * PILL_CHARACTER);
    const [from, to] = markedSpan(look);
    /** @param {Point} at */
    const isFree = ({ x, y }) =>
      placed.every(
        (other) =>
          Math.abs(y - other.y) >= PILL_HEIGHT ||
          Math.abs(x - other.x) >= (width + other.width) / 2,
      );
    const over = PILL_PLACES.map((share) => along(index, from + (to - from) * share));
    const at = (yields ? withSides(over, width) : over).find(isFree);
    if (!at) return [];
    placed.push({ ...at, width });
    return [pill(short, tone, at, width)];
  });
}

/**
 * Adds the places on either side of an edge. They come first if a tag on it would hide most of it.
 *
 * @type {(over: Point[], width: number) => Point[]}
 */
function withSides(over, width) {
  const [middle, , , low, high] = over;
  const span = Math.hypot(high.x - low.x, high.y - low.y) || 1;
  const [dx, dy] = [(high.x - low.x) / span, (high.y - low.y) / span];
  const gap = 2 + (Math.abs(dy) * width + Math.abs(dx) * PILL_HEIGHT) / 2;
  const sides = [-gap, gap].map((by) => ({ x: middle.x + dy * by, y: middle.y - dx * by }));
  const hides = span < Math.abs(dx) * width + Math.abs(dy) * PILL_HEIGHT;
  return hides ? [...sides, ...over] : [...over, ...sides];
}

/** @type {(text: string, tone: string | undefined, at: Point, width: number) => Tag} */
function pill(text, tone, at, width) {
  return h(
    'g.pill',
    { class: tone, transform: `translate(${pair(at)})` },
    h('rect', {
      x: -width / 2,
      y: -PILL_HEIGHT / 2,
      width,
      height: PILL_HEIGHT,
      rx: PILL_HEIGHT / 2,
    }),
    h('text', null, text),
  );
}

/** A name is written below its dot, to the right. @type {(name: Point & { text: string }) => Room} */
function roomForName({ text, x, y }) {
  const width = text.length * NAME_CHARACTER;
  return { x: x + 10 + width / 2, y: y + 14, width };
}

/** @type {(name: Point & { text: string }) => Tag} */
function dotName(name) {
  const { x, y, width } = roomForName(name);
  const text = h('text.word', { x: x - width / 2, y: y + 5 }, name.text);
  return h('g.named', null, h('circle', { cx: name.x, cy: name.y, r: 7 }), text);
}

/** Sets a word such as `B R^ω` with its powers raised. @type {(word: string, at: Point) => Tag} */
function stalkWord(word, { x, y }) {
  const pieces = word.slice(0, 40).split(/\^(\((?:[^()]|\([^()]*\))*\)|[^\s,()]+)/);
  const spans = pieces.map((piece, index) =>
    h('tspan', { class: index % 2 === 1 && 'power' }, piece),
  );
  return h('text.word', { x: x + 14, y }, spans);
}

/**
 * The stroke under way, and where its ends will snap.
 *
 * @type {(trail: Scene['trail'], camera: Camera) => Tag}
 */
export function trailOf(trail, camera) {
  /** @param {Point} point */
  const place = (point) => toScreen(camera, point);
  const d = `M${trail?.points.map(place).map(pair).join('L')}`;
  return h(
    'g.trail',
    { key: 'trail' },
    !!trail?.points.length && h('path', { class: trail.style, d }),
    trail?.snaps.map(place).map(({ x, y }) => h('circle', { cx: x, cy: y, r: 11 })),
  );
}
