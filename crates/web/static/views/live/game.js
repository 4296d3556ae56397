// The game in a room, and its review.

import { confirmation } from '../../dialogs/confirm.js';
import { h } from '../../dom.js';
import { analysis } from '../../panels/analysis.js';
import { button, section, toggle } from '../../panels/controls.js';
import { moveList } from '../../panels/moves.js';
import { other, playerName } from '../../panels/words.js';
import { act } from '../../state/live.js';
import { choose, go, set } from '../../state/state.js';
import { isGame } from '../../state/store.js';
import { receive, setMoves, withMoves } from '../../state/work.js';
import { match } from '../match.js';
import { lookBack } from '../review.js';
import { clocksOf, colourOf } from './seats.js';

/** @import { Child } from '../../dom.js' */
/** @import { Move } from '../../engine/types.js' */
/** @import { Ending, Offer, Proposal } from '../../live/types.js' */
/** @import { Live, Room } from '../../state/live.js' */
/** @import { App, Page } from '../../view.js' */

/** @type {Record<Proposal, { label: string, wish: string }>} */
const PROPOSALS = {
  'take-back': { label: 'Take back', wish: 'to take back a cut' },
  hints: { label: 'Ask for hints', wish: 'to allow hints and values for both' },
  rematch: { label: 'Rematch', wish: 'for a rematch, with sides swapped' },
  redraw: { label: 'New drawing', wish: 'to play on a new drawing' },
};

const REASONS = {
  'no-cut': 'has no cut to make',
  resignation: 'resigned',
  time: 'ran out of time',
};
const RESIGNING = { title: 'Resign this game?', text: 'Your friend wins it.', verb: 'Resign' };

/** @type {(app: App, live: Live, room: Room) => Page} */
export function game(app, live, room) {
  const { state, apply, query } = app;
  const { picture, standing, you, ending, offer } = room;
  const [frame, isSending] = [`room ${live.id}`, live.outbox.length > 0];
  const played = match(app, {
    picture,
    frame,
    standing,
    setMoves: (moves) => act(room, { cut: moves[moves.length - 1] }),
    computer: null,
    level: 'expert',
    isLocked: !you || you !== room.toAct || isSending,
  });
  /** @param {Proposal} proposal */
  const proposing = (proposal) =>
    button(PROPOSALS[proposal].label, () => apply(act(room, { offer: proposal })), {
      kind: proposal === 'rematch' ? 'primary' : undefined,
      off: !room.proposals.includes(proposal) || isSending,
    });
  const resigning = confirmation(app, RESIGNING, () => apply(act(room, 'resign')));
  const review = ending && isGame(picture) ? query('review', { picture }) : undefined;
  const reviewing = () => apply(set({ reviewed: review?.result?.turningPoint ?? 0 }));
  const clocks = clocksOf(room);

  /** @type {Page} */
  const current = {
    ...played.page,
    ...(ending ? outcome(room, ending) : turn(room)),
    ...(played.advice && { lead: played.advice }),
    dock: ending
      ? [
          button('Review', reviewing, { off: !review?.result }),
          you && [proposing('redraw'), proposing('rematch')],
        ]
      : you && [
          proposing('take-back'),
          room.hints ? played.buttons[1] : proposing('hints'),
          button('Resign', resigning.ask),
        ],
    dialog: resigning.dialog ?? played.page.dialog,
    timer: clocks?.timer,
  };
  const { reviewed } = state;
  const verdict = reviewed === null ? undefined : review?.result?.verdicts[reviewed];
  /** @param {Move[]} moves */
  const playOn = (moves) => apply(receive(picture), setMoves(moves), go('play'));
  const past = verdict && lookBack(app, { picture, frame, playOn }, reviewed ?? 0, verdict);
  const page = { ...current, ...past, ...(offer && you && pending(app, room, offer)) };

  const mayAnalyse = room.hints || !!ending;
  const shown = withMoves(picture, picture.moves.slice(0, reviewed ?? undefined));
  const { values } = state.settings;
  const analysed = mayAnalyse && values && page.scene ? analysis(app, shown, page.scene) : null;
  return {
    ...page,
    scene: analysed?.scene ?? page.scene,
    corner: [clocks?.faces, analysed?.readout],
    panel: [
      played.trouble,
      moveList(app, picture, review),
      section(
        'Analysis',
        mayAnalyse
          ? toggle('Show values', values, (values) => apply(choose({ values })))
          : h('p.aside', null, 'There are no hints or values unless both players agree.'),
        analysed?.details,
      ),
    ],
  };
}

/** @type {(room: Room) => { heading: Child, lead: Child }} */
function turn(room) {
  const { you, toAct, standing, moves } = room;
  const [mover, mark] = [playerName(standing.turn), moves.length > 0 && ' The last cut is marked.'];
  if (!you) return { heading: [mover, ' to move'], lead: ['You are watching.', mark] };
  const colour = colourOf(room, you);
  return {
    heading: you === toAct ? ['Your move, ', mover] : ['Waiting for ', mover],
    lead: ['You are ', playerName(colour), `, and cut ${colour} or green.`, mark],
  };
}

/** @type {(room: Room, ending: Ending) => { heading: Child, lead: Child, news: string }} */
function outcome(room, { winner, reason }) {
  const colour = colourOf(room, winner);
  const subject = reason === 'no-cut' ? room.standing.turn : other(colour);
  const twist = subject === colour ? ', which wins under these rules' : '';
  return {
    heading: winner === room.you ? 'You win' : [playerName(colour), ' wins'],
    lead: [playerName(subject), ` ${REASONS[reason]}${twist}.`],
    news: `${subject} ${REASONS[reason]}, and ${colour} wins.`,
  };
}

/** @type {(app: App, room: Room, offer: Offer) => Partial<Page>} */
function pending({ apply }, room, { by, proposal }) {
  const [{ wish }, decline] = [PROPOSALS[proposal], () => apply(act(room, 'decline'))];
  if (by === room.you)
    return { lead: `You have asked ${wish}.`, dock: button('Withdraw', decline) };
  const accept = () => apply(act(room, { accept: proposal }));
  return {
    lead: h('strong.prompt', null, `Your friend asks ${wish}.`),
    news: `Your friend asks ${wish}.`,
    dock: [button('Decline', decline), button('Agree', accept, { kind: 'primary' })],
  };
}
