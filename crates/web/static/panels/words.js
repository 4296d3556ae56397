// The wording that several views share.

import { h } from '../dom.js';

/** @import { Failure, Move, Outcome, Player } from '../engine/types.js' */
/** @import { Child } from '../dom.js' */

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export { other } from '../state/state.js';

/** @type {(player: Player) => Child} */
export const playerName = (player) => h('span.player', { class: player }, capital(player));

/** @type {(time: number) => string} */
export const dateOf = (time) =>
  new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });

/** @type {(work: { title: string }) => string} */
export const titleOf = ({ title }) => title.trim() || 'Untitled';

/** @type {(move: Move) => string} */
export const atHeight = ({ height }) => (height ? ` at height ${height}` : '');

/** For screen readers, which hear each edge's number. @type {(move: Move) => string} */
export const moveName = (move) => `edge ${move.edge}${atHeight(move)}`;

export const HIGHLIGHTED = 'the highlighted edge';

/** The board shows no numbers, so an edge needs a name. @type {(failure: Failure, name?: string) => Failure} */
export const naming = (failure, name) =>
  name ? { ...failure, message: failure.message.replace(/\bedge \d+/g, name) } : failure;

/** @type {Record<Outcome, string>} */
export const OUTCOMES = {
  blue: 'Blue wins, whoever starts',
  red: 'Red wins, whoever starts',
  first: 'Whoever moves first wins',
  second: 'Whoever moves second wins',
};

export const DIFFICULTIES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
export const PALETTES = { green: 'Green', 'blue-red': 'Blue and red', mixed: 'All three' };
export const TOPICS = { stalks: 'Stalks', trees: 'Trees', loops: 'Loops', cycles: 'Cycles' };

/** @type {(failure: Failure) => string} */
export function failureText({ message, help }) {
  return [message, help]
    .flatMap((part) => (part ? [capital(part).replace(/[^?.]$/, '$&.')] : []))
    .join(' ');
}

/** A value, with its stars lowered to where print has them. @type {(text: string) => Child} */
export function maths(text) {
  return h(
    'span.maths',
    null,
    text.split(/(\*)/).map((piece) => (piece === '*' ? h('span.star', null, piece) : piece)),
  );
}

/**
 * Text in which `backticks` hold values or input, and [brackets] a new term.
 *
 * @type {(text: string) => Child}
 */
export function prose(text) {
  return text.split(/(`[^`]+`|\[[\p{L} -]+\])/u).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece.startsWith('`') ? maths(piece.slice(1, -1)) : h('dfn', null, piece.slice(1, -1));
  });
}
