// Brings back the work of the last visit, and saves it as it changes.

import { take } from './dialogs/open.js';
import { failureOf } from './engine/index.js';
import { INITIAL, freshSeed, set, tell } from './state/state.js';
import { load, save, savedPart, setAside } from './state/storage.js';
import { shelve } from './state/work.js';

/** @import { Picture } from './engine/types.js' */
/** @import { App } from './view.js' */

const FIRST_PICTURE = 'horse';

const NOT_SAVED =
  "This browser's storage is full or closed, so changes are not saved. " +
  'Your picture is still here: use Share to keep it as a link or a file.';

/**
 * @param {App} app
 * @returns {Promise<() => void>} Call it after each change.
 */
export async function restore(app) {
  let maySave = true;
  try {
    const saved = load();
    if (saved) {
      const { picture, precious, shelf, settings, seed, puzzle, solved } = saved;
      const work = { ...INITIAL.work, picture, precious };
      app.apply(set({ work, shelf, settings, seed, puzzle, solved }));
      return autosaver(app);
    }
  } catch (error) {
    maySave = rescue(app, failureOf(error).message);
  }
  await app.attempt(() => take(app, { example: FIRST_PICTURE }));
  app.apply((state) => ({ ...state, seed: freshSeed(), work: { ...state.work, past: [] } }));
  return maySave ? autosaver(app) : () => {};
}

/**
 * Whether what could not be read is safely out of the way.
 *
 * @type {(app: App, cause: string) => boolean}
 */
function rescue({ apply }, cause) {
  try {
    const kept = `It is kept in this browser's storage as \`${setAside()}\`.`;
    apply(tell(`Your saved work cannot be read: ${cause}. ${kept}`, true));
    return true;
  } catch {
    apply(tell(NOT_SAVED, true));
    return false;
  }
}

/** @type {(app: App) => () => void} */
function autosaver(app) {
  let last = savedPart(app.state);
  let hasFailed = false;
  /**
   * What another tab has drawn, which the next save here would overwrite.
   *
   * @type {Picture | null}
   */
  let foreign = null;

  addEventListener('storage', () =>
    app.attempt(async () => {
      const saved = load();
      if (!saved) return;
      const { shelf, solved, picture, precious } = saved;
      const isOurs = JSON.stringify(picture) === JSON.stringify(last.picture);
      [foreign, last] = [precious && !isOurs ? picture : null, { ...last, shelf, solved }];
      app.apply(set({ shelf, solved }));
    }),
  );

  return () => {
    const saved = savedPart(app.state);
    if (Object.entries(saved).every(([name, value]) => value === Reflect.get(last, name))) return;
    if (foreign) {
      const change = shelve(foreign);
      foreign = null;
      return app.apply(change);
    }
    last = saved;
    try {
      save(saved);
      hasFailed = false;
    } catch {
      if (!hasFailed) app.apply(tell(NOT_SAVED, true));
      hasFailed = true;
    }
  };
}
