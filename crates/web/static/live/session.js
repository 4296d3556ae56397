// Keeps `state.live` in step with the server: it waits for news, and sends what is in the outbox.

import { EngineError, failureOf } from '../engine/client.js';
import { failureText } from '../panels/words.js';
import { isShareable } from '../state/address.js';
import { amend, hear, versionOf } from '../state/live.js';
import { freshSeed, tell } from '../state/state.js';
import { PATIENCE_MS, call } from './client.js';
import { remember } from './tokens.js';

/** @import { Judgement, Submission } from '../engine/types.js' */
/** @import { Live } from '../state/live.js' */
/** @import { App } from '../view.js' */

/** A teacher's table is large and changes all the time. */
const TABLE_PAUSE_MS = 700;

/** @type {(ms: number) => Promise<void>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A class that lost the server together does not come back all at once. */
const pauseAfterFailure = () => pause(1000 + 1000 * Math.random());

/**
 * @param {App} app
 * @returns {() => void} Call it after each change.
 */
export function createSession(app) {
  /** @type {{ id: string, controller: AbortController } | undefined} */
  let following;
  /** The visit whose outbox is being sent. @type {string | undefined} */
  let sending;

  function keepUp() {
    const { view, live } = app.state;
    // A browser allows few connections to one server, so a hidden tab gives up its own.
    const wanted = view === 'live' && live?.code && !live.failure && !document.hidden ? live : null;
    if (wanted?.id !== following?.id) {
      following?.controller.abort();
      following = wanted ? { id: wanted.id, controller: new AbortController() } : undefined;
      if (wanted && following) follow(app, wanted, following.controller.signal);
    }
    if (live && live.outbox.length > 0 && sending !== live.id) {
      sending = live.id;
      sendFirst(app, live).then(() => {
        if (sending === live.id) sending = undefined;
        keepUp();
      });
    }
  }

  function reconnect() {
    following?.controller.abort();
    following = undefined;
    keepUp();
  }
  addEventListener('online', reconnect);
  document.addEventListener('visibilitychange', reconnect);
  return keepUp;
}

/** @type {(app: App, live: Live, signal: AbortSignal) => Promise<void>} */
async function follow(app, live, signal) {
  const { id, page } = live;
  let isInStep = false;
  while (!signal.aborted) {
    try {
      const from = { ...live, known: versionOf(app.state.live) };
      /** @type {import('./types.js').Ask} */
      const ask =
        page === 'room'
          ? { room: isInStep ? 'watch' : 'join' }
          : { class: isInStep ? 'watch' : 'look' };
      const view = await call(from, ask, PATIENCE_MS[isInStep ? 'news' : 'move'], signal);
      app.apply(hear(id, view));
      if (!isInStep) await arrive(app, live, signal);
      isInStep = true;
      if (view.table) await pause(TABLE_PAUSE_MS);
    } catch (error) {
      if (signal.aborted) return;
      const failure = failureOf(error);
      const mayPass = ['host', 'limit'].includes(failure.kind);
      app.apply(amend(id, mayPass ? { trouble: failure } : { failure }));
      isInStep = false;
      await pauseAfterFailure();
    }
  }
}

/** The server may have been started again, at another address. @type {(app: App, live: Live, signal: AbortSignal) => Promise<void>} */
async function arrive(app, live, signal) {
  const { room, classroom } = app.state.live ?? {};
  const isTeacher = live.page === 'teacher' || live.page === 'projector';
  // A mistyped link must not replace the teacher's token.
  if (isTeacher && !classroom?.table) return;
  const title = (room?.picture.title ?? classroom?.title)?.trim() || 'Untitled';
  remember({ ...live, page: isTeacher ? 'teacher' : live.page, title });
  if (live.page === 'class') return;
  const invitation = {
    page: new URL('.', location.href).href,
    isLocal: !isShareable(location.hostname),
    fragment: `${isTeacher ? 'class' : 'room'}/${live.code}`,
  };
  app.apply(
    amend(live.id, { invitation: await call(live, { invitation }, PATIENCE_MS.move, signal) }),
  );
}

/** Whatever may not have arrived stays in the outbox: the server counts it once. @type {(app: App, live: Live) => Promise<void>} */
async function sendFirst(app, live) {
  const [{ id }, [ask]] = [live, live.outbox];
  try {
    const patience = PATIENCE_MS['room' in ask ? 'move' : 'search'];
    const view = await call({ ...live, known: versionOf(live) }, ask, patience);
    app.apply(hear(id, view), amend(id, { outbox: app.state.live?.outbox.slice(1) }));
  } catch (error) {
    if (error instanceof EngineError) {
      // What follows it was built on it.
      app.apply(amend(id, { outbox: [] }), tell(failureText(error.failure)));
    } else {
      app.apply(amend(id, { trouble: failureOf(error) }));
      await pauseAfterFailure();
    }
  }
}

/**
 * Sends a pupil's answer until the server has marked it or refused it.
 *
 * @type {(app: App, live: Live, question: number, submission: Submission) => Promise<Judgement>}
 */
export async function submitAnswer(app, live, question, submission) {
  const ask = { class: { answer: { question, attempt: freshSeed(), submission } } };
  for (;;) {
    try {
      const from = { ...live, known: versionOf(live) };
      const { judgement, ...view } = await call(from, ask, PATIENCE_MS.search);
      app.apply(hear(live.id, view));
      return judgement;
    } catch (error) {
      if (error instanceof EngineError) throw error;
      app.apply(amend(live.id, { trouble: failureOf(error) }));
      await pauseAfterFailure();
    }
  }
}
