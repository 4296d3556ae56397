// What a teacher does with sets of exercises. A set is changed for good, as a game is.

import { overwrite } from './history.js';
import { go } from './state.js';
import { freshId, setsIn } from './store.js';

/** @import { Exercise, ExerciseSet } from '../engine/types.js' */
/** @import { Change } from './state.js' */
/** @import { SetEntry } from './store.js' */

export const SET_FORMAT = 'hackenbush-set';

/** @type {(title: string, exercises: Exercise[]) => ExerciseSet} */
export const setOf = (title, exercises) => ({ format: SET_FORMAT, version: 1, title, exercises });

/** @type {(one: ExerciseSet, other: ExerciseSet) => boolean} */
export const isSameSet = (one, other) =>
  JSON.stringify(one, sorted) === JSON.stringify(other, sorted);

/** The engine and the page write fields in different orders. @type {(name: string, value: any) => any} */
const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byName)) : value;

/** @type {(one: [string, unknown], other: [string, unknown]) => number} */
const byName = ([one], [other]) => (one < other ? -1 : 1);

/** Adds to the store the sets that it lacks. @type {(entries: SetEntry[]) => Change} */
export const includeSets = (entries) => (state) =>
  entries.reduce((state, entry) => {
    if (setsIn(state.store).some(({ set }) => isSameSet(set, entry.set))) return state;
    const id = freshId();
    return overwrite(new Map([[id, { ...entry, id }]]))(state);
  }, state);

/** Keeps a set, and goes to its editor. @type {(set: ExerciseSet) => Change} */
export const receiveSet = (set) => (state) => {
  const next = includeSets([{ id: '', set, changed: Date.now() }])(state);
  const kept = setsIn(next.store).find((entry) => isSameSet(entry.set, set));
  return go('teach', kept && { id: kept.id, page: 0 })(next);
};

/** @type {(id: string, change: (set: ExerciseSet) => Partial<ExerciseSet>) => Change} */
export const editSet = (id, change) => (state) => {
  const entry = state.store.get(id);
  if (!entry || !('set' in entry)) return state;
  const set = { ...entry.set, ...change(entry.set) };
  return overwrite(new Map([[id, { id, set, changed: Date.now() }]]))(state);
};

/** @type {(id: string, change: (exercises: Exercise[]) => Exercise[]) => Change} */
export const editExercises = (id, change) =>
  editSet(id, ({ exercises }) => ({ exercises: change(exercises) }));
