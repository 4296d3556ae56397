//! How a small change to a load reaches the ground through bridges, in one step.
//!
//! The tree rule is linear between whole numbers, so a change that takes no load on its way past
//! one is only halved some number of times.

use hackenbush_values::{ByPlayer, Dyadic, Player};

/// The picture's value as a function of one vertex's load, as far as that is linear each way.
pub struct LinearPiece(ByPlayer<Side>);

struct Side {
    /// The greatest size of change that is only halved.
    reach: Dyadic,
    halvings: i64,
}

impl LinearPiece {
    /// The piece for the ground, for changes of up to `reach`.
    pub fn on_ground(reach: i64) -> Self {
        Self(ByPlayer::from_fn(|_| Side { reach: reach.into(), halvings: 0 }))
    }

    /// The piece for the top of one of `owner`'s bridges, which stands here and carries `load`.
    pub fn above(&self, owner: Player, load: &Dyadic) -> Self {
        let load = if owner == Player::Blue { load.clone() } else { -load };
        Self(ByPlayer::from_fn(|favoured| {
            let (room, halvings) = tree_rule_piece(&load, favoured == owner);
            let below = &self.0[favoured];
            let reach = below.reach.times_power_of_two(halvings);
            Side {
                reach: room.filter(|room| *room < reach).unwrap_or(reach),
                halvings: below.halvings + halvings,
            }
        }))
    }

    /// What `change` does to the whole picture's value, if it is within reach.
    pub fn carry(&self, change: &Dyadic) -> Option<Dyadic> {
        let (side, size) = match change.sign().is_ge() {
            true => (&self.0[Player::Blue], change.clone()),
            false => (&self.0[Player::Red], -change),
        };
        (size <= side.reach).then(|| change.times_power_of_two(-side.halvings))
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + (self.0.blue.reach.exponent() + self.0.red.reach.exponent()) / 7
    }
}

/// How far a blue bridge's load can rise or sink before the rule bends, and how often the rule
/// halves until then.
fn tree_rule_piece(load: &Dyadic, rises: bool) -> (Option<Dyadic>, i64) {
    let floor = if rises { load.floor() } else { load.ceil() - 1 };
    let halvings = -i64::try_from(&floor).expect("a load is no larger than its edges");
    match (rises, halvings) {
        (true, ..=0) => (None, 0),
        (false, ..=0) => (Some(load.clone()), 0),
        (true, _) => (Some(Dyadic::from(floor + 1) - load), halvings),
        (false, _) => (Some(load - Dyadic::from(floor)), halvings),
    }
}
