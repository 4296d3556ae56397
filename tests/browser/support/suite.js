// Runs tests in Chromium. Any of them fails on an error in the console or a request to another host.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { App } from './app.js';
import { PATIENCE_MS, launch } from './chromium.js';
import { HOSTS } from './hosts.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

/**
 * Defines a test on a host of its own. `body` gets the host and `visit(address, options)`, which
 * opens the app in a fresh context.
 */
export function scenario(start, name, body) {
  test(name, { timeout: 5 * PATIENCE_MS }, async (t) => {
    const host = await start();
    t.after(host.stop);
    const problems = [];
    const visit = async (address = '', { script, ...options } = {}) => {
      const context = await browser.newContext({ ...DESKTOP, ...options });
      t.after(() => context.close());
      context.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
      context.on('weberror', (event) => problems.push(event.error().stack));
      context.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(host.url) && !url.startsWith('blob:')) problems.push(url);
      });
      if (script) await context.addInitScript(script);
      return App.open(context, new URL(address, host.url).href);
    };
    await body({ visit, host, problems }).catch(async (error) => {
      const pages = browser.contexts().flatMap((context) => context.pages());
      const texts = await Promise.all(pages.map((page) => page.innerText('body').catch(String)));
      [...problems, ...texts].forEach((clue) => t.diagnostic(clue.replace(/\s+/g, ' ')));
      throw error;
    });
    assert.deepEqual(problems, []);
  });
}

/** Defines the same test for the server and for the static site. */
export function everywhere(name, body) {
  describe(name, () => Object.entries(HOSTS).forEach(([on, start]) => scenario(start, on, body)));
}

/** Defines a test of the page alone, to which the host makes no difference. */
export const onServer = (name, body) => scenario(HOSTS.server, name, body);
