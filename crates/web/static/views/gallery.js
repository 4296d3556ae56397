// The gallery: the built-in pictures, and a person's own.

import { button, fault, section } from '../panels/controls.js';
import { h } from '../dom.js';
import { thumbnail } from '../panels/thumbnail.js';
import { counted } from '../panels/words.js';
import { go, set } from '../state/state.js';
import { open } from '../state/work.js';

/** @import { Picture } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { App, View } from '../view.js' */

/** @type {View} */
export function gallery(app) {
  const { state, apply, query } = app;
  const exhibits = query('gallery', {});
  const own = state.shelf.map((picture) => {
    const forget = set({ shelf: state.shelf.filter((other) => other !== picture) });
    const played =
      picture.moves.length > 0 ? `, ${counted(picture.moves.length, 'move')} played` : '';
    return h(
      'li',
      null,
      card(app, picture, counted(picture.edges.length, 'edge') + played, () =>
        apply(forget, open(picture), keep, go('play')),
      ),
      button(`Remove ${picture.title || 'Untitled'}`, () => apply(forget), {
        icon: 'close',
        kind: 'bare',
      }),
    );
  });
  const builtIn = exhibits.result?.map(({ picture, description }) =>
    h(
      'li',
      null,
      card(app, picture, description, () => apply(open(picture), go('play'))),
    ),
  );
  return {
    heading: 'Gallery',
    lead: 'Choose a picture to play. You can then draw on it, or have it explained.',
    sheet: [
      exhibits.failure && fault(exhibits.failure, exhibits.retry),
      own.length > 0 && section('Your pictures', h('ul.cards', null, own)),
      section('Classics', h('ul.cards', null, builtIn)),
    ],
  };
}

/** What comes off the shelf goes back on it. @type {import('../state/state.js').Change} */
const keep = (state) => ({ ...state, work: { ...state.work, precious: true } });

/** @type {(app: App, picture: Picture, description: string, onclick: () => void) => Child} */
function card(app, picture, description, onclick) {
  const title = h('strong', null, picture.title || 'Untitled');
  return h(
    'button.card',
    { type: 'button', onclick },
    thumbnail(app, picture),
    title,
    h('span', null, description),
  );
}
