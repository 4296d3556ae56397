// The main scenarios in Firefox and WebKit.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PATIENCE_MS } from './support/chromium.js';
import { HOSTS } from './support/hosts.js';
import { BROWSERS, startSession, until } from './support/webdriver.js';

function personAt(send) {
  const run = (script, ...args) =>
    send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const find = async (value) =>
    `/element/${Object.values(await send('/element', { using: 'xpath', value }))[0]}`;
  const click = (path) => until(async () => (await send(`${await find(path)}/click`, {}), true));
  const drag = (points) => {
    const [first, ...rest] = points.map(({ x, y }) => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(y),
    }));
    const actions = [
      first,
      { type: 'pointerDown', button: 0 },
      ...rest,
      { type: 'pointerUp', button: 0 },
    ];
    return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  };
  const middleOf = (selector) =>
    until(() =>
      run((selector) => {
        const { left, top, width, height } = document
          .querySelector(selector)
          .getBoundingClientRect();
        return { x: left + width / 2, y: top + height / 2 };
      }, selector),
    );
  const sees = (selector, pattern) =>
    until(async () => {
      assert.match(
        await run((selector) => document.querySelector(selector).textContent, selector),
        pattern,
      );
      return true;
    });
  const named = (name) =>
    `[normalize-space()="${name}" or @aria-label="${name}"][not(@aria-disabled)]`;
  return {
    run,
    sees,
    value: (pattern) => sees('[aria-label=Value][aria-busy=false]', pattern),
    press: (name, within = '') => click(`${within}//*[self::button or self::a]${named(name)}`),
    choose: (name) => click(`//label${named(name)}/input`),
    open: (title) => click(`//*[contains(@class, "card")][strong="${title}"]`),
    type: (path, text) =>
      until(async () => (await send(`${await find(path)}/value`, { text }), true)),
    cut: async (edge) => drag([await middleOf(`[data-edge="${edge}"].enabled`)]),
    async draw(...heights) {
      const { x, y } = await middleOf('#board .ground path');
      await drag(heights.map((up) => ({ x, y: y - up })));
    },
  };
}

async function tour(send, url) {
  const person = personAt(send);
  const { sees, press, choose, value, run } = person;
  await send('/url', { url });
  await sees('h1', /Your move, Blue/);
  // Nested rules give an edge its colour.
  assert.match(
    await until(() => run(() => getComputedStyle(document.querySelector('.line.blue')).stroke)),
    /^rgb/,
  );

  await press('Draw');
  await press('New picture');
  await value(/^0$/);
  await person.draw(0, 50, 100);
  await value(/^1$/);
  await choose('Red');
  await person.draw(100, 150, 200);
  await value(/^1\/2$/);
  await person.type('//label[span="Title"]/input', 'A half');
  await sees('h1', /A half/);
  await press('Explain it');
  await sees('#panel', /Read a stalk as a number/);

  await press('Open', '//header');
  await person.type('//textarea', 'G + GG');
  await press('Open', '//dialog');
  await value(/^\*3$/);
  await press('Play');
  await press('Hint');
  await sees('#banner', /this cut wins/);
  await person.cut(3);
  await sees('#news', /Red cut.*1 edge left/);
  await send('/refresh', {});
  await person.cut(await until(() => run(() => document.querySelector('.enabled').dataset.edge)));
  await sees('h1', /You win/);

  await press('Share');
  const code = await until(() => run(() => document.querySelector('dialog input').value));
  await press('Close');
  await press('Gallery');
  await sees('[aria-label="Your games"]', /Blue won, 3 moves/);
  await person.open('A half');
  await sees('#news', /2 edges left/);
  await send('/url', { url: url + code });
  await sees('h1', /You win/);

  await press('Learn');
  await person.open('Stalks are Nim');
  await press('Whoever moves second wins');
  await sees('.judgement.right', /./);
  await press('Puzzles');
  await sees('#banner', /Only one cut wins/);
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(
    `${name} draws, plays, explains, keeps and teaches`,
    { timeout: 10 * PATIENCE_MS },
    async (t) => {
      const send = await startSession(t, browser);
      for (const [on, start] of Object.entries(HOSTS)) {
        await t.test(on, async (t) => {
          const host = await start();
          t.after(host.stop);
          await tour(send, host.url);
        });
      }
    },
  );
}
