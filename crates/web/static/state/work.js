// What a person does with pictures and games.

import { BLANK } from './edits.js';
import { overwrite, perform } from './history.js';
import { AT_REST, choose, other } from './state.js';
import {
  entryAt,
  entryOf,
  freshId,
  holderOf,
  includes,
  isBlank,
  isGame,
  picturesIn,
  startsWith,
  withMoves,
} from './store.js';

/** @import { Move, Picture, Player } from '../engine/types.js' */
/** @import { Change, State } from './state.js' */
/** @import { Entry, Stored, Work, Writes } from './store.js' */

export { withMoves };

/** The side that the computer is set to play. @type {(state: State) => Player | null} */
export const computerOf = ({ settings: { opponent, side } }) =>
  opponent === 'computer' ? other(side) : null;

/** The game in hand, with any moves that were taken back. @type {(state: State) => Entry | undefined} */
export function gameOf({ store, work }) {
  const entry = entryAt(store, work.id);
  return entry && isGame(entry.picture) ? entry : undefined;
}

/** The picture in hand, or the one that its game began on. @type {(state: State) => Entry | undefined} */
function drawingOf({ store, work }) {
  const entry = entryAt(store, work.id);
  return entry && !isGame(entry.picture) ? entry : holderOf(store, withMoves(work.picture, []));
}

/** @type {(state: State, picture: Picture, id?: string) => Work} */
const opening = ({ work }, picture, id = freshId()) => ({ id, picture, opened: work.opened + 1 });

/** @type {(id: string, picture: Picture) => Writes} */
const saving = (id, picture) =>
  new Map([[id, isBlank(picture) ? undefined : entryOf(id, picture)]]);

/**
 * Takes up a picture. Unless the store has it already, it goes in only once it is changed. The
 * game of a puzzle or a lesson that is left for it is kept.
 *
 * @type {(picture: Picture) => Change}
 */
export const open = (picture) => (state) => {
  const tried = state.tries
    .slice(-1)
    .filter(isGame)
    .map((game) => entryOf('', game, other(game.first)));
  const work = opening(state, picture, holderOf(state.store, picture)?.id);
  return perform({ work, writes: new Map() })(include(tried)(state));
};

/**
 * Adds to the store what it lacks. A game that has gone further replaces its earlier self.
 *
 * @type {(entries: Entry[]) => Change}
 */
export const include = (entries) => (state) =>
  entries.reduce((state, entry) => {
    if (isBlank(entry.picture) || holderOf(state.store, entry.picture)) return state;
    const earlier = picturesIn(state.store).find(({ picture }) => includes(entry.picture, picture));
    const id = earlier?.id ?? freshId();
    return overwrite(new Map([[id, { ...entry, id }]]))(state);
  }, state);

/** Takes up a picture from elsewhere, and keeps it. @type {(picture: Picture) => Change} */
export const receive = (picture) => (state) =>
  open(picture)(include([entryOf('', picture)])(state));

/** Takes up an entry, and the opponent of its game. @type {(entry: Entry) => Change} */
export const resume =
  ({ id, picture, computer }) =>
  (state) => {
    const next = perform({ work: opening(state, picture, id), writes: new Map() })(state);
    if (!isGame(picture)) return next;
    return choose(
      computer ? { opponent: 'computer', side: other(computer) } : { opponent: 'friend' },
    )(next);
  };

/**
 * Changes the drawing or its rules. A game on it stays in the store as it was.
 *
 * @type {(fields: Partial<Pick<Picture, 'dots' | 'edges' | 'rules' | 'first'>>) => Change}
 */
export const edit = (fields) => (state) => {
  const [picture, drawing] = [{ ...state.work.picture, ...fields, moves: [] }, drawingOf(state)];
  const id = drawing?.id ?? freshId();
  const writes = drawing || fields.edges ? saving(id, picture) : new Map();
  return perform({ work: { ...state.work, id, picture }, writes })(state);
};

/** Names the picture in hand, and its game. @type {(title: string) => Change} */
export const rename = (title) => (state) => {
  const [picture, drawing, game] = [
    { ...state.work.picture, title },
    drawingOf(state),
    gameOf(state),
  ];
  const id = drawing?.id ?? freshId();
  const writes = drawing || !game ? saving(id, withMoves(picture, [])) : new Map();
  if (game) writes.set(game.id, { ...game, picture: { ...game.picture, title } });
  const work = { ...state.work, picture, id: game?.id ?? id };
  return perform({ work, writes, kind: 'title' })(state);
};

/** Goes back to the picture, for a new game. @type {Change} */
export const restart = (state) => {
  const [id, picture] = [drawingOf(state)?.id ?? freshId(), withMoves(state.work.picture, [])];
  return perform({ work: { ...state.work, id, picture }, writes: new Map() })(state);
};

/**
 * Goes back or forth in the game in hand, or adds to it. Moves that leave its line start another.
 *
 * @type {(moves: Move[]) => Change}
 */
export const setMoves = (moves) => (state) => {
  const [picture, game] = [withMoves(state.work.picture, moves), gameOf(state)];
  const next = { ...state, ...AT_REST, work: { ...state.work, picture } };
  if (startsWith(game?.picture.moves ?? [], moves)) return next;
  const id = game && startsWith(moves, game.picture.moves) ? game.id : freshId();
  const writes = new Map([[id, entryOf(id, picture, computerOf(state))]]);
  return overwrite(writes)({ ...next, work: { ...next.work, id } });
};

/** @type {(id: string) => Change} */
export const remove = (id) => (state) => {
  if (!state.store.has(id)) return state;
  const work = id === state.work.id ? opening(state, BLANK) : state.work;
  const { showsAll } = state;
  const next = perform({ work, writes: new Map([[id, undefined]]), kind: 'removal' })(state);
  return { ...next, showsAll };
};

/** What has been removed since anything else was done. @type {(state: State) => Stored[]} */
export function justRemoved({ past }) {
  const steps = past.slice(past.findLastIndex(({ kind }) => kind !== 'removal') + 1);
  return steps.flatMap(({ writes }) => [...writes.values()].flatMap((entry) => entry ?? []));
}

/** Undoes one of those removals, and no other. @type {(entry: Stored) => Change} */
export const putBack = (entry) => overwrite(new Map([[entry.id, entry]]));

/**
 * A change that was worked out for one picture, and is dropped if another is on the board by then.
 *
 * @type {(then: State, change: Change) => Change}
 */
export const unlessStale = (then, change) => (now) =>
  now.work.picture === then.work.picture &&
  now.tries.at(-1) === then.tries.at(-1) &&
  now.view === then.view
    ? change(now)
    : now;
