// Tracing an image, and settling the doubts of the tracing.

import { h } from '../dom.js';
import { filePicker } from '../files.js';
import { decode } from '../images.js';
import { go, set } from '../state/state.js';
import { beginTracing, retrace, tracingOf } from '../state/tracing.js';
import { unlessStale } from '../state/work.js';
import { button } from './controls.js';
import { capital, counted } from './words.js';

/** @import { Scene } from '../board/scene.js' */
/** @import { Child } from '../dom.js' */
/** @import { State } from '../state/state.js' */
/** @import { App } from '../view.js' */

/**
 * Shows that the tracer is at work. Of two jobs at once, only the later has any effect.
 *
 * @type {(app: App, job: State['beingTraced'], work: () => Promise<() => void>) => Promise<void>}
 */
function whileTracing(app, job, work) {
  app.apply(set({ beingTraced: job }));
  return app.attempt(async () => {
    try {
      const finish = await work();
      if (app.state.beingTraced === job) finish();
    } finally {
      if (app.state.beingTraced === job) app.apply(set({ beingTraced: null }));
    }
  });
}

/** @type {(app: App, file: File) => Promise<void>} */
export function traceImage(app, file) {
  app.apply(go('draw'), set({ notice: null }));
  return whileTracing(app, file, async () => {
    const { raster, copy } = await decode(file);
    const traced = await app.ask('trace', { image: raster, choices: [] });
    return () => {
      if (app.state.tracing) URL.revokeObjectURL(app.state.tracing.url);
      app.apply(beginTracing(raster, URL.createObjectURL(copy), traced), go('draw'));
    };
  });
}

/** On a phone, this also offers the camera. @type {(app: App) => Child} */
export function traceButton(app) {
  const only = { accept: 'image/*', 'aria-label': 'Image to trace' };
  const { input, browse } = filePicker('image', (file) => traceImage(app, file), only);
  return [input, button('Trace a photo or a figure', browse, { icon: 'camera', kind: 'bare' })];
}

/**
 * What a tracing adds to the drawing view.
 *
 * @type {(app: App) => { lead?: string, answers?: Child, dismissal?: Child, underlay?: Scene['underlay'] }}
 */
export function tracingParts(app) {
  const { state, apply } = app;
  const tracing = tracingOf(state);
  const busy = state.beingTraced ? 'Tracing the image…' : undefined;
  if (!tracing) return { lead: busy };
  const { url, corners, doubts, isMended } = tracing;
  const doubt = isMended ? undefined : doubts.at(0);

  /** @type {(pixel: [number, number], reading: string, isKept: boolean) => Promise<void>} */
  const settle = (pixel, reading, isKept) =>
    whileTracing(app, tracing, async () => {
      const choices = [...tracing.choices, { pixel, reading }];
      const picture = { ...tracing.picture, edges: [...tracing.picture.edges] };
      const traced = isKept
        ? { picture, corners, doubts: doubts.slice(1) }
        : await app.ask('trace', { image: tracing.raster, choices });
      return () => apply(unlessStale(state, retrace({ ...traced, choices })));
    });
  const readings = doubt?.readings.map((reading, index) =>
    button(capital(reading), () => settle(doubt.pixel, reading, index === 0), {
      kind: index === 0 ? 'primary' : undefined,
      off: !!busy,
    }),
  );
  const hide = button('Put the image away', () => apply(set({ tracing: null })), { kind: 'quiet' });
  const advice = doubt
    ? `The tracing has ${counted(doubts.length, 'doubt')}. What is in the bold ring?`
    : `A tracing is a guess. Check it against the image${doubts.length > 0 ? ', above all in the rings' : ''}.`;
  return {
    lead: busy ?? advice,
    answers:
      readings &&
      h('div.chips.doubt', { key: 'doubt', role: 'group', 'aria-label': 'Tracing' }, readings),
    dismissal: !readings && hide,
    underlay: { url, corners, rings: doubts.map(({ at }) => ({ at, isAsked: at === doubt?.at })) },
  };
}
