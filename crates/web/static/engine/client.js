// The page's one way to the engine, wherever that runs.

/** @import { Asks, Failure, Report, Version } from './types.js' */

/** @typedef {Asks[keyof Asks]['group']} Group */

/**
 * Carries one request to the engine, and gives `onLine` each line of the answer. It resolves after
 * the last line, and rejects if the engine cannot be reached or `signal` aborts. A request about
 * `pictures` must not wait behind the `searches`.
 *
 * @typedef {(request: string, options: {
 *   onLine: (line: string) => void, group: Group, signal?: AbortSignal,
 * }) => Promise<void>} Transport
 */

/**
 * @typedef {<Name extends keyof Asks>(
 *   name: Name,
 *   given: Asks[Name]['with'],
 *   options?: { signal?: AbortSignal, onProgress?: (report: Report) => void },
 * ) => Promise<Asks[Name]['result']>} Ask
 */

/** @type {Version} */
const VERSION = 1;

/** @type {{ [Name in keyof Asks]: Asks[Name]['group'] }} */
const GROUPS = {
  stand: 'pictures',
  heights: 'pictures',
  course: 'pictures',
  daily: 'pictures',
  open: 'pictures',
  link: 'pictures',
  export: 'pictures',
  gallery: 'pictures',
  openSet: 'pictures',
  linkSet: 'pictures',
  value: 'searches',
  parts: 'searches',
  cuts: 'searches',
  explain: 'searches',
  reply: 'searches',
  hint: 'searches',
  review: 'searches',
  puzzle: 'searches',
  check: 'searches',
  vet: 'searches',
  questions: 'searches',
  mark: 'searches',
  defend: 'searches',
  worksheet: 'paper',
  trace: 'images',
};

/** A request that has no result. */
export class EngineError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/**
 * What to tell a person about anything that was thrown.
 *
 * @param {unknown} error
 * @returns {Failure}
 */
export function failureOf(error) {
  if (error instanceof EngineError) return error.failure;
  return hostFailure(error instanceof Error ? error.message : String(error), null);
}

/**
 * @param {Transport} transport
 * @returns {Ask} It rejects with an `EngineError`, or with the signal's reason once that aborts.
 */
export function connect(transport) {
  return async (name, given, { signal, onProgress } = {}) => {
    /** @type {{ result?: any, error?: Failure }} */
    let last = {};
    /** @param {string} text */
    const onLine = (text) => {
      const line = JSON.parse(text);
      if (!('progress' in line)) last = line;
      else if (!signal?.aborted) onProgress?.(line.progress);
    };
    const request = JSON.stringify({ version: VERSION, ask: name, with: given });
    try {
      await transport(request, { onLine, signal, group: GROUPS[name] });
    } catch (error) {
      last = { error: hostFailure('the engine cannot be reached', failureOf(error).message) };
    }
    signal?.throwIfAborted();
    if ('result' in last) return last.result;
    throw new EngineError(last.error ?? hostFailure('the engine stopped without an answer', null));
  };
}

/**
 * @param {string} message
 * @param {string | null} help
 * @returns {Failure}
 */
function hostFailure(message, help) {
  return { kind: 'host', message, help, place: null, edge: null };
}
