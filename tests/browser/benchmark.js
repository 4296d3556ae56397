// Prints the app's speed as a table. `docs/reference/speed.md` has the method.

import { App } from './support/app.js';
import { launch } from './support/chromium.js';
import { HOSTS, firstScreen, siteSize, startSite } from './support/hosts.js';
import { HARD, blueRed, green, grid } from './support/pictures.js';

const STROKES = 9;
const SOLVING_MS = 5000;
const DRAG_MOVES = 240;
const MOUSE_GAP_MS = 8;

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The longest time for which the page's thread could not run a timer. */
async function longestBlock(app) {
  await app.take(HARD);
  await app.page.getByRole('button', { name: 'Stop' }).waitFor();
  return app.page.evaluate(async (length) => {
    let longest = 0;
    for (const end = performance.now() + length; performance.now() < end;) {
      const before = performance.now();
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - before);
    }
    return longest;
  }, SOLVING_MS);
}

/** Resolves, in the page, with the time from the next stroke's end to the frame after its value. */
function timeNextStroke(count) {
  const isAnswered = () =>
    document.querySelectorAll('#board [data-edge]').length === count &&
    document.querySelector('output[aria-label=Value][aria-busy=false]');
  window.timed = new Promise((resolve) => {
    const watch = async ({ timeStamp }) => {
      while (!isAnswered()) await new Promise(requestAnimationFrame);
      setTimeout(() => resolve(performance.now() - timeStamp));
    };
    addEventListener('pointerup', watch, { once: true });
  });
}

/** Each stroke completes the picture, by doubling another edge, so it passes no third dot. */
async function strokeToValue(app, count, width, colourOf) {
  await app.take(grid(count - 1, width, colourOf));
  await app.value(/./);
  await app.choose('Colour', colourOf === green ? 'Green' : 'Blue');
  const times = [];
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const ends = [await app.along(count - 1 - stroke, 0), await app.along(count - 1 - stroke, 1)];
    await app.page.evaluate(timeNextStroke, count);
    await app.stroke('mouse', ends);
    await app.edges(count);
    times.push(await app.page.evaluate(() => window.timed));
    await app.press('Undo');
    await app.edges(count - 1);
    await app.value(/./);
  }
  return median(times);
}

/** Counts only the frames in which the board changed. */
async function dragRate(app, grip) {
  await app.take(grid(1000, 25, green));
  await app.edges(1000);
  await app.value(/./);
  await app.choose('Tool', 'Move and bend');
  const { x, y } = await grip(app);
  await app.page.evaluate(() => {
    const times = (window.changes = []);
    const everything = { subtree: true, attributes: true };
    const paper = document.querySelector('#board svg');
    const observer = new MutationObserver(() => times.push(document.timeline.currentTime));
    const options = { once: true };
    addEventListener('pointerdown', () => observer.observe(paper, everything), options);
    addEventListener('pointerup', () => observer.disconnect(), options);
  });
  const path = Array.from({ length: DRAG_MOVES }, (_, step) => ({
    x: x + step / 2,
    y: y - step / 6,
  }));
  await app.stroke('mouse', path, MOUSE_GAP_MS);
  const frames = await app.page.evaluate(() => [...new Set(window.changes)]);
  return (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
}

/** At the top, because within the grid it would snap to other dots and stand still. */
const aDot = (app) => app.along(999, 1);
const thePaper = async (app) => (await app.ruler())([0, -35]);

const TIME = { unit: 'ms', target: 'under 100 ms', isMet: (time) => time < 100 };
const RATE = { unit: 'frames/s', target: '30 frames/s', isMet: (rate) => rate >= 30 };
const MEASURES = [
  ['Longest block of the page while solving', TIME, longestBlock],
  ['Stroke to value, 60 green edges', TIME, (app) => strokeToValue(app, 60, 6, green)],
  ['Stroke to value, 20 blue and red edges', TIME, (app) => strokeToValue(app, 20, 4, blueRed)],
  ['Dragging a dot among 1,000 edges', RATE, (app) => dragRate(app, aDot)],
  ['Dragging the view of 1,000 edges', RATE, (app) => dragRate(app, thePaper)],
];

async function measureOn(browser, start, measure) {
  const host = await start('release');
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  try {
    return await measure(await App.open(context, host.url));
  } finally {
    await context.close();
    await host.stop();
  }
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const verdict = (isMet) => (isMet ? 'yes' : 'no');

const browser = await launch();
printRow('Measure', 'Server', 'Static site', 'Target', 'Met');
console.log('|---|--:|--:|---|---|');
for (const [name, { unit, target, isMet }, measure] of MEASURES) {
  const figures = [];
  for (const start of Object.values(HOSTS)) figures.push(await measureOn(browser, start, measure));
  const cells = figures.map((figure) => `${Math.round(figure)} ${unit}`);
  printRow(name, ...cells, target, verdict(figures.every(isMet)));
}
const site = await startSite();
const visit = await App.open(await browser.newContext({ serviceWorkers: 'block' }), site.url);
const size = Math.ceil((await firstScreen(visit, site)).size / 1000);
printRow('First screen, with gzip', '–', `${size} kB`, 'under 1 MB', verdict(size < 1000));
printRow('Whole site, with gzip', '–', `${Math.ceil(siteSize() / 1000)} kB`, '', '');
site.stop();
await browser.close();
