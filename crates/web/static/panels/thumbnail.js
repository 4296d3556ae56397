// A small picture that takes no input. What has been cut is faint, so that a game can be told by it.

import { framing } from '../board/camera.js';
import { figure, ground, weightOf } from '../board/render.js';
import { boxAround, looksOf } from '../board/scene.js';
import { h } from '../dom.js';

/** @import { Picture } from '../engine/types.js' */
/** @import { App } from '../view.js' */
/** @import { Tag } from '../dom.js' */

const SIZE = { width: 240, height: 170 };

/** @type {WeakMap<Picture, Tag>} */
const made = new WeakMap();

/** A picture is always given with the same `lit` edges. @type {(app: App, picture: Picture, lit?: number[]) => Tag} */
export function thumbnail({ query }, picture, lit = []) {
  const known = made.get(picture);
  if (known) return known;
  const needsEngine = picture.moves.length > 0 || picture.edges.some((edge) => edge.stalk);
  const standing = needsEngine ? query('stand', { picture }, 'thumbnail').result : undefined;
  const camera = framing(boxAround(picture), SIZE);
  const looks = looksOf(picture, standing, 'floating');
  lit.forEach((edge) => (looks[edge - 1].mark = 'lit'));
  const tag = h(
    'svg.thumbnail',
    { viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, 'aria-hidden': 'true', style: weightOf(camera) },
    ground(camera, SIZE.width),
    figure({ ...picture, looks }, camera, null),
  );
  if (standing || !needsEngine) made.set(picture, tag);
  return tag;
}
