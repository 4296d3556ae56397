// What is particular to each way of running.

import assert from 'node:assert/strict';
import { firstScreen, startServer, startSite } from './support/hosts.js';
import { everywhere, scenario } from './support/suite.js';

const isStored = (app) => app.page.waitForFunction(() => navigator.serviceWorker.controller);

function replace(files, name, pattern, text) {
  assert.match(String(files.get(name)), pattern);
  files.set(name, String(files.get(name)).replace(pattern, text));
}

scenario(startSite, 'the first screen comes in under 1 MB with gzip', async ({ visit, host }) => {
  const { size, names } = await firstScreen(await visit('', { serviceWorkers: 'block' }), host);
  assert.ok(
    names.includes('engine/pictures.wasm') && size < 1_000_000,
    `${size} bytes in ${names}`,
  );
});

everywhere('a browser that is too old is told so', async ({ visit }) => {
  const app = await visit();
  await app.page.addInitScript(() => (CSS.supports = (test) => test !== 'selector(&)'));
  await app.page.reload();
  await app.shows(app.page.locator('body'), /^This browser is too old.*Safari 16.5/);
});

everywhere(
  'the policy stops a script that is written into the page',
  async ({ visit, problems }) => {
    const { page } = await visit();
    const [, hasRun] = await Promise.all([
      page.waitForEvent('console', (line) => /Content Security Policy/.test(line.text())),
      page.evaluate(() => {
        const text = 'window.hasRun = true';
        document.head.append(Object.assign(document.createElement('script'), { text }));
        return 'hasRun' in window;
      }),
    ]);
    assert.equal(hasRun, false);
    assert.equal(problems.splice(0).length, 1);
  },
);

scenario(startSite, 'the site works offline after one visit', async ({ visit, host }) => {
  const app = await visit();
  await isStored(app);
  host.stop();
  await app.page.goto(`${host.url}index.html?from=school`);
  await app.take('BRR');
  await app.value('1/4');
});

scenario(startSite, 'a new release replaces the stored one', async ({ visit, host }) => {
  const app = await visit();
  await isStored(app);
  await app.page.evaluate(() => caches.open('another site'));
  replace(host.files, 'index.html', /<body/, '<body id="new"');
  replace(host.files, 'service-worker.js', /version: '\d+'/, "version: 'new'");
  await app.page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
    await (await serviceWorker.ready).update();
    await changed;
  });
  await app.page.reload();
  await app.page.locator('body#new h1').waitFor();
  const names = await app.page.evaluate(() => caches.keys());
  assert.deepEqual(names, ['another site', `hackenbush ${host.url} new`]);
});

scenario(startSite, 'the site recovers from a trap in its engine', async ({ visit, host }) => {
  // Room for 4 GiB cannot be had, so the engine really traps.
  const length = "data.request.includes('misere') ? -1 : request.length";
  replace(host.files, 'engine/worker.js', /respond\(request\.length\)/, `respond(${length})`);
  const app = await visit();
  await app.take('BRR');
  await app.choose('Rules', 'Misère');
  await app.alert(/broke down/);
  await app.take('BR');
  await app.value('1/2');
});

scenario(startServer, 'a server that has stopped is named', async ({ visit, host, problems }) => {
  const app = await visit();
  await app.take('BRR');
  await app.value('1/4');
  await host.stop();
  await app.submit('BR');
  await app.alert(/hackenbush serve.* is still running/);
  await app.edges(3);
  const others = problems.splice(0).filter((problem) => !problem.includes('net::ERR_'));
  assert.deepEqual(others, []);
});
