// All that the page knows, and the simplest changes to it. Nothing here touches the DOM.

import { BLANK } from './edits.js';

/** @import { Answer, Colour, Failure, Level, Move, Picture, Player, Point, Recipe } from '../engine/types.js' */

export const VIEWS = /** @type {const} */ ([
  'play',
  'draw',
  'explain',
  'learn',
  'puzzles',
  'gallery',
]);

/** @typedef {(typeof VIEWS)[number]} ViewName */
/** @typedef {'pen' | 'stalk' | 'move' | 'paint' | 'erase'} ToolName */

/**
 * The picture in hand, with its history.
 *
 * @typedef {object} Work
 * @property {Picture} picture
 * @property {Picture[]} past
 * @property {Picture[]} future
 * @property {number} opened Counts the pictures opened, so that the board frames each anew.
 * @property {boolean} precious Whether it has been drawn on, and so exists nowhere else.
 */

/**
 * @typedef {object} Settings
 * @property {'computer' | 'friend'} opponent
 * @property {Player} side The person's, against the computer.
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
 * @property {'open' | 'share' | 'help' | Move | null} dialog A move asks for its height.
 * @property {Failure | null} refusal Of what was entered in the dialog.
 */

/**
 * @typedef {object} Lasting
 * @property {ViewName} view
 * @property {{ id: string, page: number } | null} lesson
 * @property {Work} work
 * @property {Picture[]} shelf Earlier work, the latest first.
 * @property {Settings} settings
 * @property {number} seed For the computer's whims.
 * @property {Recipe | null} puzzle Null stands for today's.
 * @property {string[]} solved Exercises and puzzles.
 * @property {{ text: string, lasting: boolean } | null} notice One that is not lasting fades.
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
  refusal: null,
};

/** @type {State} */
export const INITIAL = {
  ...AT_REST,
  view: 'play',
  lesson: null,
  work: { picture: BLANK, past: [], future: [], opened: 0, precious: false },
  shelf: [],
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
export const tell = (text, lasting = false) => set({ notice: { text, lasting } });

/** @type {(id: string) => Change} */
export const solve = (id) => (state) => ({ ...state, solved: [...new Set([...state.solved, id])] });

/** A seed that the engine takes. */
export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
