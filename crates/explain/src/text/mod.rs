//! The wording of the steps.

mod sums;
mod words;

pub use sums::{columns, nim_sum, reading, sum, term, weights};
pub use words::*;
