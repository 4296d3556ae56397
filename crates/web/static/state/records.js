// Stored work as text: in the browser's storage, and in a backup of the gallery.

import { INITIAL } from './state.js';
import { entryOf, withMoves } from './store.js';
import { computerOf } from './work.js';

/** @import { Picture } from '../engine/types.js' */
/** @import { State } from './state.js' */
/** @import { Entry, Stored } from './store.js' */

/**
 * Where a person left off. The picture in hand is given whole only if the store lacks it.
 *
 * @typedef {Pick<State, 'settings' | 'seed' | 'puzzle' | 'solved'> & {
 *   hand: { id: string, played: number } | { picture: Picture },
 * }} Visit
 */

const VERSION = 2;
const BACKUP = 'hackenbush-gallery';

const PLAYERS = ['blue', 'red'];
const COLOURS = [...PLAYERS, 'green'];
const RULES = ['normal', 'misere', 'childish'];

/** What each setting may be, where its type does not say. @type {Record<string, string[]>} */
const CHOICES = {
  opponent: ['computer', 'friend', 'link'],
  side: PLAYERS,
  level: ['beginner', 'casual', 'skilled', 'expert'],
  tool: ['pen', 'stalk', 'move', 'paint', 'erase'],
  colour: COLOURS,
};

/** @type {(entry: Stored) => string} */
export const writeEntry = (entry) => JSON.stringify({ version: VERSION, ...entry, id: undefined });

/** @type {(id: string, text: string) => Stored} */
export const readEntry = (id, text) => checkedEntry({ ...parse(text), id });

/** @type {(state: State) => string} */
export function writeVisit({ store, work: { id, picture }, settings, seed, puzzle, solved }) {
  const hand = store.has(id) ? { id, played: picture.moves.length } : { picture };
  return JSON.stringify({ version: VERSION, hand, settings, seed, puzzle, solved });
}

/**
 * Version 1 held the pictures too, which come back as `entries`.
 *
 * @type {(text: string) => Visit & { entries: Entry[] }}
 */
export function readVisit(text) {
  const saved = parse(text);
  const { settings, seed, puzzle, solved } = saved;
  const hand = saved.version === 1 ? { picture: saved.picture } : saved.hand;
  check(isDrawable(hand?.picture) || (isText(hand?.id) && Number.isInteger(hand.played)));
  check(isListOf(solved, isText) && Number.isInteger(seed));
  for (const [name, usual] of Object.entries(INITIAL.settings)) {
    const value = settings?.[name];
    check(CHOICES[name]?.includes(value) ?? typeof value === typeof usual);
  }
  const entries = saved.version === 1 ? entriesOfVersion1(saved) : [];
  return { hand, settings, seed, puzzle, solved, entries };
}

/** Each drawing there carried its one game, and the latest came first. @type {(saved: any) => Entry[]} */
function entriesOfVersion1(saved) {
  check(isListOf(saved.shelf, isDrawable));
  const now = Date.now();
  return [saved.picture, ...saved.shelf].flatMap((picture, place) =>
    [
      entryOf('', withMoves(picture, [])),
      entryOf('', picture, place === 0 ? computerOf(saved) : null),
    ].map((entry) => ({ ...entry, changed: now - place })),
  );
}

/** @type {(state: State) => string} */
export const writeBackup = ({ store, solved }) =>
  JSON.stringify({ format: BACKUP, version: VERSION, solved, entries: [...store.values()] });

/** @type {(start: string) => boolean} */
export const isBackup = (start) => /^\s*\{\s*"format"\s*:\s*"([^"]*)"/.exec(start)?.[1] === BACKUP;

/** @type {(text: string) => { entries: Stored[], solved: string[] }} */
export function readBackup(text) {
  const { format, entries, solved } = parse(text);
  check(format === BACKUP && Array.isArray(entries) && isListOf(solved, isText));
  return { entries: entries.map(checkedEntry), solved };
}

/** @type {(text: string) => any} */
function parse(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    saved = null;
  }
  if (saved?.version > VERSION) throw new Error('it was saved by a newer version of this app');
  check(saved?.version >= 1);
  return saved;
}

/** @param {boolean} isSound */
function check(isSound) {
  if (!isSound) throw new Error('it is damaged');
}

/** @type {(entry: any) => Stored} */
function checkedEntry(entry) {
  const { id, set, picture, computer, changed } = entry ?? {};
  check(Number.isFinite(changed));
  if (set) {
    check(isText(set.title) && isListOf(set.exercises, isExercise));
    return { id, set, changed };
  }
  check(isDrawable(picture) && [...PLAYERS, null].includes(computer));
  return { id, picture, computer, changed };
}

/** Only the engine can tell whether it can be answered. @type {(exercise: any) => boolean} */
function isExercise(exercise) {
  const { picture, value, generated, puzzle } = exercise?.source ?? {};
  const isShown = picture ? isDrawable(picture) : isText(value) || !!(generated ?? puzzle);
  return isShown && isText(exercise.kind) && isText(exercise.note);
}

/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === 'string';

/** @type {(list: unknown, isItem: (item: any) => boolean) => boolean} */
const isListOf = (list, isItem) => Array.isArray(list) && list.every(isItem);

/** @type {(point: any) => boolean} */
const isPoint = (point) => Number.isFinite(point?.x) && Number.isFinite(point?.y);

/** Only the engine can tell whether it is also legal. @type {(picture: any) => boolean} */
function isDrawable(picture) {
  /** @type {(edge: any) => boolean} */
  const isEdge = (edge) =>
    [picture.dots[edge?.from], picture.dots[edge?.to]].every(isPoint) &&
    (!edge.curve || (isListOf(edge.curve, isPoint) && edge.curve.length === 2)) &&
    COLOURS.includes(edge.colour) &&
    isText(edge.stalk ?? '');
  return (
    isText(picture?.title) &&
    RULES.includes(picture.rules) &&
    PLAYERS.includes(picture.first) &&
    isListOf(picture.dots, (dot) => isPoint(dot) && isText(dot.name ?? '')) &&
    isListOf(picture.edges, isEdge) &&
    isListOf(picture.moves, (move) => !!picture.edges[move?.edge - 1] && isText(move.height ?? ''))
  );
}
