import { everywhere } from './support/suite.js';

everywhere('an explanation fuses a cycle and ends on the winning cut', async ({ visit }) => {
  const app = await visit();
  // A triangle fuses to three loops, which are worth *; on a trunk that makes *2.
  await app.take('0 a\na b\nb c\nc a');
  await app.value('*2');
  await app.press('Explain it');
  await app.heading('Who wins, and why?');
  const working = app.page.getByRole('region', { name: 'Working' });
  const steps = app.page.getByRole('region', { name: 'Steps' }).getByRole('listitem');
  await app.shows(steps, /fus/i);
  await app.press('Next step');
  await app.shows(working, /at “a”/);
  await app.shows(app.board.locator('.named'), 'a');
  while ((await app.page.locator('h1').innerText()) !== 'Conclusion') {
    await app.press('Next step');
    await app.frames();
  }
  await app.shows(working, /\*2.*edge 1\b/);
  await app.board.locator('[data-edge="1"].aimed').waitFor({ state: 'attached' });
});

everywhere('a lesson tells a wrong answer from a right one, and remembers', async ({ visit }) => {
  const app = await visit();
  const feedback = app.page.getByRole('status', { name: 'Feedback' });
  const judged = (selector) => feedback.locator(`.judgement${selector}`).waitFor();
  await app.go('Learn');
  const lesson = app.page.getByRole('link', { name: /Stalks are Nim/ });
  await lesson.click();
  await app.press('Whoever moves first wins');
  await judged(':not(.right)');
  await app.press('Whoever moves second wins');
  await judged('.right');

  await app.press('Next');
  await app.page.getByLabel('Your answer').fill('*8');
  await app.press('Check');
  await judged(':not(.right)');
  await app.page.getByLabel('Your answer').fill('star 6');
  await app.press('Check');
  await judged('.right');

  await app.press('Next');
  await app.cut(2);
  await judged('.right');
  await app.page.locator('.solved[aria-label="Page 3"]').waitFor();
  await app.page.reload();
  await app.go('Learn');
  await app.shows(lesson, /3 of \d+ solved/);
});

everywhere(
  'a drawing lesson starts with the pen, in the colour that it asks for',
  async ({ visit }) => {
    const app = await visit();
    await app.go('Draw');
    await app.choose('Tool', 'Erase');
    await app.go('Learn');
    await app.page.getByRole('link', { name: /Trees/ }).click();
    await app.page.getByRole('link', { name: 'Page 4' }).click();
    for (const name of ['Pen', 'Green'])
      await app.page.getByRole('radio', { name, checked: true }).waitFor({ state: 'attached' });
  },
);
