// Teach: a teacher's sets of exercises.

import { openFile } from '../../dialogs/open.js';
import { h } from '../../dom.js';
import { isStatic } from '../../engine/index.js';
import { filePicker } from '../../files.js';
import { button, section } from '../../panels/controls.js';
import { counted, dateOf, titleOf } from '../../panels/words.js';
import { addressOf } from '../../state/address.js';
import { receiveSet, setOf } from '../../state/sets.js';
import { newestFirst, setsIn } from '../../state/store.js';
import { justRemoved, putBack, remove } from '../../state/work.js';
import { ownClasses } from '../live/classes.js';
import { setEditor } from './editor.js';

/** @import { Child } from '../../dom.js' */
/** @import { SetEntry } from '../../state/store.js' */
/** @import { App, View } from '../../view.js' */

/** @type {View} */
export function teach(app) {
  const { state, apply } = app;
  const kept = setsIn(state.store);
  const edited = kept.find(({ id }) => id === state.lesson?.id);
  if (edited) return setEditor(app, edited);
  const sets = [...kept, ...justRemoved(state).filter((entry) => 'set' in entry)].sort(newestFirst);
  const { input, browse } = filePicker('set-file', (file) => openFile(app, file));
  return {
    heading: 'Teach',
    lead: `Make a set of exercises, and hand it out ${isStatic ? '' : 'in class, '}as a link or on paper. Every answer is checked for you.`,
    sheet: [
      h(
        'div.chips',
        null,
        button('New set', () => apply(receiveSet(setOf('', []))), {
          icon: 'plus',
          kind: 'primary',
        }),
        button('Open a set file', browse, { icon: 'open' }),
        input,
      ),
      !isStatic && ownClasses(),
      sets.length > 0 &&
        section(
          'Your sets',
          h(
            'ul.cards.sets',
            null,
            sets.map((entry) => item(app, entry)),
          ),
          h('p.aside', null, 'They are kept in this browser, and in the gallery’s backup.'),
        ),
    ],
  };
}

/** @type {(app: App, entry: SetEntry) => Child} */
function item({ state, apply }, entry) {
  const { id, set, changed } = entry;
  const title = h('strong', null, titleOf(set));
  if (!state.store.has(id)) {
    const card = h('div.card.removed', null, title, h('span', null, 'Removed'));
    return h(
      'li',
      { key: id },
      card,
      button('Put back', () => apply(putBack(entry))),
    );
  }
  const about = `${counted(set.exercises.length, 'exercise')}, ${dateOf(changed)}`;
  return h(
    'li',
    { key: id },
    h('a.card', { href: addressOf('teach', { id, page: 0 }) }, title, h('span', null, about)),
    button(`Remove ${titleOf(set)}`, () => apply(remove(id)), { icon: 'close', kind: 'bare' }),
  );
}
