// The secret tokens that hold this browser's places in rooms and classes.

/** @import { LivePage } from '../state/live.js' */

/** @typedef {{ page: LivePage, code: string, token: string, title: string, used: number }} Place */

const KEY = 'hackenbush-place/';

/** What the browser's storage refused. It lasts until a reload. @type {Map<string, Place>} */
const unsaved = new Map();

export const freshToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** @type {(page: LivePage, code: string) => string} */
const keyOf = (page, code) => `${KEY}${page === 'projector' ? 'teacher' : page}/${code}`;

/** @type {(key: string) => Place | undefined} */
function read(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** @param {Omit<Place, 'used'>} place */
export function remember({ page, code, token, title }) {
  const [key, place] = [keyOf(page, code), { page, code, token, title, used: Date.now() }];
  try {
    localStorage.setItem(key, JSON.stringify({ version: 1, ...place }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, place);
  }
}

/** @param {Pick<Place, 'page' | 'code'>} place */
export function forget({ page, code }) {
  if (!unsaved.delete(keyOf(page, code))) localStorage.removeItem(keyOf(page, code));
}

/** A new one is saved before it is used, so that no seat is taken and then lost. @type {(page: LivePage, code: string) => string} */
export function tokenFor(page, code) {
  const known = read(keyOf(page, code))?.token;
  if (known) return known;
  const token = freshToken();
  remember({ page, code, token, title: '' });
  return token;
}

/** The places that have been opened, the latest first. @returns {Place[]} */
export function places() {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(KEY) && read(key)) || [])
      .filter(({ title }) => title)
      .sort((a, b) => b.used - a.used);
  } catch {
    return [...unsaved.values()];
  }
}
