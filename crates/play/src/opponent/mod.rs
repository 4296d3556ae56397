//! The computer's choice of cut.

mod amateur;
mod choice;
mod expert;
mod level;
mod playouts;
mod trap;

pub use expert::{Hint, Prospect};
use hackenbush_core::{Cut, Position};
use hackenbush_values::{Budget, Player};
pub use level::{Level, UnknownLevel};

use self::choice::Choice;

/// A computer player. It keeps no state: its cut follows from its level, its seed and the
/// position, on every platform, unless the budget ends its thinking early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    level: Level,
    seed: u64,
}

impl Opponent {
    /// An opponent of this strength, whose whims come from `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// Its strength.
    pub fn level(self) -> Level {
        self.level
    }

    /// Its seed.
    pub fn seed(self) -> u64 {
        self.seed
    }

    /// Its cut for `player`, or `None` if there is no legal one. The budget is its thinking time:
    /// however little that is, the cut is legal.
    pub fn choose(self, position: &Position, player: Player, budget: &Budget) -> Option<Cut> {
        let choice = Choice::new(position, player, self.seed)?;
        Some(match amateur::Handicap::of(self.level) {
            Some(handicap) => amateur::choose(choice, handicap, budget),
            None => expert::choose(choice, budget).cut,
        })
    }
}

/// The cut that [`Level::Expert`] would advise, or `None` if `player` has no legal one.
pub fn hint(position: &Position, player: Player, budget: &Budget) -> Option<Hint> {
    Choice::new(position, player, 0).map(|choice| expert::choose(choice, budget))
}
