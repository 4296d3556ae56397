// A game on the board, for play, puzzles and lessons alike.

import { looksOf } from '../board/scene.js';
import { heightDialog } from '../dialogs/height.js';
import { button, fault } from '../panels/controls.js';
import { moverOf } from '../panels/moves.js';
import { capital, counted, moveName } from '../panels/words.js';
import { set } from '../state/state.js';
import { withMoves } from '../state/work.js';
import { cutter } from '../tools/cutter.js';

/** @import { Look, Scene } from '../board/scene.js' */
/** @import { Hint, Level, Move, Picture, Player, Standing } from '../engine/types.js' */
/** @import { Change } from '../state/state.js' */
/** @import { App, Timer } from '../view.js' */

/**
 * @typedef {object} Table
 * @property {Picture} picture
 * @property {string} frame
 * @property {(moves: Move[]) => Change} setMoves
 * @property {Player | null} computer
 * @property {Level} level
 * @property {boolean} [waits] Whether the computer holds back its cut.
 */

/** The computer waits for the last fall, and then shows its cut before it makes it. */
const PAUSE_MS = 450;
const WIND_UP_MS = 600;

/** @type {Record<Hint['prospect'], { text: string, meaning: string }>} */
const PROSPECTS = {
  wins: { text: 'wins', meaning: 'this cut wins' },
  loses: {
    text: 'best try',
    meaning: 'every cut loses against best play, but this one is hard to answer',
  },
  unknown: { text: 'try this', meaning: 'nothing was proved in time, so this cut is a guess' },
};

/** @type {(picture: Picture, move: Move) => Picture} */
const after = (picture, move) => withMoves(picture, [...picture.moves, move]);

/**
 * @param {App} app
 * @param {Table} table
 */
export function match(app, table) {
  const { state, apply, query } = app;
  const { picture, computer, level, setMoves } = table;
  const stand = query('stand', { picture }, `table ${table.frame}`);
  const standing = stand.result;
  const isOn = !!standing && !standing.winner;
  const isPersonToMove = isOn && standing.turn !== computer;
  const reply =
    isOn && !isPersonToMove && !table.waits
      ? query('reply', { picture, level, seed: state.seed })
      : null;
  const hint = isPersonToMove && state.hint ? query('hint', { picture }) : null;
  const asked = typeof state.dialog === 'object' ? state.dialog : null;
  const aim = isPersonToMove ? (asked ?? state.aim) : state.windUp ? reply?.result : null;
  const preview = aim
    ? query('stand', { picture: after(picture, aim) }, 'preview').result
    : undefined;

  // Until the engine has answered, the board stays as it was.
  const shown = stand.latest?.given.picture.edges === picture.edges ? stand.latest : undefined;
  const looks = looksOf(picture, shown?.result, 'gone');
  if (isPersonToMove) standing.legal.forEach((edge) => (looks[edge - 1].enabled = true));
  if (hint?.result) markHint(looks, hint.result);
  if (aim) markAim(looks, aim, preview);
  const last = shown?.given.picture.moves.at(-1);
  /** @type {Scene} */
  const scene = {
    ...picture,
    frame: table.frame,
    looks,
    cut: last && last.edge - 1,
    trail: state.trail,
  };

  /** The engine has the last word, and gives the reason for a refusal. @param {Move} move */
  const offer = (move) =>
    app.attempt(async () => {
      await app.ask('stand', { picture: after(picture, move) });
      apply(setMoves([...picture.moves, move]));
    });
  const tool = cutter(scene, apply, {
    cut: (move) => apply(move.height ? set({ dialog: move }) : setMoves([...picture.moves, move])),
    refuse: (index) =>
      isPersonToMove && offer({ edge: index + 1, height: looks[index].beads?.[0].height }),
  });

  const ownLast = picture.moves.findLastIndex((_, index) => moverOf(picture, index) !== computer);
  const takeBack = () => ownLast >= 0 && apply(setMoves(picture.moves.slice(0, ownLast)));
  const failed = [stand, reply, hint].find((question) => question?.failure);
  const advice =
    hint?.result && `Try ${moveName(hint.result.cut)}: ${PROSPECTS[hint.result.prospect].meaning}.`;
  return {
    standing,
    takeBack,
    advice: hint?.pending ? 'Looking for a good cut…' : advice,
    trouble: failed?.failure && fault(failed.failure, failed.retry),
    buttons: [
      button('Take back', takeBack, { icon: 'undo', off: ownLast < 0 }),
      button('Hint', () => apply(set({ hint: true })), { icon: 'hint', off: !isPersonToMove }),
    ],
    page: {
      scene,
      tool,
      timer: reply?.result && replyTimer(state.windUp, [...picture.moves, reply.result], setMoves),
      dialog: asked ? heightDialog(asked, looks[asked.edge - 1], offer) : undefined,
      news: advice || (standing && newsOf(picture, standing)),
    },
  };
}

/** @type {(isWoundUp: boolean, moves: Move[], setMoves: Table['setMoves']) => Timer} */
function replyTimer(isWoundUp, moves, setMoves) {
  const key = JSON.stringify([isWoundUp, moves]);
  if (!isWoundUp) return { key, delay: PAUSE_MS, change: set({ windUp: true }) };
  // A dialog that was opened meanwhile stays open.
  return {
    key,
    delay: WIND_UP_MS,
    change: (state) => ({ ...setMoves(moves)(state), dialog: state.dialog }),
  };
}

/** @type {(looks: Look[], hint: Hint) => void} */
function markHint(looks, { cut, prospect }) {
  const { text, meaning } = PROSPECTS[prospect];
  const tag = {
    text: cut.height ? `at ${cut.height}` : text,
    tone: 'filled',
    meaning: `hint: ${meaning}`,
  };
  Object.assign(looks[cut.edge - 1], { mark: 'lit', tag, height: cut.height });
}

/**
 * Marks a cut, and what the engine says would be left of the rest.
 *
 * @type {(looks: Look[], aim: Move, left: Standing | undefined) => void}
 */
function markAim(looks, aim, left) {
  const stays = new Set(left?.standing);
  looks.forEach((look, index) => {
    if (left && look.state === 'standing' && !stays.has(index + 1)) look.mark = 'doomed';
  });
  Object.assign(looks[aim.edge - 1], { mark: 'aimed', height: aim.height });
}

/** @type {(picture: Picture, standing: Standing) => string} */
function newsOf(picture, { standing, turn, winner }) {
  const [last, mover] = [picture.moves.at(-1), moverOf(picture, picture.moves.length + 1)];
  const cut = last ? `${capital(mover)} cut ${moveName(last)}. ` : '';
  const next = winner ? `${capital(winner)} wins` : `${capital(turn)} to move`;
  return `${cut}${counted(standing.length, 'edge')} left. ${next}.`;
}
