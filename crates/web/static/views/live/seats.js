// The two players of a room: their colours and their clocks.

import { h } from '../../dom.js';
import { playerName } from '../../panels/words.js';

/** @import { Child } from '../../dom.js' */
/** @import { Player } from '../../engine/types.js' */
/** @import { Seat } from '../../live/types.js' */
/** @import { Room } from '../../state/live.js' */
/** @import { Timer } from '../../view.js' */

/** @type {Seat[]} */
const SEATS = ['host', 'guest'];

/** @type {(room: Room, seat: Seat) => Player} */
export const colourOf = ({ blue }, seat) => (seat === blue ? 'blue' : 'red');

/**
 * The clocks count down here, but only the server calls time.
 *
 * @type {(room: Room) => { faces: Child, timer: Timer | undefined } | undefined}
 */
export function clocksOf(room) {
  const { clocks, running, heard } = room;
  if (!clocks) return undefined;
  const now = performance.now();
  /** @param {Seat} seat */
  const left = (seat) =>
    Math.max(0, clocks[SEATS.indexOf(seat)] - (seat === running ? now - heard : 0));
  const faces = (room.blue === 'host' ? SEATS : SEATS.toReversed()).map((seat) => {
    const seconds = Math.ceil(left(seat) / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    const props = { role: 'timer', class: seat === running && 'running' };
    return h('p', props, playerName(colourOf(room, seat)), ` ${time}`);
  });
  return {
    faces: h('div.clocks', null, faces),
    timer: running
      ? { key: `${now}`, delay: left(running) % 1000 || 1000, change: (state) => state }
      : undefined,
  };
}
