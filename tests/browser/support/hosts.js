// The two ways to run the app. Each starts on a free port and gives `{ url, stop }`.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const TARGET = fileURLToPath(new URL('../../../target', import.meta.url));
const BASE = '/some/base/';
const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

export const command = (profile = 'debug') =>
  process.env.HACKENBUSH ?? join(TARGET, profile, 'hackenbush');

/** A test may `kill` the server, and `restart` it on the same port and data with other flags. */
export async function startServer(profile, flags = []) {
  const options = { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] };
  const data = mkdtempSync(join(tmpdir(), 'hackenbush-'));
  let child, ended;
  async function start(port, flags) {
    const usual = ['serve', '--port', port, '--time-limit', '600', '--data', data];
    child = spawn(command(profile), [...usual, ...flags], options);
    await once(child, 'spawn');
    ended = once(child, 'exit');
    for await (const line of createInterface(child.stdout)) return /http:\S+/.exec(line)[0];
    throw new Error('the server gave no address');
  }
  const kill = () => {
    child.kill('SIGKILL');
    return ended;
  };
  const url = await start('0', flags);
  const restart = (...flags) => start(new URL(url).port, flags);
  const stop = () => kill().then(() => rmSync(data, { recursive: true, force: true }));
  return { url, stop, kill, restart };
}

/** What `scripts/site` built, by name. */
function siteFiles() {
  const folder = join(TARGET, 'site');
  const names = readdirSync(folder, { recursive: true });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** What a site has sent by the time that a first visit can cut, and its size with gzip. */
export async function firstScreen({ page }, { files, sent }) {
  await page.locator('#board .enabled').first().waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
  const names = [...sent];
  return { names, size: names.reduce((sum, name) => sum + gzipSync(files.get(name)).length, 0) };
}

export const siteSize = () =>
  [...siteFiles().values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);

/** A plain file server that knows nothing of the app. A test may change its `files`. */
export async function startSite() {
  const [files, sent] = [siteFiles(), new Set()];
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    const name = path.slice(BASE.length) || 'index.html';
    if (!path.startsWith(BASE) || !files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
    sent.add(name);
    response.end(files.get(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, files, sent, stop };
}

export const HOSTS = { server: startServer, 'static site': startSite };
