import assert from 'node:assert/strict';
import axe from 'axe-core';
import { excuseOutage, isAccessible, lead, makeRoom } from './support/live.js';
import { PHONE, onServer } from './support/suite.js';

const CHECKED = { ...PHONE, script: axe.source };

const buttons = (app, name) => app.page.getByRole('button', { name, exact: true }).count();

/** Blue has edges 1 to 3 and starts, and Red has 4 to 6. */
async function twoPlayers(visit, ...choices) {
  const blue = await visit('', CHECKED);
  await blue.take('BBB + RRR');
  const link = await makeRoom(blue, ...choices);
  await isAccessible(blue);
  const red = await visit(link);
  await blue.heading('Your move, Blue');
  await red.heading('Waiting for Blue');
  return { blue, red, link };
}

onServer('a whole game is played, watched, reviewed, kept and played again', async ({ visit }) => {
  const { blue, red, link } = await twoPlayers(visit, ['Clock', '10 min']);
  const watcher = await visit('#join');
  await watcher.page.getByLabel('Code').fill(link.slice(-8).toLowerCase());
  await watcher.press('Join');
  await watcher.heading('Blue to move');
  for (const app of [red, watcher]) assert.equal(await app.board.locator('.enabled').count(), 0);
  assert.equal(await buttons(watcher, 'Resign'), 0);

  await blue.cut(1);
  for (const app of [red, watcher]) await app.board.locator('.last').waitFor({ state: 'attached' });
  await blue.press('Take back');
  await red.press('Agree');
  await watcher.edges(6);
  await blue.cut(2);
  await red.cut(6);
  await blue.shows(blue.page.getByRole('timer'), /^Blue 9:5\d$/);
  await isAccessible(blue);

  assert.equal((await buttons(red, 'Hint')) + (await red.page.getByRole('switch').count()), 0);
  await red.press('Ask for hints');
  await blue.press('Agree');
  await red.page.getByRole('switch', { name: 'Show values' }).check();
  await red.value('−1');
  await blue.cut(1);
  await red.cut(5);
  await red.heading('You win');
  for (const app of [blue, watcher]) await app.heading('Red wins');
  for (const app of [blue, red]) {
    await app.press('Review');
    await app.heading('Move 1 of 4');
    await app.press('Leave the review');
  }

  await blue.press('Rematch');
  await red.press('Agree');
  await red.heading('Your move, Blue');
  await blue.press('Resign');
  await blue.press('Resign', blue.dialog);
  await lead(watcher, 'Red resigned.');
  await blue.go('Gallery');
  await blue.shows(await blue.cards('Your games', 1), /Red won, 4 moves/);
});

onServer('one draws while the other watches, and the other chooses', async ({ visit }) => {
  const drawer = await visit();
  const link = await makeRoom(drawer, ['Start from', 'Draw and choose']);
  const chooser = await visit(link, CHECKED);
  await drawer.heading('Draw a picture');
  await chooser.heading('Your friend is drawing');
  await drawer.draw('mouse', 'Blue', [-80, 0], [-80, 50], [-80, 100]);
  await chooser.edges(1);
  await drawer.draw('mouse', 'Green', [0, 0], [0, 50], [0, 100]);
  await chooser.edges(2);
  await drawer.press('Undo');
  await chooser.edges(1);
  await drawer.draw('mouse', 'Red', [80, 0], [80, 50], [80, 100]);
  await drawer.press('Done');
  await chooser.heading('Choose a colour, or who starts');
  await isAccessible(chooser);
  await chooser.press('Move second');
  await drawer.press('Play Red');
  await drawer.cut(2);
  await chooser.cut(1);
  await chooser.heading('You win');
  await drawer.press('New drawing');
  await chooser.press('Agree');
  await chooser.heading('Draw a picture');
  await drawer.go('Gallery');
  await drawer.cards('Your pictures', 1);
});

onServer(
  'a game outlives a reload, a lost reply, a dead network and a killed server',
  async ({ visit, host, problems }) => {
    const { blue, red } = await twoPlayers(visit);
    await red.page.reload();
    await red.heading('Waiting for Blue');

    let sent = 0;
    await blue.page.route('**/live', async (route) => {
      if (!route.request().postData().includes('"cut"') || sent++ > 0) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await blue.cut(3);
    await red.cut(6);
    await blue.target(2);
    assert.equal(sent, 2);

    await red.page.context().setOffline(true);
    await blue.cut(2);
    await red.page.context().setOffline(false);
    const { x, y } = await red.target(5);

    await host.kill();
    await red.page.mouse.click(x, y);
    await lead(red, /cannot be reached/);
    await host.restart();
    await blue.edges(2);
    await blue.cut(1);
    await red.cut(4);
    await red.heading('You win');
    assert.equal(await blue.page.getByLabel('Moves played').getByRole('listitem').count(), 6);
    excuseOutage(problems);
  },
);

onServer('a link that a friend could not reach says so', async ({ visit, host }) => {
  const app = await visit();
  const link = await makeRoom(app);
  await app.shows(app.page.getByRole('note'), /Only this computer can open this link/);
  const command = await app.page.getByLabel('Command').inputValue();
  const { port } = new URL(host.url);
  assert.match(command, RegExp(`^hackenbush serve --address 0.0.0.0 --port ${port} --data \\S+$`));
  assert.match(link, /#room\/\w{8}$/);
  await app.page.goto(`${host.url}#room/00000000`);
  await lead(app, /Nothing here has that code/);
});
