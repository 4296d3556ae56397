// The whole gallery as one file.

import { h } from '../dom.js';
import { failureOf } from '../engine/client.js';
import { download, filePicker } from '../files.js';
import { readBackup, writeBackup } from '../state/records.js';
import { includeSets } from '../state/sets.js';
import { go, solve, tell } from '../state/state.js';
import { include } from '../state/work.js';
import { button } from './controls.js';

/** @import { Child } from '../dom.js' */
/** @import { App } from '../view.js' */

/** Several times what a browser will store. */
const MAX_BYTES = 32 << 20;

/** @type {(app: App) => Child} */
export function backupButton(app) {
  const save = () => {
    const file = new Blob([writeBackup(app.state)], { type: 'application/json' });
    download(file, `hackenbush-gallery-${new Date().toLocaleDateString('sv')}.json`);
  };
  const { store, solved } = app.state;
  return button('Save a backup', save, { off: store.size + solved.length === 0 });
}

/** @type {(app: App) => Child} */
export function restoreButton(app) {
  const { input, browse } = filePicker('backup', (file) =>
    app.attempt(() => restoreBackup(app, file)),
  );
  return [button('Restore a backup', browse), input];
}

/** Adds what the gallery lacks, and takes nothing away. @type {(app: App, file: File) => Promise<void>} */
export async function restoreBackup(app, file) {
  let backup;
  try {
    if (file.size > MAX_BYTES) throw new Error('it is over 32 MB');
    backup = readBackup(await file.text());
  } catch (cause) {
    throw new Error(`the backup cannot be read: ${failureOf(cause).message}`, { cause });
  }
  const before = app.state.store;
  app.apply(
    include(backup.entries.filter((entry) => 'picture' in entry)),
    includeSets(backup.entries.filter((entry) => 'set' in entry)),
    solve(...backup.solved),
    go('gallery'),
  );
  const added = [...app.state.store].filter(([id, entry]) => entry !== before.get(id)).length;
  app.apply(
    tell(
      `Restored ${added} of ${backup.entries.length}${added < backup.entries.length ? '; the rest were here already' : ''}.`,
    ),
  );
}

/** It stays for as long as it is true. @type {(app: App) => Child} */
export const unsavedWarning = (app) =>
  app.state.isUnsaved && [
    h(
      'p',
      null,
      "This browser's storage is full or closed, so changes are not saved. Save a backup, or make room in the gallery.",
    ),
    backupButton(app),
  ];
