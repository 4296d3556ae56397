// Runs the engine, one request at a time. `engine/workers.js` sends the requests, and
// `crates/wasm/src/lib.rs` calls the functions that are lent here.

/** @typedef {{ memory: WebAssembly.Memory, respond: (length: number) => void }} Engine */

/** Memory never shrinks, so a worker that has outgrown this makes way for a new one. */
const MAX_IDLE_BYTES = 64 << 20;

/** @type {Engine} */
let engine;
let request = new Uint8Array();

/** @type {(start: number, length: number) => Uint8Array} */
const bytesAt = (start, length) => new Uint8Array(engine.memory.buffer, start >>> 0, length);

const worker = {
  milliseconds: () => performance.now(),
  /** @param {number} start */
  take_request: (start) => bytesAt(start, request.length).set(request),
  /** @type {(start: number, length: number) => void} */
  give_line: (start, length) =>
    postMessage({ line: new TextDecoder().decode(bytesAt(start, length)) }),
};

/** @param {MessageEvent<{ module: WebAssembly.Module, request: string }>} event */
self.onmessage = async ({ data }) => {
  try {
    engine ??= /** @type {Engine} */ (
      (await WebAssembly.instantiate(data.module, { worker })).exports
    );
    request = new TextEncoder().encode(data.request);
    engine.respond(request.length);
    postMessage({ spent: engine.memory.buffer.byteLength > MAX_IDLE_BYTES });
  } catch {
    // After a trap, nothing in the engine's memory can be trusted.
    postMessage({ spent: true, failure: 'it broke down, perhaps for want of memory' });
  }
};
