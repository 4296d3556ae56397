// The part of the address after `#`: a view, a page of a lesson or a set, a room or a class, or a
// whole picture.

import { LIVE_PAGES } from './live.js';
import { VIEWS } from './state.js';

/** @import { Player } from '../engine/types.js' */
/** @import { LivePlace } from './live.js' */
/** @import { State, ViewName } from './state.js' */

/** @type {(view: ViewName, lesson: State['lesson']) => string} */
export const addressOf = (view, lesson) =>
  `#${view}${lesson ? `/${lesson.id}/${lesson.page + 1}` : ''}`;

/** It never holds a token. @type {(place: LivePlace) => string} */
export const addressOfLive = ({ page, code, question }) =>
  `#${page}${code && `/${code}`}${question === undefined ? '' : `/${question + 1}`}`;

/** @type {(state: State) => string} */
export const addressOfState = ({ view, lesson, live }) =>
  view === 'live' && live ? addressOfLive(live) : addressOf(view, lesson);

/** Only the teacher's secret link has a token. @type {(hash: string) => (LivePlace & { token?: string }) | null} */
export function liveIn(hash) {
  const [name, typed, rest] = hash.slice(1).split('/');
  const [page, code] = [LIVE_PAGES.find((known) => known === name), typed?.toUpperCase()];
  if (!page) return null;
  if (page === 'join' || !code) return { page: 'join', code: '' };
  if (page === 'teacher') return { page, code, token: rest };
  return { page, code, question: Number(rest) >= 1 ? Number(rest) - 1 : undefined };
}

/**
 * A `picture` leaves the opponent open. The others are games between two people.
 *
 * @type {(link: string, kind: 'picture' | 'game' | `${Player}-to-move`) => string}
 */
export const addressOfLink = (link, kind) => `#${kind}=${link}`;

/** Whether an address on this host leads anywhere for someone else. @type {(hostname: string) => boolean} */
export const isShareable = (hostname) =>
  !/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(hostname);

/** @type {(hash: string) => { link: string, isGame: boolean } | null} */
export function linkIn(hash) {
  const [, kind, link] = /^#(picture|game|(?:blue|red)-to-move)=(.*)$/s.exec(hash) ?? [];
  return kind ? { link, isGame: kind !== 'picture' } : null;
}

/** @type {(hash: string) => Pick<State, 'view' | 'lesson'>} */
export function placeIn(hash) {
  const [name, id, page] = hash.slice(1).split('/');
  const view = VIEWS.find((known) => known === name) ?? 'play';
  const hasPages = view === 'learn' || view === 'teach' || view === 'set';
  return { view, lesson: hasPages && id ? { id, page: (Number(page) || 1) - 1 } : null };
}
