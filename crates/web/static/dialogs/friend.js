// Making a room.

import { h } from '../dom.js';
import { PATIENCE_MS, call } from '../live/client.js';
import { freshToken, remember } from '../live/tokens.js';
import { button, choice, row } from '../panels/controls.js';
import { RULE_NAMES } from '../panels/rules.js';
import { titleOf } from '../panels/words.js';
import { BLANK } from '../state/edits.js';
import { enter } from '../state/live.js';
import { set } from '../state/state.js';

/** @import { Player, Rules } from '../engine/types.js' */
/** @import { App, Dialog } from '../view.js' */

/**
 * @typedef {object} RoomForm
 * @property {'picture' | 'draw'} start
 * @property {Player} side
 * @property {Player} first
 * @property {Rules} rules
 * @property {keyof typeof CLOCKS} clock
 */

const STARTS = { picture: 'This picture', draw: 'Draw and choose' };
const SIDES = { blue: 'Blue', red: 'Red' };
const CLOCK_NAMES = { none: 'None', short: '1 min', medium: '3 min + 2 s', long: '10 min' };
const CLOCKS = {
  none: null,
  short: { seconds: 60, increment: 0 },
  medium: { seconds: 180, increment: 2 },
  long: { seconds: 600, increment: 0 },
};

/** @type {(app: App) => Dialog} */
export function friendDialog({ state, apply, attempt }) {
  const inHand = state.work.picture;
  /** @type {RoomForm} */
  const chosen = {
    start: inHand.edges.length > 0 ? 'picture' : 'draw',
    side: state.settings.side,
    first: inHand.first,
    rules: inHand.rules,
    clock: 'none',
    ...state.roomForm,
  };
  const { start, side, first, rules, clock } = chosen;
  /** @param {Partial<RoomForm>} fields */
  const change = (fields) => apply(set({ roomForm: { ...chosen, ...fields } }));
  const isDrawn = start === 'draw';
  const make = () =>
    attempt(async () => {
      const [token, picture] = [freshToken(), { ...(isDrawn ? BLANK : inHand), first, rules }];
      const options = { picture, side: isDrawn ? null : side, clock: CLOCKS[clock] };
      const code = await call({ token }, { 'make-room': options }, PATIENCE_MS.search);
      remember({ page: 'room', code, token, title: titleOf(picture) });
      apply(enter({ page: 'room', code, token }));
    });
  return {
    title: 'Play a friend',
    content: [
      choice('Start from', STARTS, start, (start) => change({ start })),
      isDrawn
        ? h(
            'p.aside',
            null,
            'You draw while your friend watches. Your friend then picks a colour or who starts, and you make the other choice.',
          )
        : row(
            choice('Your colour', SIDES, side, (side) => change({ side })),
            choice('Who starts', SIDES, first, (first) => change({ first })),
          ),
      choice('Rules of the room', RULE_NAMES, rules, (rules) => change({ rules })),
      choice('Clock', CLOCK_NAMES, clock, (clock) => change({ clock })),
      button('Make the room', make, { kind: 'primary' }),
    ],
  };
}
