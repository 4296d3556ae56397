// The room or the class that is open, as the server last told it, and what is still to be sent.

import { AT_REST, go } from './state.js';
import { entryOf, freshId, isGame } from './store.js';
import { include } from './work.js';

/** @import { Failure, Picture, Question } from '../engine/types.js' */
/** @import { Action, AskClass, AskRoom, ClassView, Invitation, RoomView } from '../live/types.js' */
/** @import { Change } from './state.js' */

export const LIVE_PAGES = /** @type {const} */ (['join', 'room', 'class', 'teacher', 'projector']);

/** @typedef {(typeof LIVE_PAGES)[number]} LivePage */
/** @typedef {Pick<Live, 'page' | 'code' | 'question'>} LivePlace */
/** Its picture holds the game. `heard` is when its clocks were read. @typedef {RoomView & { picture: Picture, heard: number }} Room */
/** @typedef {ClassView & { questions: Question[] }} Classroom */

/**
 * @typedef {object} Live
 * @property {string} id Of this visit, so that a late reply cannot reach another.
 * @property {LivePage} page
 * @property {string} code
 * @property {string} token
 * @property {({ room: AskRoom } | { class: AskClass })[]} outbox The first may be on its way.
 * @property {Room} [room]
 * @property {Classroom} [classroom]
 * @property {number} [question] The index of the one that is open.
 * @property {Invitation} [invitation]
 * @property {Failure} [trouble] Why there is no news just now.
 * @property {Failure} [failure] Why there will be none.
 */

/** Going to another page of the same visit keeps what was heard. @type {(place: LivePlace & { token?: string }) => Change} */
export const enter =
  ({ page, code, token = '', question }) =>
  (state) => {
    const old = state.live;
    const isSame = old?.code === code && old.token === token && !old.failure;
    const visit = isSame ? old : { id: freshId(), code, token, outbox: [] };
    return { ...go('live')(state), live: { ...visit, page, question } };
  };

export const askForCode = () => enter({ page: 'join', code: '' });

/** @type {(id: string, fields: Partial<Live>) => Change} */
export const amend = (id, fields) => (state) =>
  state.live?.id === id ? { ...state, live: { ...state.live, ...fields } } : state;

/** @type {(live: Live | null) => number} */
export const versionOf = (live) => (live?.room ?? live?.classroom)?.version ?? 0;

/** @type {(ask: Live['outbox'][number]) => boolean} */
const isDrawing = (ask) => 'room' in ask && typeof ask.room === 'object' && 'draw' in ask.room;

/** A drawing that still waits gives way to a later one. @type {(ask: Live['outbox'][number]) => Change} */
export const send = (ask) => (state) => {
  if (!state.live) return state;
  const { id, outbox } = state.live;
  const kept = outbox.filter((old, at) => at === 0 || !(isDrawing(old) && isDrawing(ask)));
  return amend(id, { outbox: [...kept, ask] })(state);
};

/** @type {(room: Room, action: Action) => Change} */
export const act = ({ step }, action) => send({ room: { act: { step, action } } });

/** Replies may overtake each other. @type {(id: string, view: RoomView | ClassView) => Change} */
export const hear = (id, view) => (state) => {
  if (state.live?.id !== id || view.version < versionOf(state.live)) return state;
  const calm = amend(id, { trouble: undefined })(state);
  if ('phase' in view) return hearOfRoom(state.live, view)(calm);
  const questions = view.questions ?? state.live.classroom?.questions ?? [];
  return amend(id, { classroom: { ...view, questions } })(calm);
};

/** @type {(live: Live, view: RoomView) => Change} */
const hearOfRoom =
  ({ id, room: before }, view) =>
  (state) => {
    const drawn = /** @type {Picture} */ (view.picture ?? before?.picture);
    const picture = { ...drawn, first: view.first, moves: view.moves };
    const next = amend(id, { room: { ...view, picture, heard: performance.now() } })(state);
    if (before?.step === view.step) return next;
    const kept = view.you && view.ending && isGame(picture) ? [entryOf('', picture)] : [];
    // What was aimed at, drawn or reviewed belongs to the step before.
    const dialog = typeof state.dialog === 'string' && !view.ending ? state.dialog : null;
    return include(kept)(state.view === 'live' ? { ...next, ...AT_REST, dialog } : next);
  };
