//! What the searches share. Nothing here knows a rule of play, beyond what a cut drops.

mod bits;
mod board;
mod crew;
mod duel;
mod node_limit;
mod pace;
mod support;
mod table;
mod threads;
mod trail;

pub use bits::Bits;
pub use board::Board;
pub use crew::{Crew, Halt, Seat, Spares};
pub use duel::{Contest, Duel, FOR_ALWAYS_WINNING, History, Move, Winners};
pub use node_limit::NodeLimit;
pub use pace::Pace;
pub use support::Support;
pub use table::{Table, hash};

/// Setting a win/loss search up takes quadratic time and memory, and cannot be interrupted.
pub const MAX_SEARCHED_EDGES: usize = 1 << 14;
