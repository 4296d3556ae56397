// Prints what it costs to trace the image that is named. `hackenbush-bench trace speed` runs it.

import { readFileSync } from 'node:fs';
import { App } from './support/app.js';
import { launch } from './support/chromium.js';
import { HOSTS } from './support/hosts.js';

const ROUNDS = 3;

/** The peak resident memory of the largest tab, with its workers. Only Linux tells it. */
async function tabMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peak = ({ id }) => 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`))[1];
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peak));
}

/** From choosing the file to seeing the tracing, on a first visit. */
async function measure(host, file) {
  const browser = await launch();
  try {
    const app = await App.open(await browser.newContext({ serviceWorkers: 'block' }), host.url);
    await app.go('Draw');
    const start = performance.now();
    await app.page.getByLabel('Image to trace').setInputFiles(file);
    await app.board.locator('image').waitFor({ state: 'attached' });
    return { seconds: (performance.now() - start) / 1000, bytes: await tabMemory(browser) };
  } finally {
    await browser.close();
  }
}

for (const [name, start] of Object.entries(HOSTS)) {
  const [host, costs] = [await start('release'), []];
  try {
    while (costs.length < ROUNDS) costs.push(await measure(host, process.argv[2]));
  } finally {
    await host.stop();
  }
  const seconds = Math.min(...costs.map((cost) => cost.seconds)).toFixed(2);
  const megabytes = Math.round(Math.max(...costs.map((cost) => cost.bytes)) / 1e6);
  console.log(`| The app, on the ${name} | ${seconds} s | ${megabytes} MB |`);
}
