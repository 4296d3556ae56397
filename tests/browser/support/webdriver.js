// Firefox and WebKit, through the W3C's WebDriver protocol.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { PATIENCE_MS } from './chromium.js';

const POLL_MS = 50;

/** Each starts a driver on a port, and gives the capabilities to ask it for. */
export const BROWSERS = {
  async Firefox(start, port) {
    await start('geckodriver', ['--port', port, '--websocket-port', '0']);
    return { 'moz:firefoxOptions': { args: ['-headless'] } };
  },
  async WebKit(start, port) {
    const screen = await start('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24']);
    const [display] = await once(screen.stdout, 'data');
    await start('WebKitWebDriver', [`--port=${port}`], { DISPLAY: `:${String(display).trim()}` });
    return {};
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** Tries until `attempt` gives something, and otherwise fails as it last did. */
export async function until(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await setTimeout(POLL_MS)) {
    try {
      const result = await attempt();
      assert.ok(result, `never true: ${attempt}`);
      return result;
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Gives `send(path, body)`, for the commands of one session, which ends with the test `t`. */
export async function startSession(t, browser) {
  const [port, children] = [await freePort(), []];
  let session = '';
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path} ${JSON.stringify(body)}: ${value.message || value.error}`);
    return value;
  }
  t.after(async () => {
    if (session) await call(session, undefined, 'DELETE').catch(() => {});
    children.forEach((child) => child.kill());
  });
  const capabilities = await browser(async (command, options, env) => {
    const child = spawn(command, options, {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.unshift(child);
    child.stdout.resume();
    await once(child, 'spawn');
    return child;
  }, port);
  await until(() => call('/status'));
  session = `/session/${(await call('/session', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  await call(`${session}/window/rect`, { width: 1280, height: 900 });
  return (path, body) => call(session + path, body);
}
