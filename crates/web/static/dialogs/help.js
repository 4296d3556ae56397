// The keys, and what the lines mean.

import { h } from '../dom.js';

/** @import { Dialog } from '../view.js' */

const KEYS = [
  [['Tab'], 'Go to the picture, or on to the next control'],
  [['←', '↑', '→', '↓'], 'Go from edge to edge, or move the pen'],
  [['Enter'], 'Cut, recolour or erase an edge; put the pen down, or lift it'],
  [['N'], 'Take the pen to the next dot'],
  [['B', 'R', 'G'], 'Draw in blue, red or green'],
  [['Esc'], 'Abandon a stroke'],
  [['Ctrl Z'], 'Undo, or take back a move; with Shift, redo'],
  [['+', '−', '0'], 'Zoom in, zoom out, or fit the picture'],
  [['Shift', '←'], 'With any arrow, look around'],
];

/** @type {Dialog} */
export const HELP = {
  title: 'Keys',
  content: h(
    'dl.keys',
    null,
    KEYS.map(([keys, meaning]) => [
      h(
        'dt',
        null,
        [...keys].map((key) => h('kbd', null, key)),
      ),
      h('dd', null, meaning),
    ]),
  ),
};
