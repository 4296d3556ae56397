// Play: against the computer, or two people.

import { looksOf } from '../board/scene.js';
import { analysis } from '../panels/analysis.js';
import { button, choice, row, section, toggle } from '../panels/controls.js';
import { moveList, moverOf } from '../panels/moves.js';
import { RULES, rulesChoice } from '../panels/rules.js';
import { moveName, other, playerName } from '../panels/words.js';
import { choose, freshSeed, go, set } from '../state/state.js';
import { edit, setMoves, withMoves } from '../state/work.js';
import { match } from './match.js';

/** @import { Picture, Player, Standing, Verdict } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { App, Page, View } from '../view.js' */

const SIDES = { blue: 'Blue', red: 'Red' };
const OPPONENTS = { computer: 'Computer', friend: 'Two players' };
const LEVELS = { beginner: 'Beginner', casual: 'Casual', skilled: 'Skilled', expert: 'Expert' };

/** @type {View} */
export function play(app) {
  const { state, apply, query } = app;
  const { settings, work, reviewed } = state;
  const { picture } = work;
  const computer = settings.opponent === 'computer' ? other(settings.side) : null;
  const game = match(app, {
    picture,
    frame: `play ${work.opened}`,
    setMoves,
    computer,
    level: settings.level,
  });
  const isOver = !!game.standing?.winner && picture.moves.length > 0;
  const isBare = game.standing?.standing.length === 0 && picture.moves.length === 0;
  const review = isOver ? query('review', { picture }) : undefined;
  const verdict = reviewed === null ? undefined : review?.result?.verdicts[reviewed];
  const restart = () => apply(setMoves([]), set({ seed: freshSeed() }));

  /** @type {Page} */
  const live = {
    ...game.page,
    heading: isBare ? 'Nothing stands here yet' : statusOf(game.standing, computer, picture),
    lead:
      isOver && game.standing ? ending(game.standing, picture) : game.advice || rulesOf(picture),
    dock: isBare
      ? button('Draw a picture', () => apply(go('draw')), { icon: 'draw', kind: 'primary' })
      : [
          game.buttons,
          button(isOver ? 'Play again' : 'Restart', restart, {
            key: 'restart',
            icon: 'again',
            kind: isOver ? 'primary' : undefined,
            off: picture.moves.length === 0,
          }),
        ],
    keys: { 'Control+z': game.takeBack },
  };
  const page =
    verdict && reviewed !== null ? { ...live, ...lookBack(app, reviewed, verdict) } : live;
  const shown = withMoves(picture, picture.moves.slice(0, reviewed ?? undefined));
  const analysed = settings.values && page.scene ? analysis(app, shown, page.scene) : undefined;
  return {
    ...page,
    scene: analysed?.scene ?? page.scene,
    corner: analysed?.readout,
    panel: [
      game.trouble,
      isOver && moveList(app, picture, review),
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
    opponent === 'computer'
      ? choice('Level', LEVELS, level, (level) => apply(choose({ level })))
      : button('Send the game as a link', () => apply(set({ dialog: 'share' })), { icon: 'share' }),
    row(
      opponent === 'computer' && choice('You play', SIDES, side, (side) => apply(choose({ side }))),
      choice('First move', SIDES, picture.first, (first) => apply(edit({ ...picture, first }))),
    ),
    rulesChoice(app),
  );
}

/**
 * The board before the move with this index, with the cut that was made and a better one.
 *
 * @type {(app: App, index: number, verdict: Verdict) => Page}
 */
function lookBack({ state, apply, query }, index, verdict) {
  const { picture, opened } = state.work;
  const [played, mover] = [picture.moves[index], playerName(moverOf(picture, index))];
  const before = withMoves(picture, picture.moves.slice(0, index));
  const looks = looksOf(
    picture,
    query('stand', { picture: before }, `table play ${opened}`).latest?.result,
    'gone',
  );
  const better = verdict.kind === 'mistake' ? verdict.better : null;
  Object.assign(looks[played.edge - 1], {
    mark: 'aimed',
    height: played.height,
    tag: { text: 'played', meaning: 'the cut that was made' },
  });
  if (better) {
    const tag = {
      text: better.height ? `at ${better.height}` : 'wins',
      tone: 'filled',
      meaning: 'would have won',
    };
    Object.assign(looks[better.edge - 1], { mark: 'lit', tag, height: better.height });
  }
  const remarks = {
    kept: ', which keeps the win.',
    mistake: `, which lets the win go.${better ? ` Cutting ${moveName(better)} would have won.` : ''}`,
    lost: '. No cut wins against best play.',
    unknown: '.',
  };
  /** @param {number} reviewed */
  const visit = (reviewed) => () =>
    apply(set({ reviewed: reviewed < picture.moves.length ? reviewed : null }));
  return {
    heading: `Move ${index + 1} of ${picture.moves.length}`,
    lead: [mover, ` cuts ${moveName(played)}${remarks[verdict.kind]}`],
    scene: { ...picture, frame: `play ${opened}`, looks },
    tool: undefined,
    dock: [
      button('Earlier move', visit(index - 1), { icon: 'back', kind: 'bare', off: index === 0 }),
      button('Play on from here', () => apply(setMoves(before.moves)), { kind: 'primary' }),
      button('Later move', visit(index + 1), { icon: 'next', kind: 'bare' }),
    ],
  };
}
