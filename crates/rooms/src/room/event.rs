//! What can happen to a room.

use hackenbush_api::{Move, Picture, Player};
use serde::{Deserialize, Serialize};

use super::TimeControl;
use crate::access::TokenHash;

/// How a room begins.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct RoomOptions {
    /// With the rules, and the colour that starts. Its moves are dropped.
    #[cfg_attr(test, ts(type = "Picture"))]
    pub picture: Picture,
    /// The host's. Without one, the host draws and the guest chooses.
    #[cfg_attr(test, ts(type = "Player | null"))]
    pub side: Option<Player>,
    pub clock: Option<TimeControl>,
}

pub enum Event {
    /// Takes the free seat, if there is one.
    Join(TokenHash),
    /// Replaces the picture that is being drawn.
    Draw(TokenHash, Picture),
    /// An action by someone who has seen the room at this step.
    Act(TokenHash, u32, Action),
    /// Time has passed.
    Tick,
}

/// What a player does.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    FinishDrawing,
    Choose(Choice),
    Cut(#[cfg_attr(test, ts(type = "Move"))] Move),
    Resign,
    Offer(Proposal),
    Accept(Proposal),
    /// Refuses the other player's offer, or withdraws one's own.
    Decline,
}

/// A colour to play, or whether to start. One of the four wins any picture.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Blue,
    Red,
    First,
    Second,
}

/// What needs both players. A `rematch` swaps sides, and in a `redraw` the other player draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    TakeBack,
    Hints,
    Rematch,
    Redraw,
}
