// Requests about rooms and classes, which only `hackenbush serve` answers.

import { EngineError } from '../engine/client.js';

/** @import { Ask, Version } from './types.js' */

/** @type {Version} */
const VERSION = 1;
const ADDRESS = new URL('../live', import.meta.url);

/** The server waits up to 25 s for news, and a search may take a minute. */
export const PATIENCE_MS = { move: 10_000, news: 35_000, search: 90_000 };

/**
 * Rejects with an `EngineError` if the server refuses. After any other error it may or may not have
 * heard.
 *
 * @param {{ token: string, code?: string, known?: number }} from
 * @param {Ask} ask
 * @param {number} patience
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call({ token, code, known }, ask, patience, signal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener('abort', abort);
  const body = JSON.stringify({ version: VERSION, token, code, known, ask });
  const headers = { 'Content-Type': 'application/json' };
  const line = await fetch(ADDRESS, { method: 'POST', headers, body, signal: controller.signal })
    .then((response) => response.json())
    .catch((cause) => Promise.reject(new Error('the server cannot be reached', { cause })))
    .finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    });
  if ('result' in line) return line.result;
  throw new EngineError(line.error);
}
