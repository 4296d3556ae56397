// The gallery: a person's own pictures and games, and the built-in pictures.

import { backupButton, restoreButton } from '../panels/backup.js';
import { button, fault, section } from '../panels/controls.js';
import { h } from '../dom.js';
import { thumbnail } from '../panels/thumbnail.js';
import { capital, counted, dateOf, titleOf } from '../panels/words.js';
import { undo } from '../state/history.js';
import { go, set } from '../state/state.js';
import { isGame, newestFirst, picturesIn } from '../state/store.js';
import { justRemoved, open, putBack, remove, resume } from '../state/work.js';

/** @import { Picture } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { Change } from '../state/state.js' */
/** @import { Entry } from '../state/store.js' */
/** @import { App, View } from '../view.js' */

/** More than this would bury the classics. */
const MAX_SHOWN = 8;

/** @type {View} */
export function gallery(app) {
  const { state, apply, query } = app;
  const exhibits = query('gallery', {});
  const removed = justRemoved(state).filter((entry) => 'picture' in entry);
  const own = [...picturesIn(state.store), ...removed].sort(newestFirst);
  const builtIn = exhibits.result?.map(({ picture, description }) =>
    h('li', null, card(app, picture, description, open(picture))),
  );
  return {
    heading: 'Gallery',
    lead: 'Choose a picture to play. You can then draw on it, or have it explained.',
    sheet: [
      exhibits.failure && fault(exhibits.failure, exhibits.retry),
      shelf(
        app,
        'Your pictures',
        own.filter(({ picture }) => !isGame(picture)),
      ),
      shelf(
        app,
        'Your games',
        own.filter(({ picture }) => isGame(picture)),
      ),
      section(
        'Backup',
        h(
          'p.aside',
          null,
          'Your work is kept in this browser, for this address only. A backup takes it anywhere.',
        ),
        h('div.chips', null, backupButton(app), restoreButton(app)),
      ),
      section('Classics', h('ul.cards', null, builtIn)),
    ],
    keys: { 'Control+z': () => removed.length > 0 && apply(undo) },
  };
}

/** @type {(app: App, title: string, entries: Entry[]) => Child} */
function shelf(app, title, entries) {
  const shown = app.state.showsAll ? entries : entries.slice(0, MAX_SHOWN);
  const showAll = () => app.apply(set({ showsAll: true }));
  return (
    entries.length > 0 &&
    section(
      title,
      h(
        'ul.cards',
        null,
        shown.map((entry) => item(app, entry)),
      ),
      shown.length < entries.length &&
        h('div.chips', null, button(`Show all ${entries.length}`, showAll)),
    )
  );
}

/**
 * What is removed keeps its place for now, so that no other card slides under the pointer.
 *
 * @type {(app: App, entry: Entry) => Child}
 */
function item(app, entry) {
  const [{ id, picture }, { apply, state }] = [entry, app];
  const title = titleOf(picture);
  if (!state.store.has(id)) {
    return h(
      'li',
      { key: id },
      h(
        'div.card.removed',
        null,
        thumbnail(app, picture),
        h('strong', null, title),
        h('span', null, 'Removed'),
      ),
      button('Put back', () => apply(putBack(entry))),
    );
  }
  return h(
    'li',
    { key: id },
    card(app, picture, descriptionOf(app, entry), resume(entry)),
    button(`Remove ${title}`, () => apply(remove(id)), { icon: 'close', kind: 'bare' }),
  );
}

/** @type {(app: App, entry: Entry) => string} */
function descriptionOf({ query }, { picture, changed }) {
  const date = dateOf(changed);
  if (!isGame(picture)) return `${counted(picture.edges.length, 'edge')}, ${date}`;
  const standing = query('stand', { picture }, 'thumbnail').result;
  const status =
    standing && (standing.winner ? `${standing.winner} won` : `${standing.turn} to move`);
  return [status && capital(status), counted(picture.moves.length, 'move'), date]
    .filter(Boolean)
    .join(', ');
}

/** @type {(app: App, picture: Picture, description: string, takeUp: Change) => Child} */
function card(app, picture, description, takeUp) {
  return h(
    'button.card',
    { type: 'button', onclick: () => app.apply(takeUp, go('play')) },
    thumbnail(app, picture),
    h('strong', null, titleOf(picture)),
    h('span', null, description),
  );
}
