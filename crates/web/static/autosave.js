// Brings back the work of the last visit, and saves it as it changes.

import { INITIAL, freshSeed, set } from './state/state.js';
import { createStorage } from './state/storage.js';
import { open } from './state/work.js';

/** @import { App } from './view.js' */

const FIRST_PICTURE = 'horse';

/**
 * @param {App} app
 * @returns {Promise<() => void>} Call it after each change.
 */
export async function restore(app) {
  const storage = createStorage(
    () => localStorage,
    () => sessionStorage,
  );
  app.apply(set({ seed: freshSeed() }), storage.load);
  if (app.state.work === INITIAL.work) {
    await app.attempt(async () => {
      const { picture } = await app.ask('open', { source: { example: FIRST_PICTURE } });
      app.apply(open(picture), set({ past: [] }));
    });
  }
  // A page that comes back from the browser's cache has missed what happened meanwhile.
  for (const news of ['storage', 'pageshow']) addEventListener(news, () => app.apply(storage.pull));
  addEventListener('pagehide', () => storage.saveTyped(app.state.typed));
  addEventListener('beforeunload', (event) => {
    if (app.state.isUnsaved && app.state.store.size > 0) event.preventDefault();
  });
  return () => {
    if (storage.isDue(app.state)) app.apply(storage.save);
  };
}
