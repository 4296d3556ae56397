// What is shown is what is true.

import assert from 'node:assert/strict';
import { HARD } from './support/pictures.js';
import { onServer } from './support/suite.js';

const banner = (app) => app.page.locator('#banner');

async function tap(app, edge, share) {
  const { x, y } = await app.along(edge, share);
  await app.rest();
  await app.page.mouse.click(x, y);
}

onServer(
  'a stroke joins the dots that it runs through, and no edge that it crosses',
  async ({ visit }) => {
    const app = await visit();
    await app.newPicture();
    await app.draw('mouse', 'Blue', [0, 0], [0, 50], [0, 100]);
    await app.draw('mouse', 'Red', [-90, 102], [-30, 102], [30, 102], [90, 102]);
    await app.edges(3);
    await app.value('1/4');
    await app.draw('mouse', 'Red', [-60, 50], [0, 50], [60, 50]);
    await app.board
      .getByLabel(/Edge 4, red.*not reaching the ground/)
      .waitFor({ state: 'attached' });
    const line = await app.board.locator('[data-edge="1"] .line').getAttribute('d');
    assert.equal(line.match(/M/g).length, 2);
  },
);

onServer('the link to a finished game names its winner', async ({ visit }) => {
  const app = await visit();
  await app.take('B');
  await app.go('Play');
  await app.cut(1);
  await app.heading('You win');
  await app.choose('You play', 'Red');
  await app.heading('You win');
  await (await visit(await app.link())).heading('Blue wins');
});

onServer('bounds that leave out 0 name the winner after Stop', async ({ visit }) => {
  const app = await visit();
  await app.take(`${HARD}\n0 top B^200`);
  await app.shows(app.page.getByLabel('Value', { exact: true }), /^\d.* x [<≤]/);
  await app.press('Stop');
  await app.shows(app.page.locator('[aria-label=Winner][aria-busy=false]'), /^Blue wins/);
});

/** Answers one kind of request with these lines. */
const answering = (app, ask, ...lines) =>
  app.page.route('**/api', (route) =>
    route.request().postDataJSON().ask === ask
      ? route.fulfill({
          contentType: 'application/json',
          body: lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
        })
      : route.fallback(),
  );

onServer('an opponent whose engine has failed is not thinking', async ({ visit }) => {
  const app = await visit();
  await app.take('BB + RR');
  await app.go('Play');
  await answering(app, 'reply', { error: { kind: 'limit', message: 'memory ran out' } });
  await app.cut(2);
  await app.heading('The game cannot go on');
  await app.page.unrouteAll();
  await app.press('Try again');
  await app.heading('Your move, Blue');
});

onServer('a picture that is not solved is not blamed on time', async ({ visit }) => {
  const app = await visit();
  await app.startGame('G B G^w + G R G^w');
  await app.press('Hint');
  await app.shows(banner(app), /a guess, since an infinite jungle/);
});

onServer('infinitely many twigs are cut by a tap, and can keep a draw', async ({ visit }) => {
  const app = await visit();
  await app.startGame('B*w + R*w');
  await app.press('Hint');
  await app.shows(banner(app), /keeps the draw/);
  // This is on a twig at the side of the fan.
  await tap(app, 1, 0.5);
  await app.heading('Red to move');
  await app.edges(2);
});

onServer('a stalk is offered at the hinted height, or else at a legal one', async ({ visit }) => {
  const app = await visit();
  const height = app.dialog.getByRole('textbox', { name: 'Height' });
  await app.startGame('G^w + G^12');
  await app.press('Hint');
  await app.shows(banner(app), /at height 12/);
  await tap(app, 1, 0.5);
  assert.equal(await height.inputValue(), '12');
  await app.page.keyboard.press('Escape');
  await app.take('R B^w + R');
  await app.go('Play');
  await app.target(1);
  await tap(app, 1, 0.5);
  assert.equal(await height.inputValue(), '1');
  const offered = await app.dialog.getByRole('group').getByRole('button').allTextContents();
  assert.ok(offered.length > 1 && offered.every((text) => Number(text) > 0), String(offered));
});

onServer('a refusal points at its edge', async ({ visit }) => {
  const app = await visit();
  await app.startGame('BR');
  await app.target(1);
  await tap(app, 2, 0.6);
  await app.alert(/Blue may not cut the highlighted edge, which is red/);
  await app.board.locator('[data-edge="2"].lit').waitFor({ state: 'attached' });
});

onServer('the daily puzzle follows the date', async ({ visit }) => {
  const app = await visit();
  await app.page.clock.install({ time: new Date(2030, 0, 1, 23, 50) });
  await app.page.reload();
  await app.go('Puzzles');
  await app.shows(app.page.locator('h2'), /Tuesday,? 1 January/);
  await app.page.clock.fastForward('20:00');
  await app.shows(app.page.locator('h2'), /Wednesday,? 2 January/);
});

onServer('marking every cut shows progress, and stops', async ({ visit }) => {
  const app = await visit();
  // The value is given at once, so that the real search of the cuts begins.
  await answering(app, 'value', { result: { value: '0', outcome: 'second', remarks: [] } });
  await answering(app, 'parts', { result: [] });
  await app.take(HARD);
  await app.page.getByLabel('Mark every cut').check();
  await app.shows(app.page.locator('.search'), /[1-9].* positions? searched/);
  await app.press('Stop');
  await app.shows(app.page.locator('#panel'), /The cuts are not marked.*Search again/);
});

onServer('a code is shared in place of a local link, and opens', async ({ visit }) => {
  const app = await visit();
  await app.take('BRR');
  await app.press('Share');
  await app.dialog.getByRole('button', { name: 'Copy code', disabled: false }).waitFor();
  const code = await app.dialog.getByLabel('Code', { exact: true }).inputValue();
  assert.match(code, /^#picture=/);
  const other = await visit();
  await other.take(code);
  await other.edges(3);
});
