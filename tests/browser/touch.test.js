// A finger never cuts by accident, and a phone shows what is spoken of. Touches come from the browser itself.

import assert from 'node:assert/strict';
import { PHONE, onServer } from './support/suite.js';

/** Branches that lie across the way of a thumb. */
const LADDER = '0 a\n0 b\na b\na c\nb d\nc d\nc e\nd f\ne f';

async function phoneGame(visit, text) {
  const app = await visit('', PHONE);
  await app.startGame(text);
  await app.page.evaluate(() => scrollTo(0, 0));
  return app;
}

const standing = async (app) => {
  await app.rest();
  return app.board.locator('[data-edge]').count();
};

/** Swipes through the middle of an edge, along `[across, down]`. */
async function swipe(app, edge, [across, down]) {
  const { x, y } = await app.target(edge);
  await app.rest();
  const shares = [-0.5, -0.3, -0.1, 0.1, 0.3, 0.5];
  await app.stroke(
    'finger',
    shares.map((share) => ({ x: x + across * share, y: y + down * share })),
  );
}

const isOnScreen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const tabs = document.getElementById('tabs').getBoundingClientRect();
    return top >= -0.5 && bottom <= tabs.top && left >= 0 && right <= innerWidth;
  });

onServer('a swipe up the board scrolls the page, and no slanting one cuts', async ({ visit }) => {
  const app = await phoneGame(visit, LADDER);
  await swipe(app, 6, [10, -140]);
  assert.equal(await standing(app), 9);
  assert.ok((await app.page.evaluate(() => scrollY)) > 50);
  await swipe(app, 6, [140, -100]);
  assert.equal(await standing(app), 9);
});

onServer('a swipe over the board of a lesson cuts nothing', async ({ visit }) => {
  const app = await visit('#learn', PHONE);
  await app.page.locator('.card').first().tap();
  const edge = await app.board.locator('.enabled').first().getAttribute('data-edge');
  const before = await standing(app);
  for (const heading of [
    [60, -120],
    [-60, 120],
  ])
    await swipe(app, edge, heading);
  assert.equal(await standing(app), before);
});

onServer('a double tap makes one move', async ({ visit }) => {
  const app = await phoneGame(visit, 'GGG');
  // Just above a dot, where the second tap reaches the edge below.
  await app.target(3);
  const point = await app.along(3, 0.1);
  await app.rest();
  const input = await app.page.context().newCDPSession(app.page);
  const start = Date.now() / 1000;
  // The touches bear their own times, so a slow machine does not part them.
  for (const timestamp of [start, start + 0.2]) {
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
    await app.heading('Red to move');
    if (timestamp === start) await app.target(2);
  }
  assert.equal(await standing(app), 2);
  await app.stroke('finger', [point]);
  await app.edges(1);
});

onServer('a held Enter makes one move', async ({ visit }) => {
  const app = await visit();
  await app.startGame('G + G + G + G');
  await app.target(1);
  await app.board.focus();
  await app.page.keyboard.press('ArrowRight');
  for (let count = 0; count < 8; count++) {
    await app.page.keyboard.down('Enter');
    await app.frames();
  }
  assert.equal(await standing(app), 3);
});

onServer('a move of the review, and a hint, come into view', async ({ visit }) => {
  const app = await phoneGame(visit, 'B + R');
  await app.cut(1);
  await app.cut(2);
  await app.heading('Red wins');
  assert.ok(await isOnScreen(app.page.getByRole('button', { name: 'Review' })));
  const move = app.page.getByLabel('Moves played').getByRole('button').last();
  await move.evaluate((button) => button.scrollIntoView());
  await move.tap();
  await app.heading('Move 2 of 2');
  for (const part of ['.lead', '#board .aimed', '#dock'])
    assert.ok(await isOnScreen(app.page.locator(part)), part);
  await app.press('Play on from here');
  await app.board.press('Shift+ArrowLeft');
  for (let count = 0; count < 8; count++) await app.page.keyboard.press('Shift+ArrowLeft');
  await app.press('Hint');
  await app.board.locator('.lit').waitFor({ state: 'attached' });
  assert.ok(await isOnScreen(app.board.locator('.lit')));
});

onServer(
  'every lesson keeps its picture in view, and nothing beside the screen',
  async ({ visit }) => {
    const app = await visit('#learn', PHONE);
    await app.page.locator('.card').first().tap();
    const found = [];
    for (let isLast = false; !isLast;) {
      const onward = app.page.getByRole('button', { name: /^(Next|Next lesson|Finish)$/ });
      isLast = (await onward.textContent()) === 'Finish';
      await app.frames();
      const beside = await app.page.evaluate(() =>
        [...document.querySelectorAll('main :is(p, a, button, input, text, .edge)')]
          .filter((element) => {
            const { left, right, width } = element.getBoundingClientRect();
            return width > 1 && (left < 0 || right > document.documentElement.clientWidth);
          })
          .map((element) => `${location.hash}: ${element.textContent}`),
      );
      found.push(...beside);
      for (const top of [0, 9999]) {
        await app.page.evaluate((top) => scrollTo(0, top), top);
        if (!(await isOnScreen(app.board))) found.push(`${app.page.url()}: the picture, at ${top}`);
      }
      await onward.dispatchEvent('click');
      await app.frames();
    }
    assert.deepEqual(found, []);
  },
);
