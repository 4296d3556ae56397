// Keeps the state in step with the browser's storage, which other tabs also write to. Each entry
// has a key of its own, and a tab reads what has changed before it writes.

import { BLANK } from './edits.js';
import { overwrite } from './history.js';
import { readEntry, readVisit, writeEntry, writeVisit } from './records.js';
import { isSameSet } from './sets.js';
import { solve, tell } from './state.js';
import { entryAt, freshId, holderOf, includes, withMoves } from './store.js';
import { include } from './work.js';

/** @import { Visit } from './records.js' */
/** @import { Change, State } from './state.js' */
/** @import { Stored, Writes } from './store.js' */

const VISIT = 'hackenbush';
const ENTRY = 'hackenbush/';
const TYPED = 'hackenbush-typed';

const SAVED = /** @type {const} */ (['store', 'work', 'settings', 'seed', 'puzzle', 'solved']);

/**
 * A browser may refuse even to name its storage, so both are asked for at each use.
 *
 * @param {() => Storage} shared By all tabs.
 * @param {() => Storage} own For this tab's place.
 */
export function createStorage(shared, own) {
  /** The stored entries as this tab last saw them. @type {Map<string, { text: string, entry?: Stored }>} */
  const seen = new Map();
  /** The latest visit of any tab, which may be unreadable. @type {{ text: string | null, visit?: Visit }} */
  let latest = { text: null };
  /** The state at the last attempt to save. @type {State | undefined} */
  let last;

  /** @type {Change} */
  function pullEntries(state) {
    const storage = shared();
    const keys = Object.keys(storage).filter((key) => key.startsWith(ENTRY));
    /** @type {Writes} */
    const theirs = new Map();
    for (const id of new Set([...seen.keys(), ...keys.map((key) => key.slice(ENTRY.length))])) {
      const [text, before] = [storage.getItem(ENTRY + id), seen.get(id)];
      if (text === (before?.text ?? null)) continue;
      let entry;
      try {
        entry = text === null ? undefined : readEntry(id, text);
      } catch (error) {
        state = tell(unreadable('A saved picture', error, ENTRY + id), true)(state);
      }
      if (text === null) seen.delete(id);
      else seen.set(id, { text, entry });
      theirs.set(id, entry);
      const ours = state.store.get(id);
      const isUnsaved = ours && ours !== before?.entry;
      if (isUnsaved && !(entry && holds(entry, ours))) state = fork(ours)(state);
    }
    return theirs.size > 0 ? overwrite(theirs)(state) : state;
  }

  /** @type {Change} */
  function pullVisit(state) {
    const text = shared().getItem(VISIT);
    if (text === latest.text) return state;
    latest = { text };
    if (text === null) return state;
    try {
      const { entries, ...visit } = readVisit(text);
      latest = { text, visit };
      return solve(...visit.solved)(include(entries)(state));
    } catch (error) {
      return tell(unreadable('Your saved work', error, `${VISIT}-unread-…`), true)(state);
    }
  }

  /** @param {State} state */
  function push(state) {
    const ids = [...new Set([...seen.keys(), ...state.store.keys()])];
    const changes = ids
      .map((id) => ({ id, entry: state.store.get(id) }))
      .filter(({ id, entry }) => entry !== seen.get(id)?.entry)
      .map(({ id, entry }) => ({ id, entry, text: entry ? writeEntry(entry) : null }));
    const visit = writeVisit(state);
    const texts = new Map(changes.map(({ id, text }) => [ENTRY + id, text])).set(VISIT, visit);
    if (latest.text !== null && !latest.visit)
      texts.set(`${VISIT}-unread-${Date.now()}`, latest.text);
    writeAllOrNone(shared(), texts);
    changes.forEach(({ id, entry, text }) =>
      text ? seen.set(id, { text, entry }) : seen.delete(id),
    );
    latest = { text: visit, visit: readVisit(visit) };
    quietly(() => own().setItem(VISIT, visit));
  }

  /** @type {Change} */
  function pull(state) {
    const hadSaved = !isDue(state);
    const pulled = quietly(() => pullVisit(pullEntries(state))) ?? state;
    if (hadSaved && !isAhead(pulled)) last = pulled;
    return pulled;
  }

  /** @type {(state: State) => boolean} */
  const isDue = (state) => SAVED.some((part) => state[part] !== last?.[part]);

  /** @type {(state: State) => boolean} */
  const isAhead = ({ store }) => [...store].some(([id, entry]) => entry !== seen.get(id)?.entry);

  return {
    /** Whether `save` has anything to do. */
    isDue,

    /** Takes in what other tabs have saved. */
    pull,

    /** Goes on where this tab left off, or else where any did. @type {Change} */
    load(state) {
      const pulled = pull(state);
      const visit = quietly(() => readVisit(own().getItem(VISIT) ?? '')) ?? latest.visit;
      const typed = quietly(() => JSON.parse(own().getItem(TYPED) ?? ''));
      return { ...(visit ? revisit(visit)(pulled) : pulled), typed: { ...state.typed, ...typed } };
    },

    /** What does not fit stays in the state, which says that it is unsaved. @type {Change} */
    save(state) {
      last = pull(state);
      try {
        push(last);
        return { ...last, isUnsaved: false };
      } catch {
        return { ...last, isUnsaved: true };
      }
    },

    /** @param {State['typed']} typed */
    saveTyped: (typed) => quietly(() => own().setItem(TYPED, JSON.stringify(typed))),
  };
}

