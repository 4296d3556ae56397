// Input to the page as a whole: its address, the date, shortcuts, and what is pasted or dropped.

import { openFile, openLink, openText } from './dialogs/open.js';
import { tokenFor } from './live/tokens.js';
import {
  addressOf,
  addressOfLive,
  addressOfState,
  linkIn,
  liveIn,
  placeIn,
} from './state/address.js';
import { enter } from './state/live.js';
import { go, setDate } from './state/state.js';

/** @import { App, Page } from './view.js' */

const DATE_CHECK_MS = 30_000;

/** @type {(target: EventTarget | null) => boolean} */
const isTyping = (target) =>
  target instanceof Element && target.matches('textarea, input[type=text], dialog *');

/**
 * Goes where the address says. A link gives way to its view, so that a reload keeps later moves.
 *
 * @param {App} app
 */
export async function followAddress(app) {
  const [link, live] = [linkIn(location.hash), liveIn(location.hash)];
  if (link) {
    await openLink(app, link);
    history.replaceState(null, '', addressOfState(app.state));
  } else if (live) {
    const { page, code, token } = live;
    // The address bar may be on a projector.
    history.replaceState(null, '', addressOfLive(live));
    app.apply(enter({ ...live, token: token || (code && tokenFor(page, code)) }));
  } else {
    const { view, lesson } = placeIn(location.hash);
    app.apply(go(view, lesson));
  }
}

/**
 * @param {App} app
 * @returns {() => void} Call it after each change, to keep the address in step.
 */
export function addressUpdater(app) {
  let last = addressOfState(app.state);
  return () => {
    const address = addressOfState(app.state);
    if (address === last) return;
    last = address;
    const { view, lesson } = placeIn(location.hash);
    const shown = liveIn(location.hash) ? location.hash : addressOf(view, lesson);
    if (address !== shown) history.pushState(null, '', address);
    scrollTo(0, 0);
  };
}

/** @type {(app: App, page: () => Page) => void} */
export function listen(app, page) {
  addEventListener('hashchange', () => followAddress(app));
  const checkDate = () => app.apply(setDate(new Date()));
  setInterval(checkDate, DATE_CHECK_MS);
  document.addEventListener('visibilitychange', checkDate);
  addEventListener('keydown', (event) => {
    const held = [
      (event.ctrlKey || event.metaKey) && 'Control',
      event.altKey && 'Alt',
      event.shiftKey && 'Shift',
    ];
    const action = page().keys?.[[...held, event.key?.toLowerCase()].filter(Boolean).join('+')];
    if (!action || event.defaultPrevented || isTyping(event.target)) return;
    event.preventDefault();
    action();
  });

  /** @param {DataTransfer | null} data */
  const receive = (data) => {
    const [file, text] = [data?.files[0], data?.getData('text/plain')];
    if (file) openFile(app, file);
    else if (text) openText(app, text);
  };
  addEventListener('paste', (event) => isTyping(event.target) || receive(event.clipboardData));
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive(event.dataTransfer);
  });
}
