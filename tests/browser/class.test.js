import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { isAccessible, lead, linkOf } from './support/live.js';
import { PHONE, onServer } from './support/suite.js';

const CHECKED = { ...PHONE, script: axe.source };

/** A stalk with a foot on the ground. */
const stalk = (...colours) => ({
  dots: [0, ...colours].map((_, y) => ({ x: 0, y, ground: y === 0 })),
  edges: colours.map((colour, from) => ({ from, to: from + 1, colour })),
  rules: 'normal',
  first: 'blue',
});

const SET = {
  format: 'hackenbush-set',
  version: 1,
  title: 'Halves',
  exercises: [
    { kind: 'value', source: { picture: stalk('blue', 'red') } },
    { kind: 'cut', source: { picture: stalk('green', 'green') } },
    {
      kind: 'winner',
      source: { generated: { colours: 'green', topic: 'trees', difficulty: 'easy' } },
    },
  ],
};

async function answer(pupil, value, remark) {
  await pupil.page.getByLabel('Your answer').fill(value);
  await pupil.press('Check');
  await pupil.page.locator(remark).waitFor();
}

onServer('a class of three goes from its start to CSV', async ({ visit, host }) => {
  const teacher = await visit('#teach', CHECKED);
  const file = {
    name: 'set.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(SET)),
  };
  await teacher.page.locator('#set-file').setInputFiles(file);
  await teacher.page.getByRole('switch', { name: 'A version for each pupil' }).check();
  await teacher.press('Start a class');
  await lead(teacher, /deletes this class on \d+ \w+ \d{4}/);
  const link = await linkOf(teacher);

  const pupils = [];
  for (const nickname of ['Robin', '=1+1', '<b>Wren</b>']) {
    const pupil = await visit(link, CHECKED);
    await pupil.page.getByLabel('Nickname').fill(nickname);
    await pupil.press('Join');
    await answer(pupil, '0.75', '.judgement:not(.right)');
    pupils.push(pupil);
  }
  const [robin, sum, wren] = pupils;
  await answer(robin, '1/2', '.judgement.right');
  await robin.press('Next');
  await robin.cut(1);
  await robin.page.reload();
  await robin.shows(robin.page.locator('#panel'), /Question 2 of 3.*solved 2 of 3/);
  await isAccessible(robin);

  const rows = teacher.page.getByRole('row');
  for (const row of ['Robin2✓ 2✓', '=1+10✗', '<b>Wren</b>0✗']) await teacher.shows(rows, row);
  await teacher.shows(teacher.page.locator('.card'), /Common wrong answers: 3\/4 \(3\)/);
  await isAccessible(teacher);
  const [download] = await Promise.all([
    teacher.page.waitForEvent('download'),
    teacher.press('Export CSV'),
  ]);
  assert.deepEqual((await readFile(await download.path(), 'utf8')).split('\r\n').slice(1), [
    `"Robin",2,1,2,"'3/4",1,1,"",0,0,""`,
    `"'=1+1",0,0,1,"'3/4",0,0,"",0,0,""`,
    `"'<b>Wren</b>",0,0,1,"'3/4",0,0,"",0,0,""`,
    '',
  ]);

  await sum.page.goto(link.replace('#class', '#teacher'));
  await lead(sum, /needs the teacher’s own link/);
  const secret = await teacher.page.getByLabel('Secret link').inputValue();
  const screen = await visit(secret, { script: axe.source });
  await screen.press('Projector view');
  await lead(screen, '3 pupils have joined.');
  assert.equal(screen.page.url(), `${host.url}#projector/${link.slice(-8)}`);
  assert.doesNotMatch(await screen.page.content(), RegExp(`Robin|${secret.slice(-32)}`));
  await isAccessible(screen);

  await teacher.press('Remove <b>Wren</b>');
  await teacher.press('Remove', teacher.dialog);
  await lead(wren, /The teacher has removed you/);
  await lead(screen, '2 pupils have joined.');
  await teacher.choose('Status', 'Closed');
  await lead(robin, /The teacher has closed this class/);
  await teacher.press('Delete the class');
  await teacher.press('Delete', teacher.dialog);
  await robin.heading('This cannot be opened');
});
