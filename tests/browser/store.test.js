// Nothing that a person made is lost.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { App } from './support/app.js';
import { onServer } from './support/suite.js';

onServer('a title outlasts a stroke, and its picture an undo', async ({ visit }) => {
  const app = await visit();
  await app.newPicture();
  await app.page.getByLabel('Title').pressSequentially('My tree');
  await app.stroke(
    'mouse',
    [
      [0, 0],
      [0, 50],
      [0, 100],
    ].map(await app.ruler()),
  );
  await app.value('1');
  await app.heading('My tree');
  await app.press('New picture');
  await app.go('Gallery');
  await (await app.cards('Your pictures', 1)).click();
  await app.go('Draw');
  await app.press('Undo');
  await app.edges(0);
  await app.page.reload();
  await app.go('Gallery');
  await app.shows(await app.cards('Your pictures', 1), /My tree.*1 edge/);
});

onServer('a double click removes one picture, which can be put back', async ({ visit }) => {
  const app = await visit();
  for (const text of ['B', 'BR', 'BRR']) await app.take(text);
  await app.go('Gallery');
  await app.page.getByRole('button', { name: 'Remove' }).first().dblclick({ delay: 60 });
  await app.cards('Your pictures', 2);
  await app.press('Put back');
  await app.cards('Your pictures', 3);
});

onServer(
  'a game outlasts other rules, a take-back, its review and a new game',
  async ({ visit }) => {
    const app = await visit();
    await app.startGame('BB + R');
    await app.cut(2);
    await app.choose('Rules', 'Misère');
    await app.edges(3);
    await app.press('Go back to it');
    await app.edges(2);
    await app.press('Take back');
    await app.edges(3);
    await app.page.reload();
    await app.press('Redo');
    await app.cut(3);
    await app.cut(1);
    await app.press('Review');
    await app.heading('Move 1 of 3');
    const later = await app.page.getByRole('button', { name: 'Later move' }).boundingBox();
    for (let count = 0; count < 5; count++) {
      await app.page.mouse.click(later.x + 9, later.y + 9);
      await app.frames();
    }
    await app.heading('Move 3 of 3');
    await app.press('Leave the review');
    await app.press('Play again');
    await app.go('Gallery');
    await app.shows(await app.cards('Your games', 1), /Blue won, 3 moves/);
  },
);

onServer('two tabs follow one drawing, and keep their own games', async ({ visit, host }) => {
  const first = await visit();
  await first.take('BB + RR');
  const second = await App.open(first.page.context(), `${host.url}#draw`);
  await second.draw('mouse', 'Blue', [250, 0], [250, 50], [250, 100]);
  await first.value('1');
  for (const [app, edge] of [
    [first, 1],
    [second, 5],
  ]) {
    await app.go('Play');
    await app.choose('Opponent', 'Two players');
    await app.cut(edge);
  }
  await first.page.reload();
  await first.edges(3);
  await second.go('Gallery');
  await second.cards('Your pictures', 1);
  await second.cards('Your games', 2);
});

onServer('Open keeps its text, and says so when it has none', async ({ visit }) => {
  const app = await visit();
  await app.submit('');
  await app.alert(/nothing to open/);
  await app.dialog.getByLabel('Text to open').fill('0 a blue');
  await app.page.keyboard.press('Escape');
  await app.page.reload();
  await app.press('Open');
  assert.equal(await app.dialog.getByLabel('Text to open').inputValue(), '0 a blue');
});

onServer('a backup takes the gallery to another browser', async ({ visit }) => {
  const app = await visit();
  await app.startGame('BB + R');
  await app.cut(2);
  await app.go('Gallery');
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.press('Save a backup'),
  ]);
  const other = await visit('#gallery');
  await other.page.locator('#backup').setInputFiles(await download.path());
  await other.alert(/Restored 2 of 2/);
  await (await other.cards('Your games', 1)).click();
  await other.heading('Red to move');
});

onServer('work from stored version 1 is on the board and in the gallery', async ({ visit }) => {
  const text = await readFile(new URL('../page/samples/storage-1.json', import.meta.url), 'utf8');
  const app = await visit('', {
    script: `if (location.host) localStorage.hackenbush ??= ${JSON.stringify(text)}`,
  });
  await app.heading('Red to move');
  await app.page.reload();
  await app.go('Gallery');
  await app.shows(await app.cards('Your pictures', 3), /Old arch/);
  await app.cards('Your games', 2);
});
