//! A room: two seats, a picture, and the game on it.

mod clock;
mod event;
mod offers;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::ops::Not;
use std::sync::Arc;

use hackenbush_api::{Failure, Move, Picture, Player, Standing};
use serde::{Deserialize, Serialize};

use self::clock::Clock;
pub use self::clock::TimeControl;
pub use self::event::{Action, Event, Proposal, RoomOptions};
#[cfg(test)]
pub use self::{event::Choice, view::RoomView};
use crate::access::TokenHash;
use crate::record::{self, Parts, Record, Write};
use crate::{DAY, Time};

/// How long a room outlives its last change.
const KEPT: Time = 7 * DAY;

#[derive(Clone)]
pub struct Room {
    state: State,
    /// It has no moves. It is saved apart from the state, which changes far more often.
    picture: Arc<Picture>,
    /// What the moves leave of it.
    standing: Arc<Standing>,
}

#[derive(Clone, Serialize, Deserialize)]
struct State {
    version: u32,
    changed: Time,
    /// The version at which the picture last changed.
    drawn: u32,
    /// Counts cuts, take-backs and changes of phase. An action names the step that it answers.
    step: u32,
    /// The last action of each seat that took a step, by which a repeat is known.
    last_actions: [Option<(u32, Action)>; 2],
    tokens: [Option<TokenHash>; 2],
    phase: Phase,
    /// Who draws, or last drew.
    drawer: Seat,
    /// While the phase is `Choosing`, these two may be open.
    blue: Option<Seat>,
    starter: Option<Seat>,
    moves: Vec<Move>,
    ending: Option<Ending>,
    offer: Option<Offer>,
    hints: bool,
    control: Option<TimeControl>,
    clock: Option<Clock>,
}

/// The `host` made the room, and the `guest` came second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Host,
    Guest,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Drawing,
    Choosing,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    winner: Seat,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NoCut,
    Resignation,
    Time,
}

/// A proposal that waits for the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    by: Seat,
    proposal: Proposal,
}

impl State {
    fn seat_of(&self, who: &TokenHash) -> Option<Seat> {
        let holds = |&seat: &Seat| self.tokens[seat as usize].as_ref() == Some(who);
        [Seat::Host, Seat::Guest].into_iter().find(holds)
    }

    fn is_full(&self) -> bool {
        self.tokens.iter().all(Option::is_some)
    }

    /// The colour that starts. Until that is chosen, it makes no difference.
    fn first(&self) -> Player {
        if self.starter == self.blue { Player::Blue } else { Player::Red }
    }

    /// Who must draw, choose or cut now.
    fn to_act(&self) -> Option<Seat> {
        match self.phase {
            Phase::Drawing => Some(self.drawer),
            Phase::Choosing if self.blue.or(self.starter).is_none() => Some(!self.drawer),
            Phase::Choosing => Some(self.drawer),
            Phase::Playing if self.moves.len().is_multiple_of(2) => self.starter,
            Phase::Playing => self.starter.map(Seat::not),
            Phase::Over => None,
        }
    }

    /// Fails unless the picture and every move are legal.
    fn standing(&self, picture: &Picture) -> Result<Arc<Standing>, Failure> {
        let game = Picture { first: self.first(), moves: self.moves.clone(), ..picture.clone() };
        Standing::of(&game).map(Arc::new)
    }
}

impl Record for Room {
    const KIND: &str = "room";
    const MAX_COUNT: u32 = 50_000;

    fn version(&self) -> u32 {
        self.state.version
    }

    fn expires(&self) -> Time {
        self.state.changed + KEPT
    }

    fn is_member(&self, who: &TokenHash) -> bool {
        self.state.seat_of(who).is_some()
    }

    fn writes(&self, before: Option<&Self>) -> Vec<Write> {
        let mut writes = vec![record::write("state", &self.state)];
        if before.is_none_or(|before| before.state.drawn != self.state.drawn) {
            writes.push(record::write("picture", &*self.picture));
        }
        writes
    }

    fn restore(parts: &Parts, started: Time) -> Result<Self, Failure> {
        let mut state: State = record::read(parts, "state")?;
        let picture = Arc::new(record::read(parts, "picture")?);
        if let Some(clock) = &mut state.clock {
            clock.forgive_until(started);
        }
        Ok(Self { standing: state.standing(&picture)?, picture, state })
    }
}
