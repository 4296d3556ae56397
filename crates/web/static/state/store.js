// The store: every picture, game and set of exercises that a person has made or opened, each under an id.

/** @import { ExerciseSet, Move, Picture, Player } from '../engine/types.js' */

/**
 * A picture, which is edited in place, or a game, which only ever gains moves.
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {Picture} picture
 * @property {Player | null} computer The side that the computer played in a game.
 * @property {number} changed In milliseconds since 1970.
 */

/** @typedef {{ id: string, set: ExerciseSet, changed: number }} SetEntry */
/** @typedef {Entry | SetEntry} Stored */
/** @typedef {ReadonlyMap<string, Stored>} Store */
/** What to put under each id; `undefined` removes. @typedef {Map<string, Stored | undefined>} Writes */

/**
 * The picture in hand. Of a game it may hold only the first few moves.
 *
 * @typedef {object} Work
 * @property {string} id The store has nothing under it if the picture is blank or built in.
 * @property {Picture} picture
 * @property {number} opened Counts the pictures opened, so that the board frames each anew.
 */

/** All but the moves, in a fixed order. */
const DRAWN = 'title rules first dots x y ground name edges from to colour curve stalk'.split(' ');

/** @type {WeakMap<Picture, string>} */
const signatures = new WeakMap();

/** @type {(picture: Picture) => string | undefined} */
function signatureOf(picture) {
  if (!signatures.has(picture)) signatures.set(picture, JSON.stringify(picture, DRAWN));
  return signatures.get(picture);
}

export const freshId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @type {(id: string, picture: Picture, computer?: Player | null) => Entry} */
export const entryOf = (id, picture, computer = null) => ({
  id,
  picture,
  computer,
  changed: Date.now(),
});

/** With the games. @type {(store: Store) => Entry[]} */
export const picturesIn = (store) => [...store.values()].filter((entry) => 'picture' in entry);

/** @type {(store: Store) => SetEntry[]} */
export const setsIn = (store) => [...store.values()].filter((entry) => 'set' in entry);

/** The picture or game with this id. @type {(store: Store, id: string) => Entry | undefined} */
export function entryAt(store, id) {
  const entry = store.get(id);
  return entry && 'picture' in entry ? entry : undefined;
}

/** @type {(one: Stored, other: Stored) => number} */
export const newestFirst = (one, other) =>
  other.changed - one.changed || (one.id < other.id ? -1 : 1);

/** @type {(picture: Picture, moves: Move[]) => Picture} */
export const withMoves = (picture, moves) => ({ ...picture, moves });

/** @type {(picture: Picture) => boolean} */
export const isGame = ({ moves }) => moves.length > 0;

/** @type {(picture: Picture) => boolean} */
export const isBlank = ({ edges, title }) => edges.length === 0 && title === '';

/** @type {(moves: Move[], opening: Move[]) => boolean} */
export const startsWith = (moves, opening) =>
  opening.every(({ edge, height }, at) => moves[at]?.edge === edge && moves[at].height === height);

/**
 * Whether both are the same picture, or `part` is the game `whole` at some move.
 *
 * @type {(whole: Picture, part: Picture) => boolean}
 */
export const includes = (whole, part) =>
  isGame(whole) === isGame(part) &&
  whole.edges.length === part.edges.length &&
  startsWith(whole.moves, part.moves) &&
  signatureOf(whole) === signatureOf(part);

/** @type {(store: Store, picture: Picture) => Entry | undefined} */
export const holderOf = (store, picture) =>
  picturesIn(store).find((entry) => includes(entry.picture, picture));

/** @type {(store: Store, writes: Writes) => Store} */
export function written(store, writes) {
  if (writes.size === 0) return store;
  const result = new Map(store);
  writes.forEach((entry, id) => (entry ? result.set(id, entry) : result.delete(id)));
  return result;
}

/**
 * The work as the store now has it. A game stays at its move.
 *
 * @type {(work: Work, store: Store) => Work}
 */
export function refreshed(work, store) {
  const stored = entryAt(store, work.id)?.picture;
  if (!stored) return work;
  const played = work.picture.moves.length;
  const isBehind = played < stored.moves.length;
  return { ...work, picture: isBehind ? withMoves(stored, stored.moves.slice(0, played)) : stored };
}
