// The board and the controls with which a person answers a task.

import { looksOf } from '../board/scene.js';
import { analysis } from '../panels/analysis.js';
import { button, field, form, row, submit } from '../panels/controls.js';
import { h } from '../dom.js';
import { OUTCOMES, other } from '../panels/words.js';
import { AT_REST, choose, set } from '../state/state.js';
import { withMoves } from '../state/work.js';
import { editor } from './editor.js';
import { match } from './match.js';

/** @import { Answer, Move, Outcome, Picture, Task } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { Verdict } from '../panels/feedback.js' */
/** @import { Change } from '../state/state.js' */
/** @import { App, Page } from '../view.js' */

/**
 * @typedef {object} Attempt
 * @property {Omit<Page, 'heading'>} page
 * @property {Child} [controls]
 * @property {Answer | null} [answer] For the engine to check against the picture.
 * @property {Picture} [drawn] To check in place of the task's own picture.
 * @property {Move[]} [played] A game that had to be won, once it is over.
 * @property {Verdict} [ending] Of any game, once it is over.
 */

/**
 * @typedef {object} Setting
 * @property {string} frame
 * @property {Picture} picture
 * @property {Task | null} task
 * @property {boolean} [isUnaided] Whether there are no hints, and no cut can be taken back.
 */

/** @type {(picture: Picture) => Change} */
const tryOut = (picture) => (state) => ({ ...state, ...AT_REST, tries: [...state.tries, picture] });

/** @type {(app: App, setting: Setting) => Attempt} */
export function attemptAt(app, setting) {
  const { frame, picture, task } = setting;
  const { state, apply, query } = app;
  const current = state.tries.at(-1) ?? picture;
  if (task?.kind === 'cut' || task?.kind === 'win')
    return game(app, { ...setting, picture: current }, task.kind);
  if (task?.kind === 'draw') {
    const undo =
      state.tries.length > 0 ? set({ tries: state.tries.slice(0, -1), answer: null }) : null;
    const { page } = editor(app, {
      picture: current,
      frame,
      edit: tryOut,
      undo,
      redo: null,
      hasStalks: false,
    });
    const check = () => apply(set({ answer: { drawn: task.value } }));
    const controls = row(button('Check', check, { kind: 'primary' }));
    const change = choose({ tool: 'pen', colour: task.colour });
    const timer = state.tries.length === 0 ? { key: `${frame} pen`, delay: 0, change } : undefined;
    return { page: { ...page, timer }, controls, answer: state.answer, drawn: current };
  }
  const scene = {
    ...picture,
    frame,
    looks: looksOf(picture, query('stand', { picture }, frame).result, 'gone'),
  };
  if (!task) {
    const analysed = analysis(
      { ...app, state: { ...state, settings: { ...state.settings, marks: false } } },
      picture,
      scene,
    );
    return { page: { scene: analysed.scene } };
  }
  /** @param {Answer} answer */
  const give = (answer) => apply(set({ answer }));
  return {
    page: { scene },
    answer: state.answer,
    controls: task.kind === 'value' ? valueForm(frame, give) : winnerButtons(state.answer, give),
  };
}

/**
 * The person moves first, against best play.
 *
 * @type {(app: App, setting: Setting, kind: 'cut' | 'win') => Attempt}
 */
function game(app, { frame, picture, isUnaided }, kind) {
  /** @param {Move[]} moves */
  const setMoves = (moves) => tryOut(withMoves(picture, moves));
  // What the first cut leaves stays in view while the verdict on it is read.
  const waits = kind === 'cut' && picture.moves.length === 1 && !app.state.windUp;
  const table = {
    picture,
    frame,
    setMoves,
    waits,
    computer: other(picture.first),
    level: /** @type {const} */ ('expert'),
    isReplayable: isUnaided,
  };
  const { standing, page, buttons, advice, trouble } = match(app, table);
  const restart = button('Try again', () => app.apply(setMoves([])), {
    icon: 'again',
    off: picture.moves.length === 0,
  });
  const playOn = button('Play on', () => app.apply(set({ windUp: true })), { icon: 'play' });
  const right = standing?.winner === picture.first;
  const remark = right ? 'You win.' : 'The computer wins. Try again.';
  return {
    page: { ...page, dock: [waits && !standing?.winner ? playOn : !isUnaided && buttons, restart] },
    controls: [
      trouble,
      advice && h('p.aside', null, advice),
      kind === 'cut' && standing?.winner && h('p', null, remark),
    ],
    answer: kind === 'cut' && picture.moves.length > 0 ? { cut: picture.moves[0] } : null,
    played: kind === 'win' && standing?.winner ? picture.moves : undefined,
    ending: standing?.winner ? { right, remark } : undefined,
  };
}

/** @type {(key: string, give: (answer: Answer) => void) => Child} */
function valueForm(key, give) {
  const input = field('Your answer', { name: 'value', required: true });
  return h(
    'div.answer',
    { key },
    form((entered) => give({ value: entered('value') }), input, submit('Check')),
  );
}

/** @type {(given: Answer | null, give: (answer: Answer) => void) => Child} */
function winnerButtons(given, give) {
  const chosen = given && 'outcome' in given ? given.outcome : null;
  const outcomes = /** @type {Outcome[]} */ (Object.keys(OUTCOMES));
  return h(
    'div.stack',
    null,
    outcomes.map((outcome) =>
      button(OUTCOMES[outcome], () => give({ outcome }), {
        kind: outcome === chosen ? 'primary' : undefined,
      }),
    ),
  );
}
