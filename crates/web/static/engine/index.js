// The engine, as the page reaches it. Only the static site's page asks for WebAssembly.

import { connect } from './client.js';
import { overHttp } from './http.js';
import { inWorkers } from './workers.js';

export { failureOf } from './client.js';

export const isStatic = !!document.querySelector('meta[name=engine][content=wasm]');

export const ask = connect(isStatic ? inWorkers() : overHttp);
