import assert from 'node:assert/strict';
import axe from 'axe-core';
import { findings } from './support/findings.js';
import { DESKTOP, PHONE, everywhere } from './support/suite.js';

/** How to come to each screen from the one before it, and what shows that it has loaded. */
const TOUR = {
  play: [() => {}, '#board .enabled'],
  draw: [(app) => app.go('Draw'), 'output[aria-busy=false]'],
  explain: [(app) => app.go('Explain'), '.steps'],
  course: [(app) => app.go('Learn'), '.card'],
  lesson: [(app) => app.page.locator('.card').first().click(), '#board .enabled'],
  puzzles: [(app) => app.go('Puzzles'), '[data-view=puzzles] #board [data-edge]'],
  gallery: [(app) => app.go('Gallery'), '.card'],
  teach: [(app) => app.go('Teach'), '#set-file'],
  set: [(app) => app.press('New set').then(() => app.press('Generated picture')), '.preview svg'],
  question: [(app) => app.press('Try it as a pupil'), '[data-view=learn] #board .enabled'],
  share: [(app) => app.press('Share'), 'dialog input'],
  refusal: [(app) => app.press('Close').then(() => app.submit('0 a bleu')), 'dialog .fault'],
};

const SCREENS = {
  'a light desktop': DESKTOP,
  'a dark phone': { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  everywhere(`every view fits ${name}, and axe finds nothing serious`, async ({ visit }) => {
    const app = await visit('', { ...screen, script: axe.source });
    const found = [];
    for (const [place, [arrive, sign]] of Object.entries(TOUR)) {
      await arrive(app);
      await app.page.locator(sign).first().waitFor({ state: 'attached' });
      found.push(...(await findings(app)).map((finding) => `${place}: ${finding}`));
    }
    assert.deepEqual(found, []);
  });
}