/**
 * For what can be done without, if the storage is full or closed.
 *
 * @type {<Result>(work: () => Result) => Result | undefined}
 */
function quietly(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @type {(subject: string, error: any, key: string) => string} */
const unreadable = (subject, { message }, key) =>
  `${subject} cannot be read: ${message}. It is kept in this browser's storage as \`${key}\`.`;

/** Whether nothing is lost if `theirs` replaces `ours`. @type {(theirs: Stored, ours: Stored) => boolean} */
const holds = (theirs, ours) =>
  'set' in theirs
    ? 'set' in ours && isSameSet(theirs.set, ours.set)
    : 'picture' in ours && includes(theirs.picture, ours.picture);

/** Two tabs have changed one entry, so ours goes on under another id. @type {(ours: Stored) => Change} */
const fork = (ours) => (state) => {
  const id = freshId();
  const work = state.work.id === ours.id ? { ...state.work, id } : state.work;
  return overwrite(new Map([[id, { ...ours, id }]]))({ ...state, work });
};

/** @type {(visit: Visit) => Change} */
const revisit =
  ({ hand, settings, seed, puzzle }) =>
  (state) => {
    const stored = 'id' in hand ? (entryAt(state.store, hand.id)?.picture ?? BLANK) : hand.picture;
    const picture = 'id' in hand ? withMoves(stored, stored.moves.slice(0, hand.played)) : stored;
    const id = 'id' in hand ? hand.id : (holderOf(state.store, picture)?.id ?? freshId());
    const work = state.store.has(id) || 'picture' in hand ? { id, picture, opened: 1 } : state.work;
    return { ...state, settings, seed, puzzle, work };
  };

/**
 * Throws if the texts do not all fit, and leaves the storage as it was. `null` removes a key.
 *
 * @type {(storage: Storage, texts: Map<string, string | null>) => void}
 */
function writeAllOrNone(storage, texts) {
  /** @type {(key: string, text: string | null) => void} */
  const put = (key, text) => (text === null ? storage.removeItem(key) : storage.setItem(key, text));
  const writes = [...texts].map(([key, text]) => {
    const old = storage.getItem(key);
    return { key, text, old, growth: (text?.length ?? 0) - (old?.length ?? 0) };
  });
  const done = [];
  try {
    // What frees room goes first.
    for (const write of writes.sort((a, b) => a.growth - b.growth)) {
      put(write.key, write.text);
      done.unshift(write);
    }
  } catch (error) {
    done.forEach(({ key, old }) => put(key, old));
    throw error;
  }
}
