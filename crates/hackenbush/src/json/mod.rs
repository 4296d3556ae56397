//! Answers for programs, as types that serde can write. `docs/reference/json.md` has the fields.
//!
//! Exact numbers are strings, and whatever was not proved is null.

mod build;
mod calc;
mod moves;
mod puzzle;

pub use build::BuildAnswer;
pub use calc::{CalcAnswer, ComparisonAnswer};
pub use moves::MovesAnswer;
pub use puzzle::PuzzleAnswer;
