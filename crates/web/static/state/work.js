// Changes to the picture in hand, and their undoing.

import { AT_REST } from './state.js';

/** @import { Move, Picture } from '../engine/types.js' */
/** @import { Change, State } from './state.js' */

const MAX_UNDOS = 200;

/** @type {(picture: Picture, moves: Move[]) => Picture} */
export const withMoves = (picture, moves) => ({ ...picture, moves });

/** @type {(state: State, picture: Picture) => State['work']} */
function remembering({ work }, picture) {
  return { ...work, picture, past: [...work.past, work.picture].slice(-MAX_UNDOS), future: [] };
}

/** @type {(picture: Picture) => Change} */
export const shelve = (picture) => (state) => {
  if (picture.edges.length === 0) return state;
  const text = JSON.stringify(withMoves(picture, []));
  const others = state.shelf.filter((other) => JSON.stringify(withMoves(other, [])) !== text);
  return { ...state, shelf: [picture, ...others] };
};

/**
 * Takes up another picture. Work on the old one goes to the shelf.
 *
 * @type {(picture: Picture) => Change}
 */
export const open = (picture) => (state) => {
  const { picture: old, precious, opened } = state.work;
  const { shelf } = precious ? shelve(old)(state) : state;
  const work = { ...remembering(state, picture), opened: opened + 1, precious: false };
  return { ...state, ...AT_REST, shelf, work };
};

/**
 * Changes the picture or its rules, which ends any game on it.
 *
 * @type {(picture: Picture) => Change}
 */
export const edit = (picture) => (state) => ({
  ...state,
  ...AT_REST,
  work: {
    ...remembering(state, withMoves(picture, [])),
    precious: state.work.precious || picture.edges !== state.work.picture.edges,
  },
});

/** @type {(title: string) => Change} */
export const rename = (title) => (state) => ({
  ...state,
  work: { ...remembering(state, { ...state.work.picture, title }), precious: true },
});

/** @type {(moves: Move[]) => Change} */
export const setMoves = (moves) => (state) => ({
  ...state,
  ...AT_REST,
  work: { ...state.work, picture: withMoves(state.work.picture, moves) },
});

/** @type {Change} */
export function undo(state) {
  const { picture, past, future } = state.work;
  return revisit(state, past.at(-1), past.slice(0, -1), [...future, picture]);
}

/** @type {Change} */
export function redo(state) {
  const { picture, past, future } = state.work;
  return revisit(state, future.at(-1), [...past, picture], future.slice(0, -1));
}

/** @type {(state: State, picture: Picture | undefined, past: Picture[], future: Picture[]) => State} */
function revisit(state, picture, past, future) {
  if (!picture) return state;
  const shared = new Set(picture.dots);
  const isAnother =
    picture.dots.length > 2 && !state.work.picture.dots.some((dot) => shared.has(dot));
  const opened = state.work.opened + Number(isAnother);
  return { ...state, ...AT_REST, work: { picture, past, future, opened, precious: true } };
}
