// All that the page knows, and the simplest changes to it. Nothing here touches the DOM.

import { BLANK } from './edits.js';

/** @import { Answer, Colour, Exercise, Failure, Level, Move, Picture, Player, Point, Recipe } from '../engine/types.js' */
/** @import { RoomForm } from '../dialogs/friend.js' */
/** @import { Live } from './live.js' */
/** @import { Step } from './history.js' */
/** @import { Store, Work } from './store.js' */
/** @import { Tracing } from './tracing.js' */

export const TABS = /** @type {const} */ ([
  'play',
  'draw',
  'explain',
  'learn',
  'puzzles',
  'gallery',
  'teach',
]);

export const VIEWS = /** @type {const} */ ([...TABS, 'set']);

export const DAY_MS = 86_400_000;

/** @typedef {(typeof VIEWS)[number] | 'live'} ViewName */
/** @typedef {'pen' | 'stalk' | 'move' | 'paint' | 'erase'} ToolName */

/**
 * @typedef {object} Settings
 * @property {'computer' | 'friend' | 'link'} opponent
 * @property {Player} side The person's, against the computer or by link.
 * @property {Level} level
 * @property {boolean} values Whether values show in play.
 * @property {boolean} marks Whether each edge shows what its cut leaves.
 * @property {ToolName} tool
 * @property {Colour} colour
 * @property {string} word What the stalk tool plants.
 */

/**
 * What lasts only while the person stays on one page.
 *
 * @typedef {object} Passing
 * @property {Move | null} aim The cut whose fall is previewed.
 * @property {Picture | null} draft The picture during a drag.
 * @property {{ points: Point[], style: Colour | 'cutter', snaps: Point[] } | null} trail
 * @property {boolean} windUp Whether the computer is showing the cut that it is about to make.
 * @property {boolean} hint
 * @property {number | null} reviewed The index of the move under review.
 * @property {number} step Of an explanation.
 * @property {boolean} beforeStep Whether the picture before the step is shown.
 * @property {boolean} fromStart Whether to explain the picture before its moves.
 * @property {Picture[]} tries The pictures that an exercise has gone through.
 * @property {Answer | null} answer To an exercise.
 * @property {'open' | 'share' | 'help' | 'pick' | 'friend' | `confirm ${string}` | Move | null} dialog A move
 *   asks for its height.
 * @property {RoomForm | null} roomForm
 * @property {boolean} varies Whether each pupil of the next class gets another version.
 * @property {Failure | null} refusal Of what was entered in the dialog.
 * @property {number | null} refused The edge that the notice speaks of.
 * @property {{ index: number, exercise: Exercise } | null} dropped From a set, and may be put back.
 * @property {boolean} showsAll Whether the gallery shows all of a person's work.
 */

/**
 * @typedef {object} Lasting
 * @property {ViewName} view
 * @property {{ id: string, page: number } | null} lesson Or a set: by its id, or for a pupil its link.
 * @property {Live | null} live
 * @property {Work} work
 * @property {Tracing | null} tracing
 * @property {File | Tracing | null} beingTraced
 * @property {Store} store
 * @property {Step[]} past
 * @property {Step[]} future
 * @property {boolean} isUnsaved Whether the browser's storage refused the last change.
 * @property {{ text: string, format: string, ground: string }} typed In the dialog that opens text.
 * @property {Settings} settings
 * @property {number} seed For the computer's whims.
 * @property {Recipe | null} puzzle Null stands for today's.
 * @property {number} today In days since 1970.
 * @property {number} day Of the daily puzzle, which midnight does not take from a person at work on it.
 * @property {string[]} solved Exercises and puzzles.
 * @property {{ text: string, lasting: boolean, offersUndo?: boolean } | null} notice One that is
 *   not lasting fades.
 */

/** @typedef {Lasting & Passing} State */
/** @typedef {(state: State) => State} Change */

/** @type {Passing} */
export const AT_REST = {
  aim: null,
  draft: null,
  trail: null,
  windUp: false,
  hint: false,
  reviewed: null,
  step: 0,
  beforeStep: false,
  fromStart: false,
  tries: [],
  answer: null,
  dialog: null,
  roomForm: null,
  varies: false,
  refusal: null,
  refused: null,
  dropped: null,
  showsAll: false,
};

/** @type {State} */
export const INITIAL = {
  ...AT_REST,
  view: 'play',
  lesson: null,
  live: null,
  work: { id: '', picture: BLANK, opened: 0 },
  tracing: null,
  beingTraced: null,
  store: new Map(),
  past: [],
  future: [],
  isUnsaved: false,
  typed: { text: '', format: '', ground: '' },
  settings: {
    opponent: 'computer',
    side: 'blue',
    level: 'casual',
    values: false,
    marks: false,
    tool: 'pen',
    colour: 'blue',
    word: 'B R^w',
  },
  seed: 0,
  puzzle: null,
  today: 0,
  day: 0,
  solved: [],
  notice: null,
};

/** @type {(fields: Partial<State>) => Change} */
export const set = (fields) => (state) => ({ ...state, ...fields });

/** @type {(settings: Partial<Settings>) => Change} */
export const choose = (settings) => (state) => ({
  ...state,
  settings: { ...state.settings, ...settings },
});

/** @type {(view: ViewName, lesson?: State['lesson']) => Change} */
export const go = (view, lesson = null) => set({ ...AT_REST, view, lesson });

/** @type {(text: string, lasting?: boolean) => Change} */
export const tell = (text, lasting = false) => set({ notice: { text, lasting }, refused: null });

/** @type {(...ids: string[]) => Change} */
export const solve =
  (...ids) =>
  (state) => {
    const solved = [...new Set([...state.solved, ...ids])];
    return solved.length > state.solved.length ? { ...state, solved } : state;
  };

/** @type {(now: Date) => Change} */
export const setDate = (now) => (state) => {
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  const isAtWork = state.view === 'puzzles' && !state.puzzle && state.tries.length > 0;
  return { ...state, today, day: isAtWork ? state.day : today };
};

/** @type {(player: Player) => Player} */
export const other = (player) => (player === 'blue' ? 'red' : 'blue');

/** A seed that the engine takes. */
export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
