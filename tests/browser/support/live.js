// What the tests of rooms and classes share.

import assert from 'node:assert/strict';
import { findings } from './findings.js';

export const linkOf = (app) => app.page.getByLabel('Link', { exact: true }).inputValue();

/** Makes a room, with choices such as `['Clock', '1 min']`, and gives its link. */
export async function makeRoom(app, ...choices) {
  await app.go('Play');
  await app.press('Play a friend');
  for (const [group, name] of choices) await app.choose(group, name);
  await app.press('Make the room');
  await app.heading('Waiting for your friend');
  return linkOf(app);
}

export const lead = (app, text) => app.shows(app.page.locator('#banner .lead'), text);

export const isAccessible = async (app) => assert.deepEqual(await findings(app), []);

/** Takes out of `problems` what a browser says of a connection that the test has broken. */
export function excuseOutage(problems) {
  const others = problems.filter((text) => !/^Failed to load resource: net::ERR_/.test(text));
  problems.splice(0, Infinity, ...others);
}
