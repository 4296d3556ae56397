// Random actions in two tabs. The test keeps its own account of what must still be there.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { BLANK } from '../../crates/web/static/state/edits.js';
import { redo, undo } from '../../crates/web/static/state/history.js';
import { readBackup, writeBackup } from '../../crates/web/static/state/records.js';
import * as work from '../../crates/web/static/state/work.js';
import { FakeStorage, Tab, grown } from './support/tabs.js';

const SEEDS = 20;
const ACTIONS = 400;

const CLASSIC = { ...BLANK, ...grown(grown(BLANK, 1), 2), title: 'Classic' };

const shapeOf = ({ dots, rules, first }) => `${rules} ${first} ${dots.map(({ y }) => y)}`;
const drawingKey = (picture) => `picture "${picture.title}" ${shapeOf(picture)}`;
const gameKey = (picture, moves) => `game ${shapeOf(picture)}: ${moves.map(({ edge }) => edge)}`;

/** What can be reached from an entry: its drawing, and its game at each move. */
const keysOf = ({ picture }) => [
  drawingKey(picture),
  ...picture.moves.map((_, index) => gameKey(picture, picture.moves.slice(0, index + 1))),
];

function run(seed, counts) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (list) => list[below(list.length)];
  const shared = new FakeStorage();
  const tabs = [new Tab(shared), new Tab(shared)];
  const owed = new Set();
  let [serial, backup] = [10, writeBackup(tabs[0].state)];

  /** To change the picture on the board replaces it on purpose. To leave it for another does not. */
  function alter(tab, change, isMaking = false) {
    const [before, after] = [tab.state.work, change(tab.state)];
    const [old, next] = [before.picture, after.work.picture].map(drawingKey);
    const isDrawing = ({ picture }) => picture.moves.length === 0 && drawingKey(picture) === old;
    const [isSame, isOwn] = [after.work.opened === before.opened, tab.entries.some(isDrawing)];
    const isRenamed = after.work.picture.title !== before.picture.title;
    const wasOwed = isSame && (isOwn || isRenamed) && owed.delete(old) && isOwn;
    // Undoing a first stroke leaves what was never a person's own drawing.
    const isUnmade = change === undo && after.store.size < tab.entries.length;
    if (isMaking || (wasOwed && !isUnmade)) owed.add(next);
    tab.apply(() => after);
  }

  function play(tab) {
    if (tab.picture.edges.length === 0) return;
    const moves = [...tab.picture.moves, { edge: 1 + below(tab.picture.edges.length) }];
    owed.add(gameKey(tab.picture, moves));
    tab.apply(work.setMoves(moves));
  }

  function receive(tab, picture) {
    keysOf({ picture }).forEach(
      (key, at) => (at > 0 || picture.moves.length === 0) && owed.add(key),
    );
    tab.apply(work.receive(picture));
  }

  const withEntry = (act) => (tab) => tab.entries.length > 0 && act(tab, pick(tab.entries));
  const actions = {
    stroke: (tab) => alter(tab, work.edit(grown(tab.picture, serial++)), true),
    rules: (tab) => alter(tab, work.edit({ rules: pick(['normal', 'misere']) })),
    first: (tab) => alter(tab, work.edit({ first: pick(['blue', 'red']) })),
    title: (tab) => alter(tab, work.rename(`Title ${serial++}`), !work.gameOf(tab.state)),
    undo: (tab) => alter(tab, undo),
    undoMuch: (tab) => [1, 2, 3, 4].forEach(() => alter(tab, undo)),
    redo: (tab) => alter(tab, redo),
    move: play,
    moves: (tab) => [1, 2, 3].forEach(() => play(tab)),
    takeBack: (tab) => tab.apply(work.setMoves(tab.picture.moves.slice(0, -1 - below(2)))),
    restart: (tab) => tab.apply(work.restart),
    blank: (tab) => tab.apply(work.open(BLANK)),
    classic: (tab) => tab.apply(work.open(CLASSIC)),
    type: (tab) => receive(tab, { ...BLANK, ...grown(BLANK, serial++) }),
    link: withEntry(
      (tab, { picture }) =>
        picture.edges.length > 0 &&
        receive(tab, work.withMoves(picture, [...picture.moves, { edge: 1 }])),
    ),
    resume: withEntry((tab, entry) => tab.apply(work.resume(entry))),
    remove: withEntry((tab, entry) => {
      keysOf(entry).forEach((key) => owed.delete(key));
      tab.apply(work.remove(entry.id));
    }),
    putBack(tab) {
      for (const entry of work.justRemoved(tab.state).slice(0, 1)) {
        keysOf(entry).forEach((key) => owed.add(key));
        tab.apply(work.putBack(entry));
      }
    },
    hear: (tab) => tab.hear(),
    // The page asks before it lets unsaved work go.
    reload: (tab) => tab.state.isUnsaved || tab.reload(),
    newTab: (tab) => tab.state.isUnsaved || (tabs[tabs.indexOf(tab)] = new Tab(shared)),
    quota: () => shared.limit(below(4) === 0 ? below(300) : Infinity),
    backUp: (tab) => (backup = writeBackup(tab.state)),
    restore: (tab) => tab.apply(work.include(readBackup(backup).entries)),
  };

  const [observer, log] = [new Tab(shared), []];
  for (let count = 0; count < ACTIONS; count++) {
    const [place, name] = [below(2), pick(Object.keys(actions))];
    log.push(`${name} in ${place}`);
    actions[name](tabs[place]);
    if (count % 50 === 0) observer.reload();
    else observer.state = observer.storage.pull(observer.state);
    const warned = tabs.filter(({ state }) => state.isUnsaved);
    const reached = new Set(
      [observer, ...warned].flatMap(({ entries }) => entries.flatMap(keysOf)),
    );
    const lost = [...owed].filter((key) => !reached.has(key));
    assert.deepEqual(lost, [], `lost ${lost} after ${log.slice(-12).join(', ')}`);
    counts.unsaved += warned.length;
  }
  counts.owed += owed.size;
}

test('every picture and game can be reached, unless it was changed or removed on purpose', () => {
  const counts = { owed: 0, unsaved: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) run(seed * 7919, counts);
  assert.ok(counts.owed > 20 * SEEDS && counts.unsaved > 100, JSON.stringify(counts));
});
