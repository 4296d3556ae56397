// Requests to the engine as WebAssembly. A worker runs one at a time and hears nothing meanwhile,
// so the only way to stop a request is to replace its worker.

/** @import { Transport } from './client.js' */

/**
 * What a worker says: a line of the answer, or that the request is over. A worker that is `spent`
 * must get no other.
 *
 * @typedef {{ line: string } | { spent: boolean, failure?: string }} News
 */

const WORKER = new URL('worker.js', import.meta.url);
const MAX_SEARCHES = 3;

/** Most aborted requests end within this time, which costs less than a new worker. */
const GRACE_MS = 60;

/**
 * Each group of requests has a module of its own, which is fetched at the first of them.
 *
 * @returns {Transport}
 */
export function inWorkers() {
  const groups = {
    pictures: { module: loader('pictures.wasm'), run: crew(1) },
    searches: { module: loader('searches.wasm'), run: crew(MAX_SEARCHES) },
    paper: { module: loader('paper.wasm'), run: crew(1, false) },
    images: { module: loader('images.wasm'), run: crew(1, false) },
  };
  return async (request, options) => {
    const { module, run } = groups[options.group];
    return run({ module: await module(), request }, options);
  };
}

/** @type {(name: string) => () => Promise<WebAssembly.Module>} */
function loader(name) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  return () =>
    (compiled ??= compile(new URL(name, import.meta.url)).catch((cause) => {
      compiled = undefined;
      throw new Error('it could not be loaded, so check your connection', { cause });
    }));
}

/** Streaming would depend on the media type that the site's server sends. @param {URL} address */
async function compile(address) {
  return WebAssembly.compile(await (await fetch(address)).arrayBuffer());
}

/**
 * Up to `size` workers, which take jobs in the order of asking.
 *
 * @param {number} size
 * @param {boolean} [isEager] Whether one is started before the first job.
 * @returns {(job: object, options: Parameters<Transport>[1]) => Promise<void>}
 */
function crew(size, isEager = true) {
  /** @type {Worker[]} */
  const idle = [];
  /** @type {((value?: unknown) => void)[]} */
  const waiting = [];
  let vacancies = size;

  /** A worker whose script did not load is never offered a job. */
  function hire() {
    const worker = new Worker(WORKER);
    worker.onerror = () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1);
    return worker;
  }

  if (isEager) idle.push(hire());
  return async (job, { onLine, signal }) => {
    if (vacancies > 0) vacancies -= 1;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      signal?.throwIfAborted();
      const worker = idle.pop() ?? hire();
      const { spent, failure } = await run(worker, job, onLine, signal);
      if (spent) worker.terminate();
      else idle.push(worker);
      if (failure) throw new Error(failure);
      if (idle.length === 0) idle.push(hire());
    } finally {
      const next = waiting.shift();
      if (next) next();
      else vacancies += 1;
    }
  };
}

/**
 * @param {Worker} worker
 * @param {object} job
 * @param {(line: string) => void} onLine
 * @param {AbortSignal} [signal]
 * @returns {Promise<Extract<News, { spent: boolean }>>}
 */
function run(worker, job, onLine, signal) {
  const over = new AbortController();
  const meanwhile = { signal: over.signal };
  return new Promise((resolve) => {
    /** @param {MessageEvent<News>} event */
    const hear = ({ data }) => ('line' in data ? onLine(data.line) : resolve(data));
    const fail = () => resolve({ spent: true, failure: 'its worker could not be started' });
    const giveUp = () => setTimeout(resolve, GRACE_MS, { spent: true });
    worker.addEventListener('message', hear, meanwhile);
    worker.addEventListener('error', fail, meanwhile);
    signal?.addEventListener('abort', giveUp, meanwhile);
    worker.postMessage(job);
  }).finally(() => over.abort());
}
