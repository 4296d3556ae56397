import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { everywhere } from './support/suite.js';

async function holding(visit, text, value, options) {
  const app = await visit('', options);
  await app.take(text);
  await app.value(value);
  return app;
}

everywhere('two people apart play by links, each in a fresh context', async ({ visit }) => {
  const blue = await holding(visit, 'BB + R', '1');
  await blue.go('Play');
  await blue.choose('Opponent', 'By link');
  await blue.cut(2);
  await blue.heading('Red to move');
  assert.equal(await blue.board.locator('.enabled').count(), 0);
  const link = await blue.link();
  assert.match(link, /#red-to-move=/);
  const red = await visit(link);
  await red.heading('Your move, Red');
  await red.board.locator('.gone.last').waitFor({ state: 'attached' });
  await red.edges(2);
  await red.cut(3);
  await blue.page.goto(await red.link());
  await blue.edges(1);
  await blue.cut(1);
  await blue.heading('Blue wins');
});

everywhere('a built-in picture has a short link, and an old game link opens', async ({ visit }) => {
  const link = await (await visit()).link();
  assert.ok(new URL(link).hash.length < 70, link);
  const app = await visit(link.replace('#picture=', '#game='));
  await app.shows(app.page.locator('#banner'), /^Your move, Blue.*send the game/);
});

everywhere('a drawing and its game survive a reload', async ({ visit }) => {
  const app = await holding(visit, 'BRR + RB', '−1/4');
  await app.page.reload();
  await app.value('−1/4');
  await app.go('Play');
  await app.choose('Opponent', 'Two players');
  await app.cut(5);
  await app.page.reload();
  await app.heading('Red to move');
  await app.edges(4);
});

everywhere(
  'bad text, a bad file and a bad link get a message and lose nothing',
  async ({ visit }) => {
    const app = await holding(visit, 'BRR', '1/4');
    const link = await app.link();
    await app.submit('0 a blue\na b bleu');
    await app.alert(/Line 2.*bleu/s);
    const file = {
      name: 'picture.json',
      mimeType: 'text/plain',
      buffer: Buffer.from('{"edges": ['),
    };
    await app.dialog.locator('input[type=file]').setInputFiles(file);
    await app.shows(app.dialog.getByRole('alert'), /^(?!.*bleu)./s);
    await app.press('Close', app.dialog);
    await app.page.goto(link.slice(0, -6));
    await app.alert(/link is damaged/);
    await app.page.goto(link.replace('=1.', '=999.'));
    await app.alert(/newer version/);
    await app.page.reload();
    await app.value('1/4');
  },
);

everywhere('full storage gets a message, and the work goes on', async ({ visit }) => {
  const app = await holding(visit, 'B', '1');
  await app.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.take('BRRRRRRRRR + '.repeat(3) + 'BRRRRRRRRR');
  await app.alert(/storage is full/);
  await app.value('1/128');
  await app.submit('0 a bleu');
  await app.press('Close', app.dialog);
  await app.go('Gallery');
  await app.alert(/storage is full/);
  for (const left of [2, 1]) {
    await (await app.cards('Your pictures', left)).first().locator('+ button').click();
  }
  await app.page.locator('#warning:empty').waitFor({ state: 'attached' });
});

everywhere('names and titles stay text', async ({ visit }) => {
  const markup = '<b>bold</b>';
  const app = await holding(visit, 'BR', '1/2');
  await app.page.getByLabel('Title').fill(markup);
  await app.page.keyboard.press('Enter');
  await app.heading(markup);
  const other = await visit(await app.link());
  await other.go('Draw');
  await other.heading(markup);
});

everywhere('every export downloads, and the SVG and the file open again', async ({ visit }) => {
  const app = await holding(visit, 'BRR', '1/4');
  await app.press('Share');
  const saved = {};
  for (const name of ['SVG', 'PNG', 'TikZ', 'Drawing file']) {
    const [download] = await Promise.all([app.page.waitForEvent('download'), app.press(name)]);
    saved[name] = await readFile(await download.path());
  }
  await app.press('Close', app.dialog);
  assert.equal(saved.PNG.toString('latin1', 1, 4), 'PNG');
  assert.match(String(saved.TikZ), /\\begin\{tikzpicture\}/);
  for (const name of ['SVG', 'Drawing file']) {
    await app.newPicture();
    await app.value('0');
    await app.take(String(saved[name]));
    await app.value('1/4');
  }
});
