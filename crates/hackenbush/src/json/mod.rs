//! Answers for programs, as types that serde can write. `docs/reference/json.md` has the fields.
//!
//! Exact numbers are strings, and whatever was not proved is null.

mod build;
mod calc;
mod moves;
mod puzzle;
mod tree;
mod verify;

pub use build::BuildAnswer;
#[cfg(feature = "cli")]
pub(crate) use calc::outcome_name;
pub use calc::{CalcAnswer, ComparisonAnswer, OptionsAnswer, ThermographAnswer, UptimalAnswer};
pub use moves::MovesAnswer;
pub use puzzle::PuzzleAnswer;
pub use tree::{DifferenceAnswer, TreeAnswer};
pub use verify::Proved;
