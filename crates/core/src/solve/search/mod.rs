//! What the searches share. Nothing here knows a rule of play, beyond what a cut drops.

mod bits;
mod board;
mod earlier_paths;
mod memoised;
mod node_limit;
mod parallel;
mod poll;
mod search_path;
mod share;
mod support;
mod table;
mod threads;
mod win_loss;

pub use bits::Bits;
pub use board::Board;
pub use memoised::{MemoisedGame, MemoisedSearch};
pub use node_limit::NodeLimit;
pub use parallel::{Halt, ParallelSearch, Pool, Worker};
pub use poll::BudgetPoll;
pub use share::Share;
pub use support::Support;
pub use table::{TranspositionTable, hash};
pub use win_loss::{History, MAX_HISTORY, Move, SearchGame, WinLossSearch, Winners};

/// Setting a win/loss search up takes quadratic time and memory, and cannot be interrupted.
pub const MAX_SEARCHED_EDGES: usize = 1 << 14;
