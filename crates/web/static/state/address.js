// The part of the address after `#`: a view, a page of a lesson or a set, or a whole picture.

import { VIEWS } from './state.js';

/** @import { State, ViewName } from './state.js' */

/** @type {(view: ViewName, lesson: State['lesson']) => string} */
export const addressOf = (view, lesson) =>
  `#${view}${lesson ? `/${lesson.id}/${lesson.page + 1}` : ''}`;

/**
 * A `game` is between two people, and a `picture` leaves the opponent open.
 *
 * @type {(link: string, isGame: boolean) => string}
 */
export const addressOfLink = (link, isGame) => `#${isGame ? 'game' : 'picture'}=${link}`;

/** Whether an address on this host leads anywhere for someone else. @type {(hostname: string) => boolean} */
export const isShareable = (hostname) =>
  !/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(hostname);

/** @type {(hash: string) => { link: string, isGame: boolean } | null} */
export function linkIn(hash) {
  const [, kind, link] = /^#(game|picture)=(.*)$/s.exec(hash) ?? [];
  return kind ? { link, isGame: kind === 'game' } : null;
}

/** @type {(hash: string) => Pick<State, 'view' | 'lesson'>} */
export function placeIn(hash) {
  const [name, id, page] = hash.slice(1).split('/');
  const view = VIEWS.find((known) => known === name) ?? 'play';
  const hasPages = view === 'learn' || view === 'teach' || view === 'set';
  return { view, lesson: hasPages && id ? { id, page: (Number(page) || 1) - 1 } : null };
}
