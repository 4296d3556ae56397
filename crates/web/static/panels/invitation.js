// The code, the link and the QR code that lead to a room or a class.

import { h } from '../dom.js';
import { copyField } from './copy.js';

/** @import { Child } from '../dom.js' */
/** @import { Invitation } from '../live/types.js' */
/** @import { Live } from '../state/live.js' */
/** @import { App } from '../view.js' */

/** The light border that scanners need, in modules. */
const QUIET_ZONE = 4;

/** @type {(code: string) => string} */
export const grouped = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** @type {(app: App, live: Live) => Child} */
export function invitationOf(app, { code, invitation }) {
  if (!invitation) return null;
  const { link, isLocal } = invitation;
  return h(
    'div.invitation',
    null,
    isLocal && unreachable(app, invitation),
    !isLocal && qrCode(invitation.qr),
    h(
      'div.stack',
      null,
      h('p.aside', null, `Open ${link.replace(/^https?:\/\/|#.*/g, '')}#join and type`),
      h('output.code', { 'aria-label': 'Code' }, grouped(code)),
      copyField(app, 'Link', link),
      isPrivate(link) && h('p.aside', null, 'It works for people on the same network.'),
    ),
  );
}

/** @type {(link: string) => boolean} */
const isPrivate = (link) => /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d/.test(new URL(link).host);

/** @type {(app: App, invitation: Invitation) => Child} */
const unreachable = (app, { command }) =>
  h(
    'div.fault',
    { role: 'note' },
    h(
      'p',
      null,
      'Only this computer can open this link. ',
      command
        ? 'To let in others on your network, stop the server with Ctrl-C and run this command. Nothing is lost, and this page will carry on.'
        : 'Connect it to a network, and start the server again.',
    ),
    command && copyField(app, 'Command', command),
  );

/** @type {(rows: string[]) => Child} */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y + 0.5}h${run.length}`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const props = { viewBox, role: 'img', 'aria-label': 'QR code of the link' };
  return h('svg.qr', props, h('path', { d: runs.join('') }));
}
