// A game on the board, for play, puzzles and lessons alike.

import { looksOf } from '../board/scene.js';
import { heightDialog } from '../dialogs/height.js';
import { button, fault } from '../panels/controls.js';
import { markHint, meaningOf } from '../panels/hint.js';
import { moverOf } from '../panels/moves.js';
import { HIGHLIGHTED, atHeight, capital, counted, moveName, naming } from '../panels/words.js';
import { set } from '../state/state.js';
import { unlessStale, withMoves } from '../state/work.js';
import { cutter } from '../tools/cutter.js';

/** @import { Look, Scene } from '../board/scene.js' */
/** @import { Level, Move, Picture, Player, Standing } from '../engine/types.js' */
/** @import { Change, State } from '../state/state.js' */
/** @import { App, Timer } from '../view.js' */

/**
 * @typedef {object} Table
 * @property {Picture} picture
 * @property {string} frame
 * @property {(moves: Move[]) => Change} setMoves
 * @property {Player | null} computer
 * @property {Level} level
 * @property {boolean} [isReplayable] Whether its cuts are those that `mark` expects, whatever the level.
 * @property {boolean} [waits] Whether the computer holds back its cut.
 * @property {Standing} [standing] If the engine has given it already.
 * @property {boolean} [isLocked] Whether the person must wait for someone else.
 * @property {Move[]} [advised] Cuts that are labelled as winning.
 */

/** The computer waits for the last fall, and then shows its cut before it makes it. */
const PAUSE_MS = 450;
const WIND_UP_MS = 600;

/** @type {(picture: Picture, move: Move) => Picture} */
const after = (picture, move) => withMoves(picture, [...picture.moves, move]);

/**
 * @param {App} app
 * @param {Table} table
 */
export function match(app, table) {
  const { state, apply, query } = app;
  const { picture, computer, level, setMoves } = table;
  const stand = table.standing ? null : query('stand', { picture }, `table ${table.frame}`);
  const standing = table.standing ?? stand?.result;
  const isOn = !!standing && !standing.winner;
  const isPersonToMove = isOn && standing.turn !== computer && !table.isLocked;
  const think = () =>
    table.isReplayable
      ? query('defend', { picture })
      : query('reply', { picture, level, seed: state.seed });
  const reply = isOn && standing.turn === computer && !table.waits ? think() : null;
  const hint = isPersonToMove && state.hint ? query('hint', { picture }) : null;
  const asked = typeof state.dialog === 'object' ? state.dialog : null;
  const heights = asked && query('heights', { picture, near: asked });
  const offered = asked && { ...asked, height: heights?.result?.nearest };
  const aim = isPersonToMove
    ? offered?.height
      ? offered
      : state.aim
    : state.windUp
      ? reply?.result
      : null;
  const preview = aim
    ? query('stand', { picture: after(picture, aim) }, 'preview').result
    : undefined;

  // Until the engine has answered, the board stays as it was.
  const latest = standing ? { given: { picture }, result: standing } : stand?.latest;
  const shown = latest?.given.picture.edges === picture.edges ? latest : undefined;
  const looks = looksOf(picture, shown?.result, 'gone');
  const last = shown?.given.picture.moves.at(-1);
  // The computer shows its cut before it makes it, but a person's may have been missed.
  if (last && !computer) looks[last.edge - 1].mark = 'last';
  if (isPersonToMove) standing.legal.forEach((edge) => (looks[edge - 1].enabled = true));
  if (hint?.result) markHint(looks, hint.result);
  if (aim) markAim(looks, aim, preview);
  const failed = [stand, reply, hint, heights].find((question) => question?.failure);
  const failure = failed?.failure && naming(failed.failure, HIGHLIGHTED);
  const blamed = failure?.edge ?? (state.notice && state.refused);
  if (blamed) looks[blamed - 1].mark = 'lit';
  /** @type {Scene} */
  const scene = {
    ...picture,
    frame: table.frame,
    looks,
    cut: last && last.edge - 1,
    trail: state.trail,
    focus: hint?.result && hint.result.cut.edge - 1,
    moment: hint?.result && 'hint',
  };

  /** The engine has the last word, and gives the reason for a refusal. @param {Move} move */
  async function offer(move) {
    await app.attempt(async () => {
      await app.ask('stand', { picture: after(picture, move) });
      apply(unlessStale(state, setMoves([...picture.moves, move])));
    }, HIGHLIGHTED);
  }
  /** @param {number} index */
  async function refuse(index) {
    await offer({ edge: index + 1, height: looks[index].beads?.[0].height });
    apply(unlessStale(state, set({ refused: index + 1 })));
  }
  /** A stalk is offered at the height that its label gives. @param {Move} move */
  const asAdvised = (move) =>
    [hint?.result?.cut, ...(table.advised ?? [])].find((cut) => cut?.edge === move.edge) ?? move;
  const tool = cutter(scene, apply, {
    cut: (move) =>
      apply(move.height ? set({ dialog: asAdvised(move) }) : setMoves([...picture.moves, move])),
    refuse: (index) => isPersonToMove && refuse(index),
  });

  const ownLast = picture.moves.findLastIndex((_, index) => moverOf(picture, index) !== computer);
  const takeBack =
    ownLast >= 0 ? () => apply(setMoves(picture.moves.slice(0, ownLast))) : undefined;
  const advice =
    hint?.result && `Try ${HIGHLIGHTED}${atHeight(hint.result.cut)}: ${meaningOf(hint.result)}.`;
  return {
    standing,
    takeBack,
    advice: hint?.pending ? 'Looking for a good cut…' : advice,
    /** What keeps the game from going on. */
    holdUp:
      failure && (failed === stand || failed === reply)
        ? { failure, retry: failed.retry }
        : undefined,
    trouble: failure && fault(failure, failed.retry),
    buttons: [
      button('Take back', () => takeBack?.(), { icon: 'undo', off: !takeBack }),
      button('Hint', () => apply(set({ hint: true })), { icon: 'hint', off: !isPersonToMove }),
    ],
    page: {
      scene,
      tool,
      timer: reply?.result && replyTimer(state, [...picture.moves, reply.result], setMoves),
      dialog:
        asked && heights?.result && standing
          ? heightDialog(
              looks[asked.edge - 1].word ?? '',
              standing.turn,
              heights.result,
              (height) => offer({ ...asked, height }),
            )
          : undefined,
      news: hint?.result
        ? `Try ${moveName(hint.result.cut)}: ${meaningOf(hint.result)}.`
        : standing && newsOf(picture, standing),
    },
  };
}

/** @type {(shown: State, moves: Move[], setMoves: Table['setMoves']) => Timer} */
function replyTimer(shown, moves, setMoves) {
  const key = JSON.stringify([shown.windUp, moves]);
  if (!shown.windUp) return { key, delay: PAUSE_MS, change: set({ windUp: true }) };
  // A dialog that was opened meanwhile stays open.
  return {
    key,
    delay: WIND_UP_MS,
    change: unlessStale(shown, (state) => ({ ...setMoves(moves)(state), dialog: state.dialog })),
  };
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
