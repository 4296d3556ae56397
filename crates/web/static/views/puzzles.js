// Puzzles: one for each day, and any number more by kind.

import { button, choice, fault, row, section } from '../panels/controls.js';
import { h } from '../dom.js';
import { DIFFICULTIES, PALETTES, TOPICS, counted, playerName } from '../panels/words.js';
import { setOf } from '../state/sets.js';
import { AT_REST, DAY_MS, go, set } from '../state/state.js';
import { open } from '../state/work.js';
import { exercise } from './exercise.js';

/** @import { Recipe } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */
/** @import { Change } from '../state/state.js' */
/** @import { App, View } from '../view.js' */

/** @type {(recipe: Recipe) => string} */
const idOf = ({ difficulty, colours, topic, seed }) =>
  `puzzle/${difficulty}/${colours}/${topic}/${seed}`;

/** @type {Change} */
const toDaily = (state) => ({ ...state, ...AT_REST, puzzle: null, day: state.today });

/** @type {View} */
export function puzzles(app) {
  const { state, apply, query } = app;
  const daily = query('daily', { day: state.day });
  const recipe = state.puzzle ?? daily.result;
  const puzzle = recipe && query('puzzle', { recipe });
  const heading = state.puzzle ? `Puzzle ${state.puzzle.seed}` : 'Puzzle of the day';
  const failed = [daily, puzzle].find((question) => question?.failure);
  const picture = puzzle?.result;
  const work = recipe && picture && exercise(app, idOf(recipe), picture, { kind: 'cut' });
  const isSolved = !!recipe && state.solved.includes(idOf(recipe));

  /**
   * Goes to the first puzzle of a kind, from `seed` on, that is not yet solved.
   *
   * @param {Recipe} from
   */
  function turnTo(from) {
    let { seed } = from;
    while (state.solved.includes(idOf({ ...from, seed }))) seed++;
    apply(set({ ...AT_REST, puzzle: { ...from, seed } }));
  }
  const next = () => recipe && turnTo({ ...recipe, seed: (state.puzzle?.seed ?? 0) + 1 });
  const date = new Date(state.day * DAY_MS).toLocaleDateString('en-GB', {
    timeZone: 'UTC',
    weekday: 'long',
    day: 'numeric',
    month: 'long',
  });
  return {
    ...(work?.page ?? { scene: { frame: '', dots: [], edges: [], looks: [] } }),
    heading,
    lead:
      picture &&
      h('span.prompt', null, playerName(picture.first), ' to move. Only one cut wins: find it.'),
    shared: picture,
    sharedSet:
      recipe &&
      setOf('Puzzle', [{ kind: 'cut', source: { puzzle: recipe }, note: 'Only one cut wins.' }]),
    panel: [
      section(
        state.puzzle ? 'This puzzle' : date,
        failed?.failure && fault(failed.failure, failed.retry),
        !state.puzzle &&
          state.day !== state.today &&
          button('Go to today’s puzzle', () => apply(toDaily), { kind: 'primary' }),
        isSolved && !work?.isRight && h('p.aside', null, 'You have solved this one.'),
        work?.controls,
        work?.feedback,
        row(
          button('See the working', () => picture && apply(open(picture), go('explain')), {
            off: !picture,
          }),
          button('Next puzzle', next, { kind: isSolved ? 'primary' : undefined }),
        ),
      ),
      kinds(app, recipe, (kind) => recipe && turnTo({ ...recipe, ...kind, seed: 1 })),
    ],
  };
}

/** @type {(app: App, recipe: Recipe | undefined, change: (kind: Partial<Recipe>) => void) => Child} */
function kinds({ state, apply }, recipe, change) {
  const solved = state.solved.filter((id) => id.startsWith('puzzle/')).length;
  return section(
    'More puzzles',
    choice('Difficulty', DIFFICULTIES, recipe?.difficulty ?? null, (difficulty) =>
      change({ difficulty }),
    ),
    choice('Colours', PALETTES, recipe?.colours ?? null, (colours) => change({ colours })),
    choice('Topic', TOPICS, recipe?.topic ?? null, (topic) => change({ topic })),
    solved > 0 && h('p.aside', null, `You have solved ${counted(solved, 'puzzle')}.`),
    state.puzzle &&
      button('Puzzle of the day', () => apply(toDaily), {
        kind: 'quiet',
      }),
  );
}
