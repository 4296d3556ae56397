// Sets of exercises in the store, its storage and its backup.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { undo } from '../../crates/web/static/state/history.js';
import { readBackup, writeBackup } from '../../crates/web/static/state/records.js';
import { editSet, includeSets, receiveSet, setOf } from '../../crates/web/static/state/sets.js';
import { setsIn } from '../../crates/web/static/state/store.js';
import { edit, remove } from '../../crates/web/static/state/work.js';
import { FakeStorage, Tab, grown } from './support/tabs.js';

const SET = setOf('Halves', [{ kind: 'draw', source: { value: '1/2' }, note: '' }]);

const titles = ({ state }) =>
  setsIn(state.store)
    .map(({ set }) => set.title)
    .sort();
const retitle = (id, title) => editSet(id, () => ({ title }));

test('a set outlasts a reload, drawing and undoing', () => {
  const tab = new Tab(new FakeStorage()).apply(receiveSet(SET));
  tab.apply(edit(grown(tab.picture, 1)), undo, undo).reload();
  assert.deepEqual(
    setsIn(tab.state.store).map(({ set }) => set),
    [SET],
  );
});

test('two tabs that change one set keep both versions', () => {
  const one = new Tab(new FakeStorage()).apply(receiveSet(SET));
  const [two, { id }] = [new Tab(one.shared), one.state.lesson];
  one.apply(retitle(id, 'One'));
  two.apply(retitle(id, 'Two'));
  assert.deepEqual(titles(one.hear()), ['One', 'Two']);
});

test('a removed set comes back by undo or from a backup, and only once', () => {
  const tab = new Tab(new FakeStorage()).apply(receiveSet(SET));
  const restore = includeSets(readBackup(writeBackup(tab.state)).entries);
  const drop = remove(tab.state.lesson.id);
  assert.deepEqual(titles(tab.apply(drop, undo)), ['Halves']);
  assert.deepEqual(titles(tab.apply(drop)), []);
  const { exercises, ...heading } = SET;
  assert.deepEqual(titles(tab.apply(restore, restore, receiveSet({ exercises, ...heading }))), [
    'Halves',
  ]);
});

test('a stored set of version 2 opens', () => {
  const stored = JSON.parse(readFileSync(new URL('samples/set-2.json', import.meta.url), 'utf8'));
  const tab = new Tab(Object.assign(new FakeStorage(), { 'hackenbush/a': JSON.stringify(stored) }));
  assert.deepEqual(setsIn(tab.state.store)[0].set, stored.set);
});
