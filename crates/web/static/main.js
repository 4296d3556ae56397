// Wiring. A change makes a new state; once a frame, the state's view makes a page, which is shown.

import { createBoard } from './board/board.js';
import { ask, failureOf, isStatic } from './engine/index.js';
import { createQueries } from './engine/queries.js';
import { addressUpdater, followAddress, listen } from './inputs.js';
import { restore } from './autosave.js';
import { part, patch } from './dom.js';
import { createSession } from './live/session.js';
import { failureText, naming } from './panels/words.js';
import { showPage } from './shell.js';
import { INITIAL, set, setDate, tell } from './state/state.js';
import { draw } from './views/draw.js';
import { explain } from './views/explain.js';
import { gallery } from './views/gallery.js';
import { learn } from './views/learn.js';
import { live } from './views/live/index.js';
import { play } from './views/play.js';
import { puzzles } from './views/puzzles.js';
import { answerSet } from './views/set.js';
import { teach } from './views/teach/index.js';

/** @import { App, Page, Timer } from './view.js' */

const VIEWS = { play, draw, explain, learn, puzzles, gallery, teach, live, set: answerSet };
const NOTICE_MS = 9000;

/** @type {Page} */
let page = { heading: '' };
/** What hears of every change, once the page has started. @type {(() => void)[]} */
let watchers = [];
let isStale = false;

const { query, sweep } = createQueries(ask, redraw);
const board = createBoard(part('board'), {
  redraw,
  settle,
  announce: (text) => patch(part('cursor-news'), text),
});
const [viewAlarm, noticeAlarm] = [alarm(), alarm()];

/** @type {App} */
const app = {
  state: INITIAL,
  query,
  ask,
  apply(...changes) {
    app.state = changes.reduce((state, change) => change(state), app.state);
    watchers.forEach((watch) => watch());
  },
  async attempt(work, edgeName) {
    try {
      await work();
    } catch (error) {
      const refusal = naming(failureOf(error), edgeName);
      app.apply(app.state.dialog ? set({ refusal }) : tell(failureText(refusal)));
    }
  },
};

function redraw() {
  if (isStale || watchers.length === 0) return;
  isStale = true;
  requestAnimationFrame(settle);
}

/** Brings the page up to date. Input that comes between two frames calls it too. */
function settle() {
  if (!isStale) return;
  isStale = false;
  const { view, notice } = app.state;
  page = VIEWS[view](app);
  showPage(app, page, board);
  sweep();
  viewAlarm(page.timer);
  noticeAlarm(
    notice && !notice.lasting
      ? { key: notice.text, delay: NOTICE_MS, change: set({ notice: null }) }
      : undefined,
  );
}

/** @returns {(timer: Timer | undefined) => void} */
function alarm() {
  /** @type {Timer | undefined} */
  let latest;
  let id = 0;
  return (timer) => {
    const isSame = timer?.key === latest?.key;
    latest = timer;
    if (isSame) return;
    clearTimeout(id);
    if (timer) id = setTimeout(() => latest && app.apply(latest.change), timer.delay);
  };
}

const keep = await restore(app);
await followAddress(app);
watchers = [redraw, keep, addressUpdater(app)];
if (!isStatic) watchers.push(createSession(app));
listen(app, () => page);
app.apply(setDate(new Date()));
dispatchEvent(new Event('started'));
