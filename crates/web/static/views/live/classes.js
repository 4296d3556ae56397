// What the Teach view offers on a server: starting a class, and going back to one.

import { h } from '../../dom.js';
import { isStatic } from '../../engine/index.js';
import { PATIENCE_MS, call } from '../../live/client.js';
import { freshToken, places, remember } from '../../live/tokens.js';
import { button, section, toggle } from '../../panels/controls.js';
import { titleOf } from '../../panels/words.js';
import { enter } from '../../state/live.js';
import { set as setState, tell } from '../../state/state.js';
import { placeList } from './join.js';

/** @import { Child } from '../../dom.js' */
/** @import { ExerciseSet } from '../../engine/types.js' */
/** @import { App } from '../../view.js' */

/** @type {(app: App, set: ExerciseSet, isReady: boolean) => Child} */
export function classStarter({ state, apply, attempt }, set, isReady) {
  if (isStatic) return null;
  const { varies } = state;
  const start = () =>
    attempt(async () => {
      apply(tell('Checking every question…', true));
      const token = freshToken();
      const code = await call({ token }, { 'make-class': { set, varies } }, PATIENCE_MS.search);
      remember({ page: 'teacher', code, token, title: titleOf(set) });
      apply(setState({ notice: null }), enter({ page: 'teacher', code, token }));
    });
  return section(
    'In class',
    set.exercises.some(({ source }) => 'generated' in source) &&
      toggle('A version for each pupil', varies, (varies) => apply(setState({ varies }))),
    button('Start a class', start, { kind: 'primary', off: !isReady }),
    h('p.aside', null, 'Pupils join by a code, and you see their answers as they come.'),
  );
}

/** @returns {Child} */
export const ownClasses = () =>
  placeList(
    'Your classes',
    places().filter(({ page }) => page === 'teacher'),
  );
