// Whatever the server hosts: a room, a class, or the way into either.

import { h } from '../../dom.js';
import { isStatic } from '../../engine/index.js';
import { button } from '../../panels/controls.js';
import { failureText } from '../../panels/words.js';
import { askForCode } from '../../state/live.js';
import { join } from './join.js';
import { projector } from './projector.js';
import { pupil } from './pupil.js';
import { room } from './room.js';
import { teacher } from './teacher.js';

/** @import { Live } from '../../state/live.js' */
/** @import { App, Page, View } from '../../view.js' */

/** @type {View} */
export function live(app) {
  const { live } = app.state;
  if (isStatic) {
    const lead = 'Live games and classes need a server. Use the address that came with your code.';
    return { heading: 'This site has no rooms', lead };
  }
  if (!live?.code) return join(app);
  const page = pageOf(app, live);
  if (!live.trouble) return page;
  return {
    ...page,
    lead: h('span', { role: 'status' }, `${failureText(live.trouble)} Trying again…`),
  };
}

/** @type {(app: App, live: Live) => Page} */
function pageOf(app, live) {
  const { failure, classroom, page } = live;
  /** @type {(lead: string) => Page} */
  const shut = (lead) => ({
    heading: 'This cannot be opened',
    lead,
    sheet: h(
      'div.chips',
      null,
      button('Type a code', () => app.apply(askForCode())),
    ),
  });
  if (failure) return shut(failureText(failure));
  if (live.room) return room(app, live, live.room);
  if (!classroom) return { heading: 'Connecting…' };
  if (page === 'class') return pupil(app, live, classroom);
  if (!classroom.table)
    return shut('This page is the teacher’s, and needs the teacher’s own link.');
  return (page === 'teacher' ? teacher : projector)(app, live, classroom, classroom.table);
}
