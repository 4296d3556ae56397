// Draw, with the value worked out after every stroke.

import { analysis } from '../panels/analysis.js';
import { button, field, row, section } from '../panels/controls.js';
import { h } from '../dom.js';
import { rulesChoice } from '../panels/rules.js';
import { traceButton, tracingParts } from '../panels/tracing.js';
import { counted } from '../panels/words.js';
import { BLANK } from '../state/edits.js';
import { redo, undo } from '../state/history.js';
import { choose, go } from '../state/state.js';
import { edit, open, rename } from '../state/work.js';
import { editor } from './editor.js';

/** @import { Child } from '../dom.js' */
/** @import { App, View } from '../view.js' */

/** @typedef {Event & { target: HTMLInputElement }} Typing */

const WORDS = ['B^w', 'B R^w', '(BR)^w', 'G^w', 'G^1000000', 'BRRB', 'R*w'];

/** @type {View} */
export function draw(app) {
  const { state, apply } = app;
  const { past, future, work } = state;
  const { title } = work.picture;
  // Without its title, so that typing one does not start a search afresh.
  const picture = { ...work.picture, title: '', moves: [] };
  const { stand, advice, page } = editor(app, {
    picture,
    frame: `draw ${work.opened}`,
    edit: ({ dots, edges }) => edit({ dots, edges }),
    undo: past.length > 0 ? undo : null,
    redo: future.length > 0 ? redo : null,
    renew: () => apply(open(BLANK), choose({ tool: 'pen' })),
    besideRenew: traceButton(app),
    hasStalks: true,
  });
  const { readout, details, scene } = analysis(app, picture, page.scene);
  const { lead, answers, dismissal, underlay } = tracingParts(app);
  const count = picture.edges.length;
  const floating = count - (stand.result?.standing.length ?? count);
  const census = `${counted(count, 'edge')}${floating > 0 ? `, ${floating} of them cut off from the ground` : ''}`;
  return {
    ...page,
    scene: { ...scene, underlay },
    dock: [answers, page.dock, dismissal],
    heading: title.trim() || 'Your picture',
    lead: lead ?? advice,
    corner: readout,
    news: census,
    panel: [
      state.settings.tool === 'stalk' && stalkWord(app),
      section(
        'Analysis',
        h('p', null, `${census}.`),
        details,
        row(
          button('Play it', () => apply(go('play')), { icon: 'play', off: count === 0 }),
          button('Explain it', () => apply(go('explain')), { icon: 'explain', off: count === 0 }),
        ),
      ),
      section(
        'Picture',
        field('Title', {
          value: title,
          maxlength: 80,
          oninput: (/** @type {Typing} */ { target }) => apply(rename(target.value)),
        }),
        rulesChoice(app),
      ),
    ],
  };
}

/** @type {(app: App) => Child} */
function stalkWord({ state, apply }) {
  /** @param {string} word */
  const use = (word) => apply(choose({ word }));
  return section(
    'Stalk',
    field('Stalk word', {
      value: state.settings.word,
      oninput: (/** @type {Typing} */ { target }) => use(target.value),
    }),
    h(
      'div.chips',
      null,
      WORDS.map((word) => button(word, () => use(word))),
    ),
    h(
      'p.aside',
      null,
      'The letters B, R and G are read upward. A power repeats, and w is ω, the first infinity. B*w is infinitely many twigs.',
    ),
  );
}
