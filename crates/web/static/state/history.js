// One history for the picture in hand and the store. Moves are no part of it: a game keeps its own.

import { AT_REST } from './state.js';
import { isGame, refreshed, written } from './store.js';

/** @import { Change, State } from './state.js' */
/** @import { Work, Writes } from './store.js' */

/**
 * What to take in hand and what to write. Taking a step gives the step that reverses it.
 *
 * @typedef {{ work: Work, writes: Writes, kind?: 'title' | 'removal' }} Step
 */

const MAX_UNDOS = 200;

const GAME_KEPT = { text: 'Your game is kept in the gallery.', lasting: false, offersUndo: true };

/** @type {(state: State, step: Step) => [State, Step]} */
function take(state, { work, writes, kind }) {
  const before = new Map([...writes.keys()].map((id) => [id, state.store.get(id)]));
  const store = written(state.store, writes);
  const notice = state.notice?.offersUndo ? null : state.notice;
  return [
    { ...state, ...AT_REST, store, notice, work: refreshed(work, store) },
    { work: state.work, writes: before, kind },
  ];
}

/**
 * Takes a step that can be undone. The keystrokes of a title count as one.
 *
 * @type {(step: Step) => Change}
 */
export const perform = (step) => (state) => {
  const [next, back] = take(state, step);
  const last = state.past.at(-1);
  const past =
    step.kind === 'title' && last?.kind === 'title'
      ? state.past.with(-1, { ...last, writes: new Map([...back.writes, ...last.writes]) })
      : [...state.past, back].slice(-MAX_UNDOS);
  const { id, picture } = state.work;
  const leavesGame = isGame(picture) && next.work.id !== id && next.store.has(id);
  return { ...next, past, future: [], notice: leavesGame ? GAME_KEPT : next.notice };
};

/** @type {Change} */
export function undo(state) {
  const step = state.past.at(-1);
  if (!step) return state;
  const [next, back] = take(state, step);
  // Redo would remove it again, out of sight.
  const future = step.kind === 'removal' ? state.future : [...state.future, back];
  return { ...next, past: state.past.slice(0, -1), future };
}

/** @type {Change} */
export function redo(state) {
  const step = state.future.at(-1);
  if (!step) return state;
  const [next, back] = take(state, step);
  return { ...next, past: [...state.past, back], future: state.future.slice(0, -1) };
}

/**
 * Writes for good, as a move or another tab does. Steps that would roll it back are dropped.
 *
 * @type {(writes: Writes) => Change}
 */
export const overwrite = (writes) => (state) => {
  /** A removal may have emptied the board, and that much is still undone. @param {Step} step */
  const safePart = (step) => {
    if (![...step.writes.keys()].some((id) => writes.has(id))) return step;
    return step.kind === 'removal' ? { ...step, writes: new Map() } : [];
  };
  const store = written(state.store, writes);
  return {
    ...state,
    store,
    work: writes.has(state.work.id) ? refreshed(state.work, store) : state.work,
    past: state.past.flatMap(safePart),
    future: state.future.flatMap(safePart),
  };
};
