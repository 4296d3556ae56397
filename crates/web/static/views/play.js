// Play: against the computer, two people at one screen, or by link.

import { analysis, markedCuts } from '../panels/analysis.js';
import { button, choice, row, section, toggle } from '../panels/controls.js';
import { moveList, moverOf } from '../panels/moves.js';
import { RULES, rulesChoice } from '../panels/rules.js';
import { failureText, playerName } from '../panels/words.js';
import { undo } from '../state/history.js';
import { choose, freshSeed, go, set } from '../state/state.js';
import { isGame } from '../state/store.js';
import { computerOf, edit, gameOf, restart, setMoves, withMoves } from '../state/work.js';
import { byLink, friends, sendButton } from './friends.js';
import { match } from './match.js';
import { lookBack } from './review.js';

/** @import { Move, Picture, Player, Standing } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { State } from '../state/state.js' */
/** @import { App, Page, View } from '../view.js' */

const SIDES = { blue: 'Blue', red: 'Red' };
const OPPONENTS = { computer: 'Computer', friend: 'Two players', link: 'By link' };
const LEVELS = { beginner: 'Beginner', casual: 'Casual', skilled: 'Skilled', expert: 'Expert' };

/** @type {View} */
export function play(app) {
  const { state, apply, query } = app;
  const { settings, work, reviewed } = state;
  const { picture } = work;
  const computer = computerOf(state);
  const marked =
    settings.values && reviewed === null ? markedCuts(app, picture)?.result : undefined;
  const turn = moverOf(picture, picture.moves.length);
  const frame = `play ${work.opened}`;
  const isByLink = settings.opponent === 'link';
  const isToSend = isByLink && turn !== settings.side;
  const game = match(app, {
    picture,
    frame,
    isLocked: isToSend,
    setMoves,
    computer,
    level: settings.level,
    advised: marked?.cuts.filter(({ wins }) => wins.includes(turn)).map(({ cut }) => cut),
  });
  const isOver = !!game.standing?.winner && isGame(picture);
  const isBare = game.standing?.standing.length === 0 && !isGame(picture);
  const review = isOver ? query('review', { picture }) : undefined;
  const verdict = reviewed === null ? undefined : review?.result?.verdicts[reviewed];
  const again = () => apply(restart, set({ seed: freshSeed() }));
  const later = redone(state);
  const redo = () => later && apply(setMoves(later));
  const [takeBack, hint] = game.buttons;

  /** @type {Page} */
  const live = {
    ...game.page,
    heading: statusOf(game.standing, computer, picture),
    lead: game.advice || rulesOf(picture),
    dock: [
      takeBack,
      button('Redo', redo, { icon: 'redo', kind: 'bare', off: !later }),
      hint,
      button('Restart', again, { key: 'restart', icon: 'again', off: !isGame(picture) }),
    ],
    keys: {
      'Control+z': game.takeBack ?? (() => hasLeftGame(state) && apply(undo)),
      'Control+Shift+z': redo,
      'Control+y': redo,
    },
    ...(isByLink && byLink(app, turn, takeBack)),
    ...(isBare && {
      heading: 'Nothing stands here yet',
      dock: button('Draw a picture', () => apply(go('draw')), { icon: 'draw', kind: 'primary' }),
    }),
    ...(isOver &&
      game.standing && {
        // Whoever looks at a game now may not be one of those who played it.
        heading: statusOf(game.standing, gameOf(state)?.computer ?? null, picture),
        lead: ending(game.standing, picture),
        dock: [
          takeBack,
          button('Review', () => apply(set({ reviewed: review?.result?.turningPoint ?? 0 })), {
            off: !review?.result,
          }),
          isToSend && sendButton(app),
          button('Play again', again, { key: 'restart', icon: 'again', kind: 'primary' }),
        ],
      }),
    ...(game.holdUp && {
      heading: 'The game cannot go on',
      lead: failureText(game.holdUp.failure),
      dock: [takeBack, button('Try again', game.holdUp.retry, { kind: 'primary' })],
    }),
  };
  /** @param {Move[]} moves */
  const playOn = (moves) => apply(setMoves(moves));
  const page =
    verdict && reviewed !== null
      ? { ...live, ...lookBack(app, { picture, frame, playOn }, reviewed, verdict) }
      : live;
  const shown = withMoves(picture, picture.moves.slice(0, reviewed ?? undefined));
  const analysed = settings.values && page.scene ? analysis(app, shown, page.scene) : undefined;
  return {
    ...page,
    scene: analysed?.scene ?? page.scene,
    corner: analysed?.readout,
    panel: [
      !game.holdUp && game.trouble,
      isOver && moveList(app, picture, review),
      friends(app),
      gameSettings(app),
      section(
        'Analysis',
        toggle('Show values', settings.values, (values) => apply(choose({ values }))),
        analysed?.details,
      ),
      !isOver && moveList(app, picture),
    ],
  };
}

/**
 * The moves up to a person's next turn, if some were taken back.
 *
 * @type {(state: State) => Move[] | undefined}
 */
function redone(state) {
  const [{ picture }, line] = [state.work, gameOf(state)?.picture.moves ?? []];
  const next = picture.moves.length + 1;
  if (next > line.length) return undefined;
  return line.slice(0, moverOf(picture, next) === computerOf(state) ? next + 1 : next);
}

/** @type {(state: State) => boolean} */
const hasLeftGame = ({ past }) => past.slice(-1).some(({ work }) => isGame(work.picture));

/** @type {(picture: Picture) => Child} */
const rulesOf = ({ rules }) => [
  'Take turns to cut an edge: ',
  playerName('blue'),
  ' cuts blue or green, ',
  playerName('red'),
  ' cuts red or green. ',
  RULES[rules].summary,
];

/** @type {(standing: Standing, picture: Picture) => Child} */
const ending = ({ turn, winner }, { rules }) => [
  playerName(turn),
  ` has no cut to make${turn === winner ? `, which wins under ${RULES[rules].name.toLowerCase()} rules` : ''}. The review shows how the game went.`,
];

/** @type {(standing: Standing | undefined, computer: Player | null, picture: Picture) => Child} */
function statusOf(standing, computer, picture) {
  const winner = standing?.winner;
  if (winner && !computer) return [playerName(winner), ' wins'];
  if (winner) return winner === computer ? 'The computer wins' : 'You win';
  const turn = standing?.turn ?? moverOf(picture, picture.moves.length);
  if (!computer) return [playerName(turn), ' to move'];
  return turn === computer
    ? [playerName(turn), ' is thinking…']
    : ['Your move, ', playerName(turn)];
}

/** @type {(app: App) => Child} */
function gameSettings(app) {
  const { apply, state } = app;
  const [{ opponent, level, side }, { picture }] = [state.settings, state.work];
  return section(
    'Game',
    choice('Opponent', OPPONENTS, opponent, (opponent) => apply(choose({ opponent }))),
    opponent === 'computer' && choice('Level', LEVELS, level, (level) => apply(choose({ level }))),
    row(
      opponent !== 'friend' && choice('You play', SIDES, side, (side) => apply(choose({ side }))),
      choice('First move', SIDES, picture.first, (first) => apply(edit({ first }))),
    ),
    rulesChoice(app),
  );
}
