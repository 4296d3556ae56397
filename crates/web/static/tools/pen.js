// The pen: a stroke becomes one smooth edge, or one between each two dots on its way.

import { fitted } from '../geometry/curves.js';
import { dotNear, edgeNear } from '../geometry/pick.js';
import { add, distance, mix, shareAlong, subtract } from '../geometry/points.js';
import { apart, controls, withDot, withEdge } from '../state/edits.js';
import { joined } from '../state/joins.js';
import { set } from '../state/state.js';
import { anchorAt, holds, piecesOf, touching } from './snap.js';

/** @import { Pointer, Tool } from '../board/tool.js' */
/** @import { Colour, Edge, Picture, Point } from '../engine/types.js' */
/** @import { Anchor } from '../state/edits.js' */
/** @import { EditTarget } from './target.js' */

/** A stroke that strays by less than this share of its length is straight. */
const WOBBLE = 0.05;

/** The height of a stalk that is planted with a tap. */
const STALK_HEIGHT = 3;

/** It leans, by these angles in turn, until it has this much room. */
const LEANS = [0, 0.45, -0.45, 0.9, -0.9];
const STALK_ROOM = 0.2;

/**
 * @param {EditTarget} editTarget
 * @param {Colour} colour
 * @param {string} [stalk] A word to plant, in place of an edge.
 * @returns {Tool}
 */
export function pen({ picture, apply, commit }, colour, stalk) {
  /** @type {(points: Point[], anchors: Anchor[]) => void} */
  const show = (points, anchors) =>
    apply(set({ trail: { points, style: colour, snaps: holds(anchors) } }));
  const clear = () => apply(set({ trail: null }));
  return {
    name: 'pen',
    hover: (spot) => (spot ? show([], [anchorAt(picture, spot)]) : clear()),
    press(first) {
      const start = anchorAt(picture, first);
      let stroke = [first];
      show([], [start]);
      return {
        move(spot) {
          stroke = spot.exact ? [first, spot] : [...stroke, spot];
          show(stroke, [start, anchorAt(picture, spot)]);
        },
        release(last) {
          clear();
          const isTap = [...stroke, last].every((spot) => distance(spot, first) < first.reach);
          if (isTap && !stalk && !last.exact) return;
          const whole = isTap && stalk ? [first, topFor(picture, start.at)] : [...stroke, last];
          if (stalk) return commit(withStroke(picture, whole, { colour, stalk }));
          const drawn = piecesOf(picture, whole).reduce(
            (drawn, piece) => withStroke(drawn, piece, { colour }),
            picture,
          );
          commit(joined(picture, drawn, touching(last)));
        },
        cancel: clear,
      };
    },
  };
}

/** @type {(picture: Picture, foot: Point) => Pointer} */
function topFor(picture, foot) {
  const tops = LEANS.map((lean) =>
    add(foot, { x: Math.sin(lean), y: Math.cos(lean) }, STALK_HEIGHT),
  );
  /** @param {Point} point */
  const isFree = (point) =>
    dotNear(picture, point, STALK_ROOM) === null && !edgeNear(picture, point, STALK_ROOM);
  const top = tops.find((top) =>
    [0.25, 0.5, 0.75, 1].every((share) => isFree(mix(foot, top, share))),
  );
  return { ...(top ?? tops[0]), reach: 0 };
}

/** @type {(picture: Picture, stroke: Pointer[], paint: Pick<Edge, 'colour' | 'stalk'>) => Picture} */
function withStroke(picture, stroke, paint) {
  /** @param {Pointer} spot */
  const isHeld = (spot) => holds([anchorAt(picture, spot)]).length > 0;
  const [a, b] = [stroke[0], stroke[stroke.length - 1]];
  // A stalk is read from its foot, whichever way it was drawn.
  const isBackward = !!paint.stalk && (isHeld(a) === isHeld(b) ? b.y < a.y : isHeld(b));
  const [first, last] = isBackward ? [b, a] : [a, b];
  const [started, from] = withDot(picture, anchorAt(picture, first));
  const [ended, to] = withDot(started, anchorAt(started, last));
  const curve = shapeOf(
    isBackward ? stroke.toReversed() : stroke,
    ended.dots[from],
    ended.dots[to],
  );
  return withEdge(ended, apart({ from, to, curve, ...paint }, ended.edges, ended.dots));
}

/**
 * The control points for a stroke whose ends have snapped to `from` and `to`, unless it is straight.
 *
 * @type {(stroke: Pointer[], from: Point, to: Point) => Edge['curve']}
 */
function shapeOf(stroke, from, to) {
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  const slack = Math.max(distance(first, last) * WOBBLE, first.reach / 4);
  /** @param {Point} point */
  const isInLine = (point) =>
    distance(point, mix(first, last, shareAlong(point, first, last))) <= slack;
  if (stroke.every(isInLine)) return undefined;
  const snapped = stroke.map((spot, index) => {
    const { x, y } = add(
      spot,
      mix(subtract(from, first), subtract(to, last), index / (stroke.length - 1)),
    );
    return { x, y: Math.max(y, 0) };
  });
  return controls(fitted(snapped));
}
