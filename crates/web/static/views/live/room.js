// A room: waiting for the other player, drawing and choosing. The game itself is in game.js.

import { looksOf } from '../../board/scene.js';
import { h } from '../../dom.js';
import { button, section } from '../../panels/controls.js';
import { invitationOf } from '../../panels/invitation.js';
import { RULES } from '../../panels/rules.js';
import { playerName } from '../../panels/words.js';
import { act, send } from '../../state/live.js';
import { AT_REST } from '../../state/state.js';
import { entryOf } from '../../state/store.js';
import { include } from '../../state/work.js';
import { editor } from '../editor.js';
import { game } from './game.js';
import { colourOf } from './seats.js';

/** @import { Picture } from '../../engine/types.js' */
/** @import { Choice } from '../../live/types.js' */
/** @import { Live, Room } from '../../state/live.js' */
/** @import { Change } from '../../state/state.js' */
/** @import { App, Page } from '../../view.js' */

const COLOURS = { blue: 'Play Blue', red: 'Play Red' };
const TURNS = { first: 'Move first', second: 'Move second' };

/** @type {(app: App, live: Live, room: Room) => Page} */
export function room(app, live, room) {
  const invitation = invitationOf(app, live);
  if (!room.isFull) {
    const lead = 'The first person to open this plays you, and anyone after that watches.';
    return { heading: 'Waiting for your friend', lead, sheet: invitation };
  }
  const { name, summary } = RULES[room.picture.rules];
  const page =
    room.phase === 'drawing' && room.you === room.toAct
      ? drawing(app, live, room)
      : room.phase === 'drawing' || room.phase === 'choosing'
        ? beforePlay(app, live, room)
        : game(app, live, room);
  const about = 'The room is kept for a week after its last move. Share invites people to watch.';
  return {
    ...page,
    panel: [page.panel, section(`${name} rules`, h('p', null, summary), h('p.aside', null, about))],
    invitation: { title: 'Invite people to watch', content: invitation },
  };
}

/** @type {(app: App, live: Live, room: Room) => Page} */
function drawing(app, live, room) {
  const tries = app.state.tries.length > 0 ? app.state.tries : [room.picture];
  const picture = tries[tries.length - 1];
  /** @type {(tries: Picture[]) => Change} */
  const show = (tries) => (state) =>
    send({ room: { draw: tries[tries.length - 1] } })({ ...state, ...AT_REST, tries });
  const { stand, advice, page } = editor(app, {
    picture,
    frame: `room ${live.id} ${room.step}`,
    edit: (changed) => show([...tries, changed]),
    undo: tries.length > 1 ? show(tries.slice(0, -1)) : null,
    redo: null,
    hasStalks: false,
  });
  const finish = () =>
    app.apply(show(tries), act(room, 'finish-drawing'), include([entryOf('', picture)]));
  return {
    ...page,
    heading: 'Draw a picture',
    lead: ['Your friend chooses first, so make it hard to judge. ', advice],
    corner: button('Done', finish, { kind: 'primary', off: !stand.result?.standing.length }),
  };
}

/** @type {(app: App, live: Live, room: Room) => Page} */
function beforePlay({ apply }, live, room) {
  const { picture, standing, you, toAct, blue, starter } = room;
  const looks = looksOf(picture, standing, 'floating');
  // Nobody is drawing on this screen, so it can follow the picture as that grows.
  const scene = { ...picture, frame: `room ${live.id} ${room.version}`, looks };
  const other = you ? 'Your friend' : 'One player';
  if (room.phase === 'drawing') {
    const lead = you ? 'You will then pick a colour, or who starts.' : 'You are watching.';
    return { heading: `${other} is drawing`, lead, scene: { ...scene, roomy: true } };
  }
  const settled =
    you &&
    ((blue && ['You are ', playerName(colourOf(room, you)), '.']) ||
      (starter && `You move ${starter === you ? 'first' : 'second'}.`));
  if (you !== toAct) return { heading: `${other} is choosing`, lead: settled, scene };
  const open = Object.entries({ ...(!blue && COLOURS), ...(!starter && TURNS) });
  const buttons = open.map(([choice, label]) =>
    button(label, () => apply(act(room, { choose: /** @type {Choice} */ (choice) })), {
      off: live.outbox.length > 0,
    }),
  );
  return {
    heading: settled
      ? `Choose ${blue ? 'who starts' : 'a colour'}`
      : 'Choose a colour, or who starts',
    lead: settled || 'One of the four wins against best play. Your friend makes the other choice.',
    scene,
    dock: h('div.pairs', null, buttons),
  };
}
