// One set, for its teacher. The engine answers each exercise as it is written.

import { h } from '../../dom.js';
import { button, field, section } from '../../panels/controls.js';
import { thumbnail } from '../../panels/thumbnail.js';
import { titleOf } from '../../panels/words.js';
import { addressOf } from '../../state/address.js';
import { editExercises, editSet } from '../../state/sets.js';
import { set as setState } from '../../state/state.js';
import { newestFirst, picturesIn } from '../../state/store.js';
import { handOut } from './handout.js';
import { exerciseItem } from './item.js';

/** @import { Exercise, Picture } from '../../engine/types.js' */
/** @import { SetEntry } from '../../state/store.js' */
/** @import { App, Dialog, Page } from '../../view.js' */

/** The engine's own limits. */
const MAX_EXERCISES = 60;
const MAX_TITLE = 100;

/** @type {Exercise} */
const GENERATED = {
  kind: 'cut',
  source: { generated: { colours: 'blue-red', topic: 'trees', difficulty: 'easy' } },
  note: '',
};

/** @type {(app: App, entry: SetEntry) => Page} */
export function setEditor(app, { id, set }) {
  const { state, apply, query } = app;
  const { exercises } = set;
  // The note makes no difference to the answer, so typing it asks nothing.
  const vetted = exercises.map((exercise, index) =>
    query('vet', { exercise: { ...exercise, note: '' }, seed: index }, `vet ${id} ${index}`),
  );
  const isReady = vetted.length > 0 && vetted.every(({ result }) => result);
  const off = exercises.length >= MAX_EXERCISES;
  /** @param {Exercise} exercise */
  const add = (exercise) =>
    apply(
      editExercises(id, (all) => [...all, exercise]),
      setState({ dialog: null }),
    );
  const likeLast = exercises.findLast(({ source }) => 'generated' in source) ?? GENERATED;
  const { dropped } = state;
  const putBack = () =>
    dropped &&
    apply(
      editExercises(id, (all) => all.toSpliced(dropped.index, 0, dropped.exercise)),
      setState({ dropped: null }),
    );
  const items = exercises.map((_, index) => exerciseItem(app, { id, set, index }, vetted[index]));
  const gap = h('li.dropped', { key: 'gap' }, 'Removed', button('Put back', putBack, { off }));
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => apply(editSet(id, () => ({ title: target.value })));
  return {
    heading: titleOf(set),
    lead: h('a', { href: addressOf('teach', null) }, 'All sets'),
    sharedSet: isReady ? set : undefined,
    dialog:
      state.dialog === 'pick'
        ? pictureDialog(app, (picture) => add({ kind: 'winner', source: { picture }, note: '' }))
        : undefined,
    sheet: h(
      'div.set-editor',
      { key: id },
      section(
        'Exercises',
        field('Title', { value: set.title, maxlength: MAX_TITLE, oninput }),
        h('ol.exercises', null, dropped ? items.toSpliced(dropped.index, 0, gap) : items),
        h(
          'div.chips',
          { key: 'add' },
          button('Generated picture', () => add({ ...likeLast, note: '' }), { icon: 'plus', off }),
          button('Picture of your choice', () => apply(setState({ dialog: 'pick' })), {
            icon: 'plus',
            off,
          }),
          button('Value to draw', () => add({ kind: 'draw', source: { value: '1/2' }, note: '' }), {
            icon: 'plus',
            off,
          }),
        ),
        off && h('p.aside', null, `A set has at most ${MAX_EXERCISES} exercises.`),
      ),
      handOut(app, set, isReady),
    ),
  };
}

/** @type {(app: App, onChoose: (picture: Picture) => void) => Dialog} */
function pictureDialog(app, onChoose) {
  const own = picturesIn(app.state.store).sort(newestFirst);
  /** @type {(title: string, entries: { picture: Picture }[]) => import('../../dom.js').Child} */
  const shelf = (title, entries) =>
    entries.length > 0 &&
    section(
      title,
      h(
        'ul.cards',
        null,
        entries.map(({ picture }) => card(picture)),
      ),
    );
  /** @param {Picture} picture */
  const card = (picture) =>
    h(
      'li',
      null,
      h(
        'button.card',
        { type: 'button', onclick: () => onChoose(picture) },
        thumbnail(app, picture),
        h('strong', null, titleOf(picture)),
      ),
    );
  return {
    title: 'Choose a picture',
    content: [
      shelf('Your pictures and games', own),
      shelf('Classics', app.query('gallery', {}).result ?? []),
    ],
  };
}
