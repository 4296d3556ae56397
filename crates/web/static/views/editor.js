// A picture that can be drawn on, for the drawing view and for lessons.

import { looksOf } from '../board/scene.js';
import { button, choice } from '../panels/controls.js';
import { h } from '../dom.js';
import { icon } from '../panels/icons.js';
import { recoloured, withoutEdges } from '../state/edits.js';
import { choose, set } from '../state/state.js';
import { unlessStale } from '../state/work.js';
import { brush } from '../tools/brush.js';
import { mover } from '../tools/mover.js';
import { pen } from '../tools/pen.js';

/** @import { Tool } from '../board/tool.js' */
/** @import { Scene } from '../board/scene.js' */
/** @import { Child } from '../dom.js' */
/** @import { Colour, Picture } from '../engine/types.js' */
/** @import { Change, ToolName } from '../state/state.js' */
/** @import { EditTarget } from '../tools/target.js' */
/** @import { App } from '../view.js' */

/**
 * @typedef {object} EditorOptions
 * @property {Picture} picture It has no moves.
 * @property {string} frame
 * @property {(picture: Picture) => Change} edit
 * @property {Change | null} undo
 * @property {Change | null} redo
 * @property {() => void} [renew] Starts a new picture.
 * @property {Child} [besideRenew]
 * @property {boolean} hasStalks Whether the stalk tool is offered.
 */

const TOOLS = {
  pen: 'Pen',
  stalk: 'Stalk',
  move: 'Move and bend',
  paint: 'Recolour',
  erase: 'Erase',
};
const COLOURS = { blue: 'Blue', red: 'Red', green: 'Green' };

/** @type {Record<ToolName, string>} */
const ADVICE = {
  pen: 'Draw from the ground or from a dot. Each stroke becomes one edge, or a loop.',
  stalk: 'Tap the ground or a dot to plant the stalk, or draw the line that it should follow.',
  move: 'Drag a dot to move it, an edge to bend it, or the paper to look around.',
  paint: 'Tap or swipe edges to give them the chosen colour.',
  erase: 'Tap or swipe edges to rub them out.',
};

/**
 * @param {App} app
 * @param {EditorOptions} editorOptions
 */
export function editor(app, editorOptions) {
  const { state, apply, query } = app;
  const { picture, undo, redo } = editorOptions;
  const { colour } = state.settings;
  const name =
    state.settings.tool === 'stalk' && !editorOptions.hasStalks ? 'pen' : state.settings.tool;
  const tool = toolFor(app, name, editorOptions);
  const stand = query('stand', { picture }, 'editor');
  const shown = state.draft ?? picture;

  // While an answer is on its way, the last one still tells of the edges that are unchanged.
  const known = stand.failure ? undefined : stand.latest;
  const before = known && looksOf(known.given.picture, known.result, 'floating');
  const places = new Map(known?.given.picture.edges.map((edge, index) => [edge, index]));
  const isSameList = known?.given.picture.edges.length === shown.edges.length;
  const looks = looksOf(shown, undefined, 'floating').map((fresh, index) => ({
    ...(before?.[places.get(shown.edges[index]) ?? (isSameList ? index : -1)] ?? fresh),
    mark: [state.aim?.edge, stand.failure?.edge].includes(index + 1)
      ? /** @type {const} */ ('aimed')
      : undefined,
    enabled: !!tool.choose,
  }));

  /** @param {Colour} colour */
  const chooseColour = (colour) => apply(choose({ colour, tool: name === 'paint' ? name : 'pen' }));
  /** @param {Change | null} change */
  const travel = (change) => () => change && apply(change);
  const offered = /** @type {typeof TOOLS} */ (
    Object.fromEntries(
      Object.entries(TOOLS).filter(([tool]) => editorOptions.hasStalks || tool !== 'stalk'),
    )
  );
  /** @type {Scene} */
  const scene = { ...shown, frame: editorOptions.frame, roomy: true, looks, trail: state.trail };
  return {
    stand,
    advice: ADVICE[name],
    page: {
      scene,
      tool,
      dock: h(
        'div.toolbar',
        null,
        choice(
          'Tool',
          offered,
          name,
          (tool) => apply(choose({ tool }), set({ aim: null, trail: null })),
          toolIcon,
        ),
        choice('Colour', COLOURS, colour, chooseColour, swatch),
        h(
          'div.history',
          null,
          button('Undo', travel(undo), { icon: 'undo', kind: 'bare', off: !undo }),
          button('Redo', travel(redo), { icon: 'redo', kind: 'bare', off: !redo }),
          editorOptions.renew && button('New picture', editorOptions.renew, { kind: 'quiet' }),
          editorOptions.besideRenew,
        ),
      ),
      keys: {
        'Control+z': travel(undo),
        'Control+Shift+z': travel(redo),
        'Control+y': travel(redo),
        b: () => chooseColour('blue'),
        r: () => chooseColour('red'),
        g: () => chooseColour('green'),
      },
    },
  };
}

/** @type {(app: App, name: ToolName, editorOptions: EditorOptions) => Tool} */
function toolFor(app, name, { picture, edit }) {
  const { apply, state } = app;
  const { colour, word } = state.settings;
  /** @type {EditTarget} */
  const editTarget = {
    picture,
    apply,
    commit: (changed) => changed !== picture && apply(edit(changed)),
  };
  /** The engine reads the word, and spells out a short one. @param {Picture} planted */
  const plant = (planted) =>
    app.attempt(async () => {
      const spelt = await app.ask('open', { source: { picture: planted } });
      apply(unlessStale(state, edit(spelt.picture)));
    }, 'the stalk');
  switch (name) {
    case 'pen':
      return pen(editTarget, colour);
    case 'stalk':
      return pen({ ...editTarget, commit: plant }, colour, word || ' ');
    case 'move':
      return mover(editTarget);
    case 'paint':
      return brush(editTarget, (touched) => recoloured(picture, touched, colour));
    case 'erase':
      return brush(editTarget, (touched) => withoutEdges(picture, touched));
  }
}

/** @param {ToolName} tool */
const toolIcon = (tool) => icon(tool === 'pen' ? 'draw' : tool);

/** @param {Colour} colour */
function swatch(colour) {
  const d = 'M3 21 21 3';
  const core = colour === 'green' && h('path.core', { d });
  return h(
    'svg.swatch',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    h('path.line', { class: colour, d }),
    core,
  );
}
