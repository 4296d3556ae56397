// What looks joined is joined: an edge that runs through a dot ends there.

import { curveOf } from '../geometry/curves.js';
import { edgeNear } from '../geometry/pick.js';
import { boxOf, distance } from '../geometry/points.js';
import { withEdgeSplit } from './edits.js';

/** @import { Edge, Picture, Point } from '../engine/types.js' */

/** @type {(point: Point) => string} */
const placeOf = ({ x, y }) => `${x} ${y}`;

/** @type {(edge: Edge, picture: Picture) => string} */
const courseOf = (edge, { dots }) => curveOf(edge, dots).map(placeOf).join();

/**
 * `picture`, with edges split at the dots within `reach` of them. Only a dot or an edge that has
 * come or moved since `before` makes a join, and a long stalk takes none.
 *
 * @type {(before: Picture, picture: Picture, reach: number) => Picture}
 */
export function joined(before, picture, reach) {
  const places = new Set(before.dots.map(placeOf));
  const courses = new Set(before.edges.map((edge) => courseOf(edge, before)));
  const isNew = picture.edges.map((edge) => !courses.has(courseOf(edge, picture)));
  const { left, right, top } = boxOf(
    picture.edges.flatMap((edge, index) => (isNew[index] ? curveOf(edge, picture.dots) : [])),
  );
  for (const [index, dot] of picture.dots.entries()) {
    if (dot.x < left - reach || dot.x > right + reach || dot.y > top + reach) continue;
    const hasMoved = !places.has(placeOf(dot));
    /** @param {number} edge */
    const canJoin = (edge) => {
      if (!hasMoved && !isNew[edge]) return false;
      const { from, to, stalk } = picture.edges[edge];
      return !stalk && [from, to].every((end) => distance(picture.dots[end], dot) > reach);
    };
    for (let hit; (hit = edgeNear(picture, dot, reach, canJoin));) {
      picture = withEdgeSplit(picture, hit, index);
      isNew.push(isNew[hit.index]);
    }
  }
  return picture;
}
