import assert from 'node:assert/strict';
import { PHONE, everywhere } from './support/suite.js';

async function gameOn(visit, text, options) {
  const app = await visit('', options);
  await app.take(text);
  await app.go('Play');
  return app;
}

everywhere(
  'the first screen is a game, with its rules and without its value',
  async ({ visit }) => {
    const app = await visit();
    await app.heading('Your move, Blue');
    await app.shows(app.page.locator('#banner'), /Take turns to cut an edge/);
    assert.equal(await app.page.getByLabel('Value', { exact: true }).count(), 0);
    await app.cut(await app.board.locator('.enabled').last().getAttribute('data-edge'));
    await app.shows(app.page.getByLabel('Moves played'), /Blue cuts a blue edge/);
  },
);

// Green stalks of 1 and 2 edges. Only levelling them, by cutting edge 3, wins.
const NIM = 'G + GG';

everywhere('a whole game is won by following the hint', async ({ visit }) => {
  const app = await gameOn(visit, NIM);
  await app.press('Hint');
  await app.shows(app.page.locator('#banner'), /Try the highlighted edge/);
  await app.board.locator('[data-edge="3"].lit').waitFor({ state: 'attached' });
  await app.cut(3);
  await app.edges(1);
  await app.cut(await app.board.locator('[data-edge]').getAttribute('data-edge'));
  await app.heading('You win');
});

everywhere('a whole game is lost, reviewed and taken back', async ({ visit }) => {
  const app = await gameOn(visit, NIM);
  await app.cut(2);
  await app.heading('The computer wins');
  await app.press('Show where it was lost');
  await app.shows(app.page.locator('#banner'), /The cut marked “wins” would have won/);
  await app.press('Play on from here');
  await app.edges(3);
  await app.heading('Your move, Blue');
});

everywhere('two people on a phone cut by tap and by swipe', async ({ visit }) => {
  const app = await gameOn(visit, 'BR + RB', PHONE);
  await app.choose('Opponent', 'Two players');
  const tap = await app.target(4);
  await app.rest();
  await app.stroke('finger', [tap]);
  await app.heading('Red to move');
  const { x, y } = await app.target(3);
  const swipe = [-40, -15, 15, 40].map((across) => ({ x: x + across, y }));
  await app.stroke('finger', swipe);
  await app.edges(2);
  await app.stroke('finger', [await app.target(1)]);
  await app.heading('Blue wins');
});

everywhere('a game is opened, played and won by keyboard alone', async ({ visit }) => {
  const app = await visit();
  const { keyboard } = app.page;
  const activate = async (locator) => {
    await app.tabTo(locator);
    await keyboard.press('Enter');
  };
  await activate(app.page.getByRole('button', { name: 'Open' }));
  await app.tabTo(app.dialog.getByLabel('Text to open'));
  await keyboard.type('BB + R');
  await activate(app.dialog.getByRole('button', { name: 'Open' }));
  await app.value('1');
  await activate(app.page.getByRole('link', { name: 'Play' }));
  await app.heading('Your move, Blue');
  await app.tabTo(app.board);
  const focused = () => app.page.evaluate(() => document.activeElement.ariaLabel);
  for (const [edge, presses] of [
    [2, 2],
    [1, 1],
  ]) {
    await app.edges(2 * edge - 1);
    await app.target(edge);
    for (let count = 0; count < presses; count++) await keyboard.press('ArrowUp');
    assert.match(await focused(), new RegExp(`^Edge ${edge}, blue, from`));
    await keyboard.press('Enter');
  }
  await app.heading('You win');
  await app.shows(app.page.locator('#news'), 'Blue cut edge 1. 0 edges left. Blue wins.');
});
