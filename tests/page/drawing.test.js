// The tools and the changes that they make, without a browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { underpassesOf } from '../../crates/web/static/geometry/crossings.js';
import { curveOf, fitted, pointAt, samples } from '../../crates/web/static/geometry/curves.js';
import { distance } from '../../crates/web/static/geometry/points.js';
import { BLANK, withoutEdges } from '../../crates/web/static/state/edits.js';
import { brush } from '../../crates/web/static/tools/brush.js';
import { mover } from '../../crates/web/static/tools/mover.js';
import { pen } from '../../crates/web/static/tools/pen.js';

/** The picture after a drag through `path`, which is x, y, x, y and so on. */
function drag(picture, makeTool, ...path) {
  const spots = path.flatMap((x, at) => (at % 2 ? [] : [{ x, y: path[at + 1], reach: 0.2 }]));
  let result = picture;
  const tool = makeTool({ picture, apply() {}, commit: (changed) => (result = changed) });
  const gesture = tool.press(spots[0]);
  spots.slice(1).forEach(gesture.move);
  gesture.release(spots.at(-1));
  return result;
}

const stroke = (picture, ...path) => drag(picture, (desk) => pen(desk, 'blue'), ...path);
const ends = ({ edges }) => edges.map(({ from, to }) => `${from}-${to}`).join(' ');
const middle = ({ edges, dots }, index) => pointAt(curveOf(edges[index], dots), 0.5);

const TRUNK = stroke(BLANK, 0, 0.1, 0.02, 1, 0, 2);

test('a shaky stroke from near the ground is a straight edge on it', () => {
  assert.deepEqual(TRUNK.dots, [
    { x: 0, y: 0, ground: true },
    { x: 0, y: 2, ground: false },
  ]);
  assert.equal(TRUNK.edges[0].curve, undefined);
});

test('a tap draws nothing', () => {
  assert.equal(stroke(TRUNK, 3, 3, 3.05, 3), TRUNK);
});

test('a stroke back to its start is a loop, even on a new dot', () => {
  assert.equal(ends(stroke(TRUNK, 0, 2, 0.5, 3, -0.5, 3, 0.1, 2.1)), '0-1 1-1');
  assert.equal(ends(stroke(BLANK, 0, 2, 0.5, 3, -0.5, 3, 0.1, 2.1)), '0-0');
});

test('a stroke splits the edges that it starts and ends on', () => {
  assert.equal(ends(stroke(TRUNK, 0.05, 1, 1, 2)), '0-2 2-1 2-3');
  assert.equal(ends(stroke(TRUNK, 0, 0.5, 1, 1, 0, 1.5)), '0-2 2-3 3-1 2-3');
});

test('parallel edges never hide one another', () => {
  let picture = TRUNK;
  for (let count = 0; count < 4; count++) {
    picture = count % 2 ? stroke(picture, 0, 0, 0, 2) : stroke(picture, 0, 2, 0, 0);
  }
  assert.equal(
    new Set(picture.edges.map((_, index) => middle(picture, index).x.toFixed(1))).size,
    5,
  );
});

test('a stalk drawn downward still stands on its foot', () => {
  const planted = drag(TRUNK, (desk) => pen(desk, 'blue', 'R^w'), 1, 4, 0, 2);
  assert.equal(ends(planted), '0-1 1-2');
});

test('a fitted curve follows its stroke', () => {
  const points = samples([
    { x: 0, y: 0 },
    { x: -1, y: 2 },
    { x: 3, y: 1 },
    { x: 2, y: 3 },
  ]);
  const curve = fitted(points);
  const fine = Array.from({ length: 201 }, (_, step) => pointAt(curve, step / 200));
  for (const point of points) assert.ok(fine.some((near) => distance(point, near) < 0.1));
});

test('a dot leaves the ground when lifted, and joins a dot that it is dropped on', () => {
  assert.equal(drag(TRUNK, mover, 0, 0, 1, 1).dots[0].ground, false);
  assert.equal(ends(drag(stroke(TRUNK, 2, 0, 2, 2), mover, 2, 2, 0.05, 2)), '0-1 2-1');
  const closed = drag(TRUNK, mover, 0, 2, 0, 0.05);
  assert.equal(ends(closed), '0-0');
  assert.ok(middle(closed, 0).y > 0.5);
});

test('a bent edge passes through the pointer', () => {
  assert.ok(distance(middle(drag(TRUNK, mover, 0, 1, 0.7, 1), 0), { x: 0.7, y: 1 }) < 0.01);
});

test('the eraser takes the edges that it crosses, and their lone dots', () => {
  const three = stroke(stroke(TRUNK, 1, 0, 1, 2), 2, 0, 2, 2);
  const eraser = (desk) => brush(desk, (touched) => withoutEdges(three, touched));
  const left = drag(three, eraser, -1, 1.1, 1.5, 1.1);
  assert.deepEqual([ends(left), left.dots.map(({ x }) => x)], ['0-1', [2, 2]]);
});

test('a stroke through dots is joined to each of them', () => {
  const fence = stroke(stroke(TRUNK, 1, 0, 1, 2), 2, 0, 2, 2);
  assert.equal(ends(stroke(fence, 0, 2, 0.7, 2.04, 1.4, 2.05, 2, 2)), '0-1 2-3 4-5 1-3 3-5');
  const zigzag = stroke(TRUNK, -1, 3, -0.5, 2.5, 0.02, 2.03, 0.5, 2.5, 1, 3);
  assert.equal(ends(zigzag), '0-1 2-1 1-3');
  assert.ok(zigzag.edges.every(({ curve }) => !curve));
});

test('a stroke that touches the ground on its way stands on it', () => {
  const { dots } = stroke(BLANK, 0, 2, 0.5, 1, 1, 0.05, 1.5, 1, 2, 2);
  assert.deepEqual(
    dots.map(({ ground }) => ground),
    [false, true, false],
  );
});

test('a dot that is dropped on an edge joins it, as does an edge that is bent onto a dot', () => {
  const two = stroke(TRUNK, 1, 0, 1, 1);
  assert.equal(ends(drag(two, mover, 1, 1, 0.05, 1.2)), '0-3 2-3 3-1');
  assert.equal(ends(drag(two, mover, 0, 1, 0.97, 1)), '0-3 2-3 3-1');
  assert.equal(ends(drag(two, mover, 1, 1, 0.4, 1.2)), '0-1 2-3');
});

test('a stroke across an edge is not joined to it, and one of them passes under', () => {
  const crossed = stroke(TRUNK, -1, 0.5, 1, 0.5);
  assert.equal(ends(crossed), '0-1 2-3');
  assert.deepEqual(underpassesOf(crossed), [[{ t: 0.25, spread: 1, edge: 1 }], []]);
  assert.deepEqual(underpassesOf(stroke(TRUNK, 0, 2, 1, 3)), [[], []]);
});

test('an edge that was stored through a dot passes under it, and stays unjoined', () => {
  const two = stroke(TRUNK, 1, 0, 1, 1);
  const stored = { ...two, dots: two.dots.with(3, { x: 0, y: 1, ground: false }) };
  assert.deepEqual(
    underpassesOf(stored)[0].map(({ t, dot }) => [t, dot]),
    [[0.5, 3]],
  );
  assert.equal(ends(stroke(stored, -1, 0, -1, 3)), '0-1 2-3 4-5');
});

test('a stalk that is planted with a tap leans clear of what stands there', () => {
  const planted = drag(TRUNK, (desk) => pen(desk, 'blue', 'R^w'), 0, 0);
  assert.ok(Math.abs(planted.dots[2].x) > 1);
});
