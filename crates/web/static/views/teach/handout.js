// The ways in which a set reaches pupils.

import { h } from '../../dom.js';
import { download, fileName } from '../../files.js';
import { button, field, form, menu, row, section, submit } from '../../panels/controls.js';
import { go, set as setState, tell } from '../../state/state.js';
import { classStarter } from '../live/classes.js';

/** @import { Child } from '../../dom.js' */
/** @import { Answers, ExerciseSet, Paper } from '../../engine/types.js' */
/** @import { App } from '../../view.js' */

const PAPERS = { a4: 'A4', letter: 'Letter' };
const ANSWERS = { key: 'Key', working: 'Key and working', none: 'None' };

/** A set `isReady` once the engine has answered all of it. @type {(app: App, set: ExerciseSet, isReady: boolean) => Child} */
export function handOut(app, set, isReady) {
  const { apply, ask, attempt } = app;
  const off = !isReady;
  const tryOut = () =>
    attempt(async () => apply(go('set', { id: await ask('linkSet', { set }), page: 0 })));
  const save = () =>
    download(new Blob([JSON.stringify(set)], { type: 'application/json' }), fileName(set, 'json'));
  return h(
    'div.handout',
    null,
    classStarter(app, set, isReady),
    section(
      'Hand it out',
      off &&
        h(
          'p.aside',
          null,
          'A set can be handed out once it has exercises, and each has an answer.',
        ),
      h(
        'div.stack',
        { key: 'ways' },
        button('Share a link', () => apply(setState({ dialog: 'share' })), { icon: 'share', off }),
        button('Try it as a pupil', tryOut, { icon: 'play', off }),
        button('Save as a file', save),
      ),
    ),
    section('On paper', printForm(app, set)),
  );
}

/** @type {(app: App, set: ExerciseSet) => Child} */
function printForm({ apply, ask, attempt }, set) {
  /** @param {(name: string) => string} entered */
  const print = (entered) =>
    attempt(async () => {
      apply(tell('Making the worksheet…', true));
      const base64 = await ask('worksheet', {
        set,
        seed: Number(entered('seed')),
        versions: Number(entered('versions')),
        paper: /** @type {Paper} */ (entered('Paper')),
        answers: /** @type {Answers} */ (entered('Answers')),
      });
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      download(new Blob([bytes], { type: 'application/pdf' }), fileName(set, 'pdf'));
      apply(setState({ notice: null }));
    });
  const whole = { value: '1', inputmode: 'numeric', required: true };
  return form(
    print,
    row(
      field('Versions', { ...whole, name: 'versions', pattern: '\\d{1,2}', title: 'From 1 to 40' }),
      field('Seed', { ...whole, name: 'seed', pattern: '\\d{1,9}', title: 'A whole number' }),
    ),
    row(menu('Paper', PAPERS, 'a4'), menu('Answers', ANSWERS, 'key')),
    submit('Download the PDF'),
    h(
      'p.aside',
      null,
      'The same seed gives the same sheets again. Versions differ in their generated pictures.',
    ),
  );
}
