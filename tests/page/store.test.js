// The store, its history and its storage, case by case.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { isShareable } from '../../crates/web/static/state/address.js';
import { BLANK } from '../../crates/web/static/state/edits.js';
import { redo, undo } from '../../crates/web/static/state/history.js';
import { readBackup, writeBackup } from '../../crates/web/static/state/records.js';
import { set, solve } from '../../crates/web/static/state/state.js';
import * as work from '../../crates/web/static/state/work.js';
import { FakeStorage, Tab, grown } from './support/tabs.js';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const holding = (items) => Object.assign(new FakeStorage(), items);

const stroke = (state) =>
  work.edit(grown(state.work.picture, state.work.picture.dots.length))(state);
const cut = (...edges) => work.setMoves(edges.map((edge) => ({ edge })));
const drawn = () => new Tab(new FakeStorage()).apply(stroke, stroke, stroke);

/** Each entry, as its number of edges and its moves. */
const contents = ({ entries }) =>
  entries
    .map(({ picture }) => `${picture.edges.length}:${picture.moves.map(({ edge }) => edge)}`)
    .sort();

test('undoing the opening of a picture leaves it in the gallery', () => {
  const tab = drawn().apply(work.open(BLANK));
  tab.apply(work.resume(tab.entries[0]), undo);
  assert.deepEqual([tab.picture, contents(tab)], [BLANK, ['3:']]);
});

test('an edit keeps the game, and undo goes back to it', () => {
  const tab = drawn().apply(cut(1, 2), stroke);
  assert.deepEqual(contents(tab), ['3:1,2', '4:']);
  assert.equal(tab.apply(undo).picture.moves.length, 2);
  assert.deepEqual(contents(tab), ['3:', '3:1,2']);
  assert.equal(tab.apply(redo).picture.edges.length, 4);
});

test('a game is one entry until its moves take another line', () => {
  const tab = drawn().apply(cut(1), cut(1, 2), cut(1), cut(1, 2), cut(1, 2, 3));
  assert.deepEqual(contents(tab), ['3:', '3:1,2,3']);
  assert.deepEqual(contents(tab.apply(cut(1), cut(1, 3))), ['3:', '3:1,2,3', '3:1,3']);
});

test('the working of a puzzle takes neither its game nor the game in hand', () => {
  const puzzle = { ...BLANK, ...grown(BLANK, 9) };
  const tries = [work.withMoves(puzzle, [{ edge: 1 }])];
  const tab = drawn().apply(cut(2), set({ tries }), work.open(puzzle));
  assert.deepEqual(contents(tab), ['1:1', '3:', '3:2']);
});

test('a title is one step, and names the game too', () => {
  const tab = drawn().apply(cut(1), work.rename('A'), work.rename('Ab'));
  const titles = () => tab.entries.map(({ picture }) => picture.title);
  assert.deepEqual([titles(), tab.picture.moves.length], [['Ab', 'Ab'], 1]);
  tab.apply(undo);
  assert.deepEqual(titles(), ['', '']);
});

test('two tabs share a drawing, and keep their own games', () => {
  const first = drawn();
  const second = new Tab(first.shared).apply(stroke);
  first.hear().apply(undo);
  assert.deepEqual(contents(first.apply(stroke)), ['5:']);
  first.apply(cut(1));
  second.hear().apply(cut(2), solve('one'));
  first.apply(solve('two')).reload();
  assert.deepEqual([first.picture.moves, contents(first)], [[{ edge: 1 }], ['5:', '5:1', '5:2']]);
  assert.deepEqual(first.state.solved.toSorted(), ['one', 'two']);
});

test('work is said to be unsaved until it fits', () => {
  const tab = drawn();
  tab.shared.limit(0);
  assert.equal(tab.apply(stroke).apply(stroke).hear().state.isUnsaved, true);
  assert.deepEqual(contents(new Tab(tab.shared)), ['3:']);
  assert.equal(tab.apply(undo, undo).state.isUnsaved, false);
});

test('version 1 migrates whole, and only once', () => {
  const old = JSON.parse(sample('storage-1.json'));
  const tab = new Tab(holding({ hackenbush: sample('storage-1.json') })).apply();
  assert.equal(JSON.parse(tab.shared.hackenbush).version, 2);
  for (const { state, picture, entries } of [tab, new Tab(tab.shared).apply()]) {
    assert.deepEqual(picture, old.picture);
    for (const part of ['settings', 'seed', 'puzzle', 'solved'])
      assert.deepEqual(state[part], old[part]);
    const wanted = [old.picture, ...old.shelf].flatMap((game) => [game, { ...game, moves: [] }]);
    const texts = (pictures) => pictures.map((picture) => JSON.stringify(picture));
    assert.deepEqual(
      texts(entries.map(({ picture }) => picture)).sort(),
      [...new Set(texts(wanted))].sort(),
    );
  }
});

test('a migration that does not fit leaves version 1 as it was', () => {
  const shared = holding({ hackenbush: sample('storage-1.json') });
  shared.limit(0);
  const tab = new Tab(shared).apply();
  assert.deepEqual(
    [{ ...shared }, tab.state.isUnsaved],
    [{ hackenbush: sample('storage-1.json') }, true],
  );
  assert.equal(tab.entries.length, new Tab(holding(shared)).entries.length);
  assert.equal(
    tab.apply(...tab.entries.slice(1).map(({ id }) => work.remove(id))).state.isUnsaved,
    false,
  );
});

test('version 2 opens, from the storage and from a backup', () => {
  const tab = new Tab(holding(JSON.parse(sample('storage-2.json'))));
  assert.deepEqual([contents(tab), tab.picture.moves], [['3:', '3:1,2'], [{ edge: 1 }]]);
  const { entries } = readBackup(sample('backup-2.json'));
  assert.deepEqual(contents({ entries }), ['3:', '3:1,2']);
});

test('what cannot be read is never overwritten', () => {
  const items = { hackenbush: '{"version": 3}', 'hackenbush/a': '{"version": 2, "picture": 1}' };
  const tab = new Tab(holding(items)).apply(stroke).apply(stroke);
  assert.match(tab.state.notice.text, /cannot be read/);
  for (const text of Object.values(items)) {
    assert.equal(Object.values(tab.shared).filter((kept) => kept === text).length, 1);
  }
});

test('a backup adds what is missing, and a damaged one is refused', () => {
  const text = writeBackup(drawn().apply(cut(1)).state);
  const restore = work.include(readBackup(text).entries);
  assert.deepEqual(contents(new Tab(new FakeStorage()).apply(stroke, restore, restore)), [
    '1:',
    '3:',
    '3:1',
  ]);
  for (const damaged of [
    text.slice(0, -9),
    text.replace('normal', 'x'),
    text.replace('"edge":1', '"edge":9'),
  ]) {
    assert.throws(() => readBackup(damaged), /damaged/);
  }
});

test('only an address that others can reach is shared', () => {
  const local = ['localhost', 'app.localhost', '127.0.0.1', '127.8.0.1', '[::1]', '0.0.0.0'];
  assert.deepEqual(local.filter(isShareable), []);
  assert.ok(['example.org', '192.168.0.7', '127.example.org'].every(isShareable));
});
