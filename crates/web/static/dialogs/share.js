// A picture as a link, a figure or a file, and questions as a link.

import { button, fault, section } from '../panels/controls.js';
import { copyField } from '../panels/copy.js';
import { h } from '../dom.js';
import { download, fileName } from '../files.js';
import { capital } from '../panels/words.js';
import { addressOf, addressOfLink, isShareable } from '../state/address.js';
import { withMoves } from '../state/work.js';

/** @import { ExportFormat } from '../engine/types.js' */
/** @import { App, Dialog, Page } from '../view.js' */

/** @type {{ label: string, format: ExportFormat, extension: string, type: string }[]} */
const EXPORTS = [
  { label: 'SVG', format: 'svg', extension: 'svg', type: 'image/svg+xml' },
  { label: 'PNG', format: 'svg', extension: 'png', type: 'image/svg+xml' },
  { label: 'TikZ', format: 'tikz', extension: 'tex', type: 'application/x-tex' },
  { label: 'Drawing file', format: 'json', extension: 'json', type: 'application/json' },
];

/** The longer side of an exported PNG. */
const PNG_PIXELS = 2000;

const ASKED = 'the questions. It opens without hints, and checks each answer';

const LOCAL =
  ' This app runs only on your computer, where a link could not reach it. Others paste the code into Open, in any Hackenbush app.';

/** @type {(app: App, page: Page) => Dialog} */
export function shareDialog(app, { shared: shown, sharedSet }) {
  const { state, query, attempt } = app;
  const picture =
    shown ?? (state.view === 'draw' ? withMoves(state.work.picture, []) : state.work.picture);
  const isGame = state.view === 'play' && state.settings.opponent !== 'computer';
  const link = sharedSet
    ? query('linkSet', { set: sharedSet })
    : query('link', { picture, short: true });
  const standing = isGame ? query('stand', { picture }, 'share').result : undefined;
  const kind =
    standing && !standing.winner ? /** @type {const} */ (`${standing.turn}-to-move`) : 'game';
  const noun = isShareable(location.hostname) ? 'link' : 'code';
  /** @param {string} id */
  const codeOf = (id) =>
    sharedSet ? addressOf('set', { id, page: 0 }) : addressOfLink(id, isGame ? kind : 'picture');
  const code = link.result ? codeOf(link.result) : '';
  const address = code && noun === 'link' ? new URL(code, location.href).href : code;
  const exports = EXPORTS.map(({ label, format, extension, type }) =>
    button(label, () =>
      attempt(async () => {
        const file = new Blob([await app.ask('export', { picture, format })], { type });
        download(extension === 'png' ? await asPng(file) : file, fileName(picture, extension));
      }),
    ),
  );
  const advice = isGame
    ? `Send this after your move. The other player opens it, cuts, and sends a new ${noun} back.`
    : `The ${noun} itself holds ${sharedSet ? ASKED : 'the picture and its moves'}.`;
  return {
    title: 'Share',
    content: [
      link.failure && fault(link.failure, link.retry),
      copyField(app, capital(noun), address),
      h('p.aside', null, advice, noun === 'code' && LOCAL),
      (shown || !sharedSet) && section('Export', h('div.chips', null, exports)),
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
