import assert from 'node:assert/strict';
import { PHONE, everywhere, onServer } from './support/suite.js';

/** A tilted photograph of a blue edge under a black one, whose colour is therefore in doubt. */
async function photograph({ page }) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 450 });
    const pen = canvas.getContext('2d');
    const light = pen.createLinearGradient(0, 0, 600, 200);
    ['#eee8dc', '#b8b4ac'].forEach((colour, at) => light.addColorStop(at, colour));
    pen.fillStyle = light;
    pen.fillRect(0, 0, 600, 450);
    pen.rotate(0.05);
    Object.assign(pen, { lineWidth: 6, fillStyle: '#222' });
    const strokes = [
      ['#222', 'M120 370H520'],
      ['#24c', 'M300 370 320 230'],
      ['#222', 'M320 230Q400 190 390 90'],
    ];
    for (const [colour, path] of strokes) {
      pen.strokeStyle = colour;
      pen.stroke(new Path2D(path));
    }
    pen.fill(new Path2D('M320 219a11 11 0 1 0 .1 0M390 79a11 11 0 1 0 .1 0'));
    return canvas.toDataURL('image/jpeg');
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

const give = (app, name, buffer) =>
  app.page.getByLabel('Image to trace').setInputFiles({ name, mimeType: 'image/jpeg', buffer });

everywhere('a photograph is traced, a doubt settled, and the game won', async ({ visit, host }) => {
  const app = await visit('#draw', { ...PHONE, serviceWorkers: 'block' });
  await app.value(/./);
  assert.ok(!host.sent?.has('engine/images.wasm'));
  await give(app, 'board.jpg', await photograph(app));
  await app.shows(app.page.locator('#banner'), /1 doubt/);
  await app.value(/^(1\/2|½)$/);
  assert.equal(await app.board.locator('.underlay :is(image, .asked)').count(), 2);

  const doubt = app.page.getByRole('group', { name: 'Tracing' });
  await app.press('Red', doubt);
  await app.shows(app.page.locator('#banner'), /A tracing is a guess/);
  await app.press('Undo');
  await app.press('Blue', doubt);
  await app.value('2');
  assert.equal(await app.board.locator('.underlay circle').count(), 0);

  await app.press('Play it');
  await app.rest();
  await app.cut(2);
  await app.heading('You win');

  await app.page.reload();
  await app.go('Draw');
  await app.edges(2);
  assert.equal(await app.board.locator('.underlay').count(), 0);
});

onServer('a dropped image is traced, and a bad one loses nothing', async ({ visit }) => {
  const app = await visit();
  const drop = (bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'board'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  };
  await app.page.evaluate(drop, [...(await photograph(app))]);
  await app.shows(app.page.locator('#banner'), /1 doubt/);

  await give(app, 'phone.heic', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'));
  await app.alert(/HEIC.*as a JPEG/);
  await give(app, 'torn.jpg', (await photograph(app)).subarray(0, 50));
  await app.alert(/damaged/);
  const blank = await app.page.evaluate(() => document.createElement('canvas').toDataURL());
  await give(app, 'blank.png', Buffer.from(blank.split(',')[1], 'base64'));
  await app.alert(/No picture was found/);
  await app.edges(2);
});
