// What the engine proves about a picture: in a panel, and as labels on the board.

import { boxOf } from '../geometry/points.js';
import { choose } from '../state/state.js';
import { button, fault, toggle } from './controls.js';
import { h } from '../dom.js';
import { RULES } from './rules.js';
import { HIGHLIGHTED, OUTCOMES, capital, counted, maths, naming } from './words.js';

/** @import { Look, Scene } from '../board/scene.js' */
/** @import { Query } from '../engine/queries.js' */
/** @import { Marked, Part, Picture, Range } from '../engine/types.js' */
/** @import { App } from '../view.js' */
/** @import { Child } from '../dom.js' */

/** More parts than this would only clutter. */
const MAX_PARTS = 12;

/**
 * @param {App} app
 * @param {Picture} picture
 * @param {Scene} scene Which shows the picture.
 * @returns {{ readout: Child, details: Child, scene: Scene }}
 */
export function analysis(app, picture, scene) {
  const { state, apply, query } = app;
  const worth = query('value', { picture });
  const found = isSettled(worth) ? query('parts', { picture }).result : undefined;
  const parts = found && found.length > 1 && found.length <= MAX_PARTS ? found : [];
  const cuts = markedCuts(app, picture);
  const marked = new Map(cuts?.result?.cuts.map((mark) => [mark.cut.edge, mark]));
  const looks = scene.looks.map((look, index) => {
    const mark = marked.get(index + 1);
    return mark && !look.tag ? { height: mark.cut.height, ...look, tag: tagFor(mark) } : look;
  });
  const captions = parts.map((part) => caption(part, picture));
  const values = parts
    .map(({ value }, index) => ({ value, x: captions[index].at.x }))
    .sort((a, b) => a.x - b.x)
    .map(({ value }) => value ?? '?');
  return {
    readout: readout(worth, picture),
    details: [
      worth.result?.remarks.map(({ label, text }) =>
        h('p.aside', null, h('strong', null, `${label} `), maths(text)),
      ),
      worth.result?.braces &&
        h('details', null, h('summary', null, 'Exact form'), h('pre', null, worth.result.braces)),
      parts.length > 0 &&
        h(
          'p.aside',
          null,
          'From the left, the parts are worth ',
          values.map((value, index) => [
            index > 0 && ', ',
            h('span', { class: value.length < 30 && 'whole' }, maths(value)),
          ]),
          '.',
        ),
      !RULES[picture.rules].hasValues &&
        h('p.aside', null, `${RULES[picture.rules].name} play has a winner, but no values.`),
      worth.result?.shortfall && h('p.aside', null, `No exact value: ${worth.result.shortfall}.`),
      searchNews(worth),
      toggle('Mark every cut', state.settings.marks, (marks) => apply(choose({ marks }))),
      state.settings.marks && h('p.aside', null, marksNews(cuts, picture)),
      cuts && searchNews(cuts),
    ],
    scene: {
      ...scene,
      looks,
      captions: state.draft ? [] : captions,
    },
  };
}

/**
 * A picture that used up a whole search is not searched again for its parts and cuts.
 *
 * @type {(worth: Query<'value'>) => boolean}
 */
const isSettled = ({ result, report }) => !!result && !(result.shortfall && report);

/** @type {(app: App, picture: Picture) => Query<'cuts'> | undefined} */
export const markedCuts = ({ state, query }, picture) =>
  state.settings.marks && isSettled(query('value', { picture }))
    ? query('cuts', { picture })
    : undefined;

/** @type {(worth: Query<'value'>, picture: Picture) => Child} */
function readout({ result, report, pending, latest }, { rules }) {
  // For the moment before an answer or any progress, the last answer holds its place.
  const isStale = pending && !report;
  const known = result ?? (isStale ? latest?.result : undefined);
  const bounds = known?.bounds ?? report?.bounds;
  const value = known?.value ?? (bounds ? between(bounds) : RULES[rules].hasValues ? '?' : '');
  const proved = known?.outcome ?? report?.outcome;
  const open = pending ? 'Searching…' : 'The winner is not known';
  const outcome = proved ? OUTCOMES[proved] : known?.drawn ? 'A draw, whoever starts' : open;
  return h(
    'div.readout',
    { class: isStale && 'stale' },
    h(
      'output.value',
      { 'aria-label': 'Value', 'aria-busy': String(pending), class: value.length > 9 && 'long' },
      maths(value),
    ),
    h('output', { 'aria-label': 'Winner', 'aria-busy': String(pending) }, outcome),
  );
}

/** @type {(range: Range) => string} */
function between({ low, high }) {
  const above = low ? `${low.number} ${low.included ? '≤' : '<'} ` : '';
  return `${above}x${high ? ` ${high.included ? '≤' : '<'} ${high.number}` : ''}`;
}

/** @type {(search: Query<'value'> | Query<'cuts'>) => Child} */
function searchNews({ result, failure, report, pending, stop, retry }) {
  if (failure) return fault(naming(failure, HIGHLIGHTED), retry);
  if (result) return null;
  const searched = `${counted(report?.positions ?? 0, 'position')} searched`;
  const action = pending
    ? button('Stop', stop, { key: 'search' })
    : button('Search again', retry, { key: 'search' });
  return (
    report && h('div.search', { class: pending && 'busy' }, h('p.aside', null, searched), action)
  );
}

/** @type {(cuts: Query<'cuts'> | undefined, picture: Picture) => string} */
function marksNews(cuts, { rules }) {
  if (!cuts) return 'Cuts are marked once the picture is solved.';
  const { result, pending } = cuts;
  if (!result) return pending ? 'Trying every cut…' : 'The cuts are not marked.';
  const gaps = result.shortfall ? ` Some are missing: ${result.shortfall}.` : '';
  const values = RULES[rules].hasValues ? 'Each label is the value that the cut leaves. ' : '';
  return `${values}A filled label is a winning cut. Zoom in for any that have no room.${gaps}`;
}

/** @type {(mark: Marked) => Look['tag']} */
function tagFor({ cut, leaves, wins }) {
  const text = cut.height ? `at ${cut.height}` : (leaves ?? (wins.length > 0 ? 'wins' : ''));
  const meaning = [
    leaves && `leaves ${leaves}`,
    wins.length > 0 && `wins for ${wins.map(capital).join(' and ')}${cut.height ? ` ${text}` : ''}`,
  ];
  const tone = wins.length === 0 ? undefined : `filled ${wins.length > 1 ? 'green' : wins[0]}`;
  return text ? { text, tone, meaning: meaning.filter(Boolean).join(', ') } : undefined;
}

/**
 * Under the middle of the part's feet.
 *
 * @type {(part: Part, picture: Picture) => NonNullable<Scene['captions']>[number]}
 */
function caption({ edges, value }, picture) {
  const ends = edges.flatMap((edge) => [picture.edges[edge - 1].from, picture.edges[edge - 1].to]);
  const { left, right } = boxOf(ends.map((end) => picture.dots[end]).filter((dot) => dot.ground));
  return { at: { x: (left + right) / 2, y: 0 }, text: value && value.length <= 16 ? value : '…' };
}
