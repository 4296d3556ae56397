import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { command } from './support/hosts.js';
import { PHONE, everywhere } from './support/suite.js';

const SAMPLE = fileURLToPath(new URL('../../crates/api/tests/samples/set-1.json', import.meta.url));

const exercise = (app, number) => app.page.getByRole('listitem', { name: `Exercise ${number}` });
const setTask = (app, number, label) =>
  exercise(app, number).getByLabel('Task').selectOption({ label });
const judged = (app, text) => app.shows(app.page.getByRole('status', { name: 'Feedback' }), text);
const isReady = (app) =>
  app.page.getByRole('button', { name: 'Share a link', disabled: false }).waitFor();

async function downloaded(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.press(button)]);
  return file.path();
}

async function addOwn(app, task, number) {
  await app.press('Picture of your choice');
  await app.dialog.getByRole('button', { name: 'Untitled' }).click();
  await setTask(app, number, task);
}

async function hasNoHelp(app) {
  assert.equal(await app.page.getByRole('button', { name: /Hint|Take back|working/ }).count(), 0);
}

everywhere('a pupil answers all five kinds from a link, without hints', async ({ visit }) => {
  const teacher = await visit();
  await teacher.take('BRB');
  await teacher.go('Teach');
  await teacher.press('New set');
  await teacher.page.getByLabel('Title').fill('<b>Week 1</b>');
  const tasks = ['Find the value', 'Who wins?', 'Find a winning cut', 'Beat the computer'];
  for (const [index, task] of tasks.entries()) await addOwn(teacher, task, index + 1);
  await teacher.shows(exercise(teacher, 1), /It is worth 3\/4/);
  await exercise(teacher, 1).getByLabel('Note for pupils').fill('Read it upward.');
  await teacher.press('Value to draw');
  await exercise(teacher, 5).getByLabel('Value to draw').fill('{1|-1}');
  await teacher.alert(/No picture has this value/);
  await teacher.page.getByRole('button', { name: 'Share a link', disabled: true }).waitFor();
  await exercise(teacher, 5).getByLabel('Value to draw').fill('minus one');
  await isReady(teacher);

  const pupil = await visit(await teacher.link(), PHONE);
  await pupil.heading('<b>Week 1</b>');
  await pupil.shows(pupil.page.getByRole('region', { name: 'Question' }), /Read it upward/);
  for (const [typed, remark] of [
    ['1/2', /more than/],
    ['three quarters', /Yes/],
  ]) {
    await pupil.page.getByLabel('Your answer').fill(typed);
    await pupil.press('Check');
    await judged(pupil, remark);
  }
  await pupil.press('Next');
  await pupil.press('Blue wins, whoever starts');
  await judged(pupil, /Yes/);
  await pupil.press('Next');
  await pupil.target(3);
  await hasNoHelp(pupil);
  await pupil.cut(3);
  await judged(pupil, /That cut wins/);
  await pupil.press('Next');
  await pupil.edges(3);
  await pupil.cut(3);
  await hasNoHelp(pupil);
  await pupil.cut(1);
  await judged(pupil, /You win/);
  await pupil.press('Next');
  await pupil.edges(0);
  await pupil.draw('mouse', 'Red', [0, 0], [0, 40], [0, 80]);
  await pupil.press('Check');
  await judged(pupil, /Yes: your picture is worth −1/);
  await pupil.page.reload();
  await pupil.shows(pupil.page.getByRole('region', { name: 'Answer' }), /solved all of the 5/);
});

everywhere('a set is kept, saved and opened, and prints as the command does', async ({ visit }) => {
  const app = await visit('#teach');
  await app.page.locator('#set-file').setInputFiles(SAMPLE);
  await app.heading('Halves and quarters');
  await app.press('Remove', exercise(app, 2));
  await exercise(app, 5).waitFor({ state: 'detached' });
  await app.press('Put back');
  await app.press('Move up', exercise(app, 4));
  await app.page.reload();
  await app.shows(exercise(app, 3), /Draw a picture that is worth 3\/4/);
  await isReady(app);
  const file = await downloaded(app, 'Save as a file');
  await app.page.getByLabel('Versions').fill('2');
  const pdf = await downloaded(app, 'Download the PDF');
  execFileSync(command(), ['worksheet', file, '--seed=1', '--versions=2', '-o', `${file}.pdf`]);
  assert.ok((await readFile(pdf)).equals(await readFile(`${file}.pdf`)));

  await app.go('Gallery');
  const other = await visit('#gallery');
  await other.page.locator('#backup').setInputFiles(await downloaded(app, 'Save a backup'));
  await other.alert(/Restored 1 of 1/);
  await other.go('Teach');
  await other.shows(other.page.getByRole('region', { name: 'Your sets' }), /quarters5 exercises/);
});

everywhere('a shared puzzle opens with its question, and without hints', async ({ visit }) => {
  const app = await visit('#puzzles');
  await app.page.locator('#board .enabled').first().waitFor({ state: 'attached' });
  const edges = await app.board.locator('[data-edge]').count();
  const link = await app.link();
  const friend = await visit();
  await friend.take(new URL(link).hash);
  await friend.shows(friend.page.locator('.prompt'), /to move\. Find a cut that wins\./);
  await friend.edges(edges);
  await hasNoHelp(friend);
  await friend.page.goto(link.replace(/.{6}\/1$/, '/1'));
  await friend.alert(/link is damaged/);
});
