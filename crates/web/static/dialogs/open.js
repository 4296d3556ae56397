// Opening a file, pasted text or a link.

import { button, field, form, row, submit } from '../panels/controls.js';
import { h } from '../dom.js';
import { filePicker } from '../files.js';
import { isImage } from '../images.js';
import { restoreBackup } from '../panels/backup.js';
import { moverOf } from '../panels/moves.js';
import { traceImage } from '../panels/tracing.js';
import { capital } from '../panels/words.js';
import { linkIn, liveIn, placeIn } from '../state/address.js';
import { isBackup } from '../state/records.js';
import { SET_FORMAT, receiveSet } from '../state/sets.js';
import { choose, go, set, tell } from '../state/state.js';
import { receive } from '../state/work.js';

/** @import { Source, Upload } from '../engine/types.js' */
/** @import { State } from '../state/state.js' */
/** @import { App, Dialog } from '../view.js' */

/** @typedef {Pick<Upload, 'format' | 'ground'>} Options */

const MAX_FILE_BYTES = 1 << 20;
const MAX_SET_BYTES = 4 << 20;
const SET_MARK = new RegExp(`"format"\\s*:\\s*"${SET_FORMAT}"`);
const NOTHING = 'there is nothing to open yet. Type or paste a picture, or choose a file';
const FORMATS = 'edges csv contest dot graphml json node-link graph6 sparse6 cgsuite svg'.split(
  ' ',
);

/** @type {(typed: State['typed']) => Options} */
function optionsIn({ format, ground }) {
  const names = ground.split(',').map((name) => name.trim());
  return { format: format || undefined, ground: names.filter(Boolean) };
}

/** What is typed stays, so that it can be mended or varied. @type {(app: App) => Dialog} */
export function openDialog(app) {
  const { typed } = app.state;
  /** @param {keyof State['typed']} name */
  const bound = (name) => ({
    value: typed[name],
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      app.apply(set({ typed: { ...app.state.typed, [name]: target.value } })),
  });
  const { input, browse } = filePicker('file', (file) =>
    openFile(app, file, optionsIn(app.state.typed)),
  );
  const example = '0 fork blue\nfork left red\nfork right green';
  return {
    title: 'Open a picture',
    content: form(
      () => openText(app, app.state.typed.text, optionsIn(app.state.typed)),
      h(
        'label.field',
        null,
        h('span', null, 'Text to open'),
        h('textarea', {
          ...bound('text'),
          rows: 6,
          autofocus: true,
          spellcheck: 'false',
          placeholder: example,
        }),
      ),
      h(
        'p.aside',
        null,
        'An edge list, stalk words such as BRR + G^w, a link or code, DOT, GraphML, JSON, graph6, CGSuite or an exported SVG. A photo or a figure is traced. You can also paste or drop any of these on the page.',
      ),
      row(
        h(
          'label.field',
          null,
          h('span', null, 'Format'),
          h(
            'select',
            bound('format'),
            h('option', { value: '' }, 'Guess'),
            FORMATS.map((name) => h('option', null, name)),
          ),
        ),
        field('Ground', { ...bound('ground'), placeholder: '0, ground' }),
      ),
      input,
      row(button('Choose a file', browse, { icon: 'open' }), submit('Open')),
    ),
  };
}

/** @type {(app: App, text: string, options?: Options) => Promise<void>} */
export async function openText(app, text, options) {
  const found = /^\S*(#\S+)$/.exec(text.trim());
  const place = found && placeIn(found[1]);
  if (place?.view === 'set') return app.apply(go(place.view, place.lesson));
  const link = found && linkIn(found[1]);
  if (found && liveIn(found[1])) return location.assign(found[1]);
  return link ? openLink(app, link) : openFile(app, new File([text], ''), options);
}

/** @type {(app: App, file: File, options?: Options) => Promise<void>} */
export function openFile(app, file, options = { ground: [] }) {
  return app.attempt(async () => {
    if (await isImage(file)) return traceImage(app, file);
    const start = await file.slice(0, MAX_SET_BYTES).text();
    if (isBackup(start)) return restoreBackup(app, file);
    if (SET_MARK.test(start))
      return app.apply(receiveSet(await app.ask('openSet', { file: start })));
    if (file.size <= 100 && !start.trim())
      throw new Error(file.name ? 'the file is empty' : NOTHING);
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
    app.apply(choose({ opponent: isGame ? 'link' : 'computer' }), go('play'));
  });
}

/**
 * Whoever opens a picture has the next move in it.
 *
 * @param {App} app
 * @param {Source} source
 */
async function take({ ask, apply }, source) {
  const { picture, notes } = await ask('open', { source });
  if ('file' in source && picture.edges.length === 0) throw new Error('that picture has no edges');
  apply(receive(picture), choose({ side: moverOf(picture, picture.moves.length) }));
  if (notes.length > 0) apply(tell(notes.map((note) => `${capital(note)}.`).join(' ')));
  return picture;
}
