// A picture as a link, a figure or a file.

import { button, fault, field, section } from '../panels/controls.js';
import { h } from '../dom.js';
import { addressOfLink } from '../state/address.js';
import { set, tell } from '../state/state.js';
import { withMoves } from '../state/work.js';

/** @import { ExportFormat, Picture } from '../engine/types.js' */
/** @import { App, Dialog } from '../view.js' */

/** @type {{ label: string, format: ExportFormat, extension: string, type: string }[]} */
const EXPORTS = [
  { label: 'SVG', format: 'svg', extension: 'svg', type: 'image/svg+xml' },
  { label: 'PNG', format: 'svg', extension: 'png', type: 'image/svg+xml' },
  { label: 'TikZ', format: 'tikz', extension: 'tex', type: 'application/x-tex' },
  { label: 'Drawing file', format: 'json', extension: 'json', type: 'application/json' },
];

/** The longer side of an exported PNG. */
const PNG_PIXELS = 2000;

/** @type {(app: App, shown?: Picture) => Dialog} */
export function shareDialog(app, shown) {
  const { state, apply, query, attempt } = app;
  const picture =
    shown ?? (state.view === 'draw' ? withMoves(state.work.picture, []) : state.work.picture);
  const isGame = state.view === 'play' && state.settings.opponent === 'friend';
  const link = query('link', { picture });
  const address = link.result
    ? new URL(addressOfLink(link.result, isGame), location.href).href
    : '';
  const copy = () =>
    attempt(async () => {
      if (!navigator.clipboard)
        throw new Error('this page may not use the clipboard, so copy the link by hand');
      await navigator.clipboard.writeText(address);
      apply(set({ dialog: null }), tell('The link is copied.'));
    });
  /** @param {Event & { target: HTMLInputElement }} event */
  const onfocus = ({ target }) => target.select();
  const exports = EXPORTS.map(({ label, format, extension, type }) =>
    button(label, () =>
      attempt(async () => {
        const file = new Blob([await app.ask('export', { picture, format })], { type });
        const name = picture.title.replace(/[^\p{L}\p{N}]+/gu, '-').toLowerCase() || 'hackenbush';
        download(extension === 'png' ? await asPng(file) : file, `${name}.${extension}`);
      }),
    ),
  );
  const advice = isGame
    ? 'Send this after your move. The other player opens it, cuts, and sends a new link back.'
    : 'The link itself holds the picture and its moves.';
  return {
    title: 'Share',
    content: [
      link.failure && fault(link.failure, link.retry),
      h(
        'div.inline',
        null,
        field('Link', { value: address, readonly: true, onfocus }),
        button('Copy link', copy, { kind: 'primary', off: !address }),
      ),
      h('p.aside', null, advice),
      section('Export', h('div.chips', null, exports)),
    ],
  };
}

/** @type {(svg: Blob) => Promise<Blob>} */
async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = PNG_PIXELS / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @type {(file: Blob, name: string) => void} */
function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
