// One exercise in the editor: what it asks, and the engine's answer or its objection.

import { h } from '../../dom.js';
import { button, fault, field, menu } from '../../panels/controls.js';
import { thumbnail } from '../../panels/thumbnail.js';
import { DIFFICULTIES, PALETTES, TOPICS, prose } from '../../panels/words.js';
import { editExercises } from '../../state/sets.js';
import { set as setState } from '../../state/state.js';

/** @import { Child, Tag } from '../../dom.js' */
/** @import { Query } from '../../engine/queries.js' */
/** @import { Exercise, ExerciseSet, ExerciseSource } from '../../engine/types.js' */
/** @import { App } from '../../view.js' */

const MAX_NOTE = 300;

const KINDS = {
  cut: 'Find a winning cut',
  winner: 'Who wins?',
  value: 'Find the value',
  draw: 'Draw this value',
  win: 'Beat the computer',
};

/** @type {(app: App, place: { id: string, set: ExerciseSet, index: number }, vetted: Query<'vet'>) => Tag} */
export function exerciseItem(app, { id, set: { exercises }, index }, vetted) {
  const { apply } = app;
  const exercise = exercises[index];
  const { kind, source, note } = exercise;
  const name = `Exercise ${index + 1}`;
  /** @param {Partial<Exercise>} fields */
  const change = (fields) =>
    apply(
      editExercises(id, (all) => all.map((it, at) => (at === index ? { ...it, ...fields } : it))),
    );
  /** @param {number} to */
  const move = (to) => () =>
    apply(editExercises(id, (all) => all.toSpliced(index, 1).toSpliced(to, 0, all[index])));
  const drop = () =>
    apply(
      editExercises(id, (all) => all.toSpliced(index, 1)),
      setState({ dropped: { index, exercise } }),
    );
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change({ note: target.value });
  const { result, failure } = vetted;
  const picture = result?.picture ?? ('picture' in source ? source.picture : undefined);
  return h(
    'li',
    { key: name, 'aria-label': name, 'aria-busy': String(vetted.pending) },
    h(
      'header',
      null,
      h('h3', null, name),
      button('Move up', move(index - 1), { icon: 'up', kind: 'bare', off: index === 0 }),
      button('Move down', move(index + 1), {
        icon: 'down',
        kind: 'bare',
        off: index + 1 === exercises.length,
      }),
      button('Remove', drop, { icon: 'close', kind: 'bare' }),
    ),
    h('div.preview', null, picture && thumbnail(app, picture, result?.winning)),
    h(
      'div.fields',
      null,
      !('value' in source && kind === 'draw') &&
        menu('Task', KINDS, kind, (kind) => change({ kind })),
      sourceFields(source, (source) => change({ source })),
      field('Note for pupils', { value: note, maxlength: MAX_NOTE, oninput }),
    ),
    h(
      'div.vetted',
      null,
      failure && fault(failure, vetted.retry),
      vetted.pending && h('p.aside', null, 'Checking that it can be answered…'),
      result && [
        h('p', null, prose(result.prompt)),
        h(
          'p.aside',
          null,
          'generated' in source ? 'This is a sample, and pupils get others. Here: ' : 'Answer: ',
          result.answer,
        ),
      ],
    ),
  );
}

/** @type {(source: ExerciseSource, change: (source: ExerciseSource) => void) => Child} */
function sourceFields(source, change) {
  if ('value' in source) {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) => change({ value: target.value });
    return field('Value to draw', { value: source.value, oninput });
  }
  if (!('generated' in source)) return null;
  const { generated } = source;
  /** @param {Partial<typeof generated>} fields */
  const vary = (fields) => change({ generated: { ...generated, ...fields } });
  return [
    menu('Colours', PALETTES, generated.colours, (colours) => vary({ colours })),
    menu('Topic', TOPICS, generated.topic, (topic) => vary({ topic })),
    menu('Difficulty', DIFFICULTIES, generated.difficulty, (difficulty) => vary({ difficulty })),
  ];
}
