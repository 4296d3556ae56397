// Opening a file, pasted text or a link.

import { button, entries, field, form, row, submit } from '../panels/controls.js';
import { h } from '../dom.js';
import { moverOf } from '../panels/moves.js';
import { capital } from '../panels/words.js';
import { linkIn } from '../state/address.js';
import { choose, go, tell } from '../state/state.js';
import { open } from '../state/work.js';

/** @import { Source, Upload } from '../engine/types.js' */
/** @import { App, Dialog } from '../view.js' */

/** @typedef {Pick<Upload, 'format' | 'ground'>} Options */

const MAX_FILE_BYTES = 1 << 20;
const FORMATS = 'edges csv contest dot graphml json node-link graph6 sparse6 cgsuite svg'.split(
  ' ',
);

/** @type {(entered: (name: string) => string) => Options} */
function optionsIn(entered) {
  const names = entered('ground')
    .split(',')
    .map((name) => name.trim());
  return { format: entered('format') || undefined, ground: names.filter(Boolean) };
}

/** @type {(app: App) => Dialog} */
export function openDialog(app) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    const [file] = target.files ?? [];
    if (file) openFile(app, file, optionsIn(entries(target.form)));
    target.value = '';
  };
  const browse = () => document.getElementById('file')?.click();
  const example = '0 fork blue\nfork left red\nfork right green';
  return {
    title: 'Open a picture',
    content: form(
      (entered) => openText(app, entered('text'), optionsIn(entered)),
      h(
        'label.field',
        null,
        h('span', null, 'Text to open'),
        h('textarea', {
          name: 'text',
          rows: 6,
          required: true,
          autofocus: true,
          spellcheck: 'false',
          placeholder: example,
        }),
      ),
      h(
        'p.aside',
        null,
        'An edge list, stalk words such as BRR + G^w, a link, DOT, GraphML, JSON, graph6, CGSuite or an exported SVG. You can also paste or drop any of these on the page.',
      ),
      row(
        h(
          'label.field',
          null,
          h('span', null, 'Format'),
          h(
            'select',
            { name: 'format' },
            h('option', { value: '' }, 'Guess'),
            FORMATS.map((name) => h('option', null, name)),
          ),
        ),
        field('Ground', { name: 'ground', placeholder: '0, ground' }),
      ),
      h('input', { id: 'file', type: 'file', hidden: true, 'aria-label': 'File', onchange }),
      row(button('Choose a file', browse, { icon: 'open' }), submit('Open')),
    ),
  };
}

/** @type {(app: App, text: string, options?: Options) => Promise<void>} */
export function openText(app, text, options) {
  const found = /^\S*(#\S+)$/.exec(text.trim());
  const link = found && linkIn(found[1]);
  return link ? openLink(app, link) : openFile(app, new File([text], ''), options);
}

/** @type {(app: App, file: File, options?: Options) => Promise<void>} */
export function openFile(app, file, options = { ground: [] }) {
  return app.attempt(async () => {
    if (file.size > MAX_FILE_BYTES)
      throw new Error('the file is over 1 MB, which is too large to show');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

    const picture = await take(app, {
      file: { name: file.name, base64, ...options },
    });
    app.apply(go(picture.moves.length > 0 ? 'play' : 'draw'));
  });
}

/** @type {(app: App, address: { link: string, isGame: boolean }) => Promise<void>} */
export function openLink(app, { link, isGame }) {
  return app.attempt(async () => {
    await take(app, { link });
    app.apply(choose({ opponent: isGame ? 'friend' : 'computer' }), go('play'));
  });
}

/**
 * Whoever opens a picture has the next move in it.
 *
 * @param {App} app
 * @param {Source} source
 */
export async function take({ ask, apply }, source) {
  const { picture, notes } = await ask('open', { source });
  apply(open(picture), choose({ side: moverOf(picture, picture.moves.length) }));
  if (notes.length > 0) apply(tell(notes.map((note) => `${capital(note)}.`).join(' ')));
  return picture;
}
