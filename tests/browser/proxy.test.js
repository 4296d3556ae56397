// The manual's set-up for a school: Caddy, with TLS, in front of the server. All is on loopback.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { startServer } from './support/hosts.js';
import { makeRoom } from './support/live.js';
import { scenario } from './support/suite.js';

const MANUAL = readFileSync(new URL('../../docs/guides/host.md', import.meta.url), 'utf8');
const NAME = 'school.localhost';

/** Caddy signs this name's certificate itself. It must touch nothing outside its folder. */
const CONTAINED = `{
  admin off
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
}
`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function behindCaddy() {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'caddy-'))];
  const url = `https://${NAME}:${port}/`;
  const server = await startServer('debug', ['--public-url', url]);
  const site = /```caddyfile\n(.*?)```/s
    .exec(MANUAL)[1]
    .replace('play.school.example', `${NAME}:${port}`)
    .replace('127.0.0.1:4225', new URL(server.url).host);
  writeFileSync(join(home, 'Caddyfile'), CONTAINED + site);
  const env = { PATH: process.env.PATH, HOME: home };
  const caddy = spawn('caddy', ['run'], { cwd: home, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(caddy, 'exit');
  const stop = async () => {
    caddy.kill('SIGKILL');
    await Promise.allSettled([ended, server.stop()]);
    rmSync(home, { recursive: true });
  };
  let log = '';
  for await (const line of createInterface(caddy.stderr)) {
    log += `${line}\n`;
    if (!line.includes('certificate obtained successfully')) continue;
    caddy.stderr.resume();
    const ca = readFileSync(join(home, '.local/share/caddy/pki/authorities/local/root.crt'));
    return { url, stop, tls: { host: '127.0.0.1', port, servername: NAME, ca } };
  }
  await stop();
  throw new Error(log);
}

/** Asks what a code is, through the proxy, from one of this machine's own addresses. */
async function find({ url, tls }, code, localAddress, headers) {
  const options = { ...tls, localAddress, method: 'POST', path: '/live' };
  const sent = request({ ...options, headers: { Host: new URL(url).host, ...headers } });
  sent.end(JSON.stringify({ version: 1, token: '0'.repeat(32), code, ask: 'find' }));
  const { result, error } = await json((await once(sent, 'response'))[0]);
  return result?.[0] ?? error.message;
}

scenario(behindCaddy, 'a game is played behind Caddy, over TLS', async ({ visit, host }) => {
  // Caddy says that it has the certificate just before it starts to use it.
  while (!(await find(host, '', '127.0.0.1').catch(() => false))) await setTimeout(100);
  const blue = await visit('', { ignoreHTTPSErrors: true });
  await blue.take('B + R');
  const link = await makeRoom(blue);
  assert.ok(link.startsWith(`${host.url}#room/`), link);
  await blue.page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  const red = await visit(link, { ignoreHTTPSErrors: true });
  await blue.cut(1);
  await red.cut(2);
  await blue.heading('Red wins');

  const code = link.slice(-8);
  const foreign = { Origin: 'https://other.example' };
  assert.match(await find(host, code, '127.0.0.1', foreign), /only its own pages/);
  let reply = '';
  for (let guess = 0; guess < 400 && !reply.startsWith('too many'); guess++)
    reply = await find(host, '00000000', '127.0.0.2', {
      'X-Forwarded-For': `127.0.1.${guess % 250}`,
    });
  assert.match(reply, /too many wrong codes/);
  assert.equal(await find(host, code, '127.0.0.1'), 'room', 'each client has its own limit');
});
