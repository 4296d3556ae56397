// Typing a code, and going back to a room or a class.

import { h } from '../../dom.js';
import { PATIENCE_MS, call } from '../../live/client.js';
import { freshToken, places, tokenFor } from '../../live/tokens.js';
import { field, form, section, submit } from '../../panels/controls.js';
import { grouped } from '../../panels/invitation.js';
import { enter } from '../../state/live.js';

/** @import { Place } from '../../live/tokens.js' */
/** @import { Child } from '../../dom.js' */
/** @import { View } from '../../view.js' */

const MAX_RECENT = 8;

/** @type {View} */
export function join({ apply, attempt }) {
  /** @param {string} typed */
  const find = (typed) =>
    attempt(async () => {
      const from = { token: freshToken(), code: typed };
      const [page, code] = await call(from, 'find', PATIENCE_MS.move);
      apply(enter({ page, code, token: tokenFor(page, code) }));
    });
  const props = { name: 'code', required: true, autocapitalize: 'characters', maxlength: 20 };
  const recent = places().filter(({ page }) => page !== 'teacher');
  return {
    heading: 'Join a game or a class',
    lead: 'Type the code that your friend or your teacher gave you.',
    sheet: [
      h(
        'div.answer.narrow',
        null,
        form((entered) => find(entered('code')), field('Code', props), submit('Join')),
      ),
      placeList('Recent', recent.slice(0, MAX_RECENT)),
    ],
  };
}

/** @type {(title: string, places: Place[]) => Child} */
export const placeList = (title, places) =>
  places.length > 0 &&
  section(
    title,
    places.map(({ page, code, title }) =>
      h('a', { href: `#${page}/${code}` }, `${title}, ${grouped(code)}`),
    ),
  );
