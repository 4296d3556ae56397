//! What one person sees of a room.

use hackenbush_api::{Move, Picture, Player, Standing};
use serde::Serialize;

use super::{Ending, Offer, Phase, Proposal, Room, Seat};
use crate::Time;
use crate::access::TokenHash;

/// A room, for one of its players or a watcher.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoomView<'a> {
    version: u32,
    /// What an action must name.
    step: u32,
    /// A watcher has none.
    you: Option<Seat>,
    is_full: bool,
    phase: Phase,
    /// Who must draw, choose or cut.
    to_act: Option<Seat>,
    blue: Option<Seat>,
    starter: Option<Seat>,
    /// Left out if it is the same as at the `known` version. `first` and `moves` override its own.
    #[cfg_attr(test, ts(type = "Picture | null"))]
    picture: Option<&'a Picture>,
    #[cfg_attr(test, ts(type = "Player"))]
    first: Player,
    #[cfg_attr(test, ts(type = "Move[]"))]
    moves: &'a [Move],
    #[cfg_attr(test, ts(type = "Standing"))]
    standing: &'a Standing,
    ending: Option<Ending>,
    offer: Option<Offer>,
    /// What you may propose.
    proposals: Vec<Proposal>,
    /// Whether both have agreed to hints and values.
    hints: bool,
    /// The milliseconds that the host and the guest have left.
    #[cfg_attr(test, ts(type = "[number, number] | null"))]
    clocks: Option<[Time; 2]>,
    /// Whose time is running.
    running: Option<Seat>,
}

impl Room {
    pub fn view(&self, who: &TokenHash, known: u32, now: Time) -> RoomView<'_> {
        let (state, you) = (&self.state, self.state.seat_of(who));
        let may_offer = |&proposal: &Proposal| {
            state.is_full() && you.is_some_and(|seat| self.may_offer(seat, proposal))
        };
        let proposals = [Proposal::TakeBack, Proposal::Hints, Proposal::Rematch, Proposal::Redraw];
        let seats = [Seat::Host, Seat::Guest];
        RoomView {
            version: state.version,
            step: state.step,
            you,
            is_full: state.is_full(),
            phase: state.phase,
            to_act: state.to_act(),
            blue: state.blue,
            starter: state.starter,
            picture: (state.drawn > known).then_some(&self.picture),
            first: state.first(),
            moves: &state.moves,
            standing: &self.standing,
            ending: state.ending,
            offer: state.offer,
            proposals: proposals.into_iter().filter(may_offer).collect(),
            hints: state.hints,
            clocks: state.clock.as_ref().map(|clock| seats.map(|seat| clock.left(seat, now))),
            running: self.deadline().map(|(seat, _)| seat),
        }
    }
}
