// Line icons on a grid of 24.

import { h } from '../dom.js';

const PATHS = {
  play: 'M8.2 15.5 18 3M15.8 15.5 6 3M3.5 18a3 3 0 1 0 6 0 3 3 0 0 0-6 0m11 0a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
  draw: 'M4 20l1-4.5L16.5 4a2.47 2.47 0 0 1 3.5 3.5L8.5 19zM14.5 6 18 9.5',
  explain: 'M4 6h16M4 12h11M4 18h6m5-1.5 2 2.5 4-5',
  learn: 'M12 6.5C10 5 7 4.5 3 4.5v14c4 0 7 .5 9 2 2-1.5 5-2 9-2v-14c-4 0-7 .5-9 2v14',
  puzzles:
    'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m6.3-2.3C9.3 6.3 14.7 6.3 14.7 9.7c0 2-2.7 1.8-2.7 4M12 17h0',
  gallery: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  teach: 'M3 4h18v12H3zM8 21l2-5m6 5-2-5M7.5 8.5h5M7.5 12h9',
  stalk: 'M4 21h16M12 21v-7m0-2.5V8m0-2.5v-1m0-2h0',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  paint: 'M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3M9 15a3 3 0 0 0 2.5 2.5',
  erase: 'M20 20H8l-4.5-4.5L14.5 4.5 21 11l-9 9M8.5 10.5 15 17',
  undo: 'M8 4 3.5 8.5 8 13M3.5 8.5H15a5.5 5.5 0 0 1 0 11h-5',
  redo: 'M16 4l4.5 4.5L16 13M20.5 8.5H9a5.5 5.5 0 0 0 0 11h5',
  again: 'M4 4v5h5M4.3 9A8.3 8.3 0 1 1 4 14',
  hint: 'M9.5 21h5M9 17.5c0-3.5-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 8z',
  open: 'M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  help: 'M2.5 6h19v12h-19zM6.5 10h0M10.2 10h0M13.8 10h0M17.5 10h0M8 14.5h8',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  close: 'M6 6l12 12M18 6 6 18',
  back: 'M14.5 5 7.5 12l7 7',
  next: 'M9.5 5l7 7-7 7',
  up: 'M5 14.5l7-7 7 7',
  down: 'M5 9.5l7 7 7-7',
  tick: 'M5 12.5l4.5 4.5L19 7',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, h('path', { d: PATHS[name] }));
