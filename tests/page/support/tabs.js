// Tabs of one browser, without the browser.

import { INITIAL } from '../../../crates/web/static/state/state.js';
import { createStorage } from '../../../crates/web/static/state/storage.js';

/** As in a browser, its keys are its properties. */
export class FakeStorage {
  #quota = Infinity;

  /** Leaves room for this many more characters. */
  limit(room) {
    this.#quota = this.#size() + room;
  }

  #size() {
    return Object.entries(this).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const growth = text.length - (this.getItem(key)?.length ?? -key.length);
    if (this.#quota < Infinity && this.#size() + growth > this.#quota) throw new Error('full');
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export class Tab {
  own = new FakeStorage();

  constructor(shared) {
    this.shared = shared;
    this.reload();
  }

  reload() {
    this.storage = createStorage(
      () => this.shared,
      () => this.own,
    );
    this.state = this.storage.load(INITIAL);
  }

  /** Makes changes and saves them, as the page does. */
  apply(...changes) {
    this.state = changes.reduce((state, change) => change(state), this.state);
    if (this.storage.isDue(this.state)) this.state = this.storage.save(this.state);
    return this;
  }

  /** Hears that another tab has saved. */
  hear() {
    return this.apply(this.storage.pull);
  }

  get picture() {
    return this.state.work.picture;
  }

  get entries() {
    return [...this.state.store.values()];
  }
}

/** The fields of `picture` with one more edge, which ends at the height `y`. */
export const grown = ({ dots, edges }, y) => ({
  dots: [...dots, { x: 0, y: 0, ground: true }, { x: 1, y, ground: false }],
  edges: [...edges, { from: dots.length, to: dots.length + 1, colour: 'green' }],
});
