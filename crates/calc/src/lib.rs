//! A calculator for the values of games, and a picture for any number.
//!
//! ```
//! use hackenbush_calc::{build, evaluate};
//! use hackenbush_values::Budget;
//!
//! let budget = Budget::unlimited();
//! let value = evaluate("stalks(B R^w) + 2/3", &budget)?;
//! assert_eq!(value.to_string(), "2/3+1/omega");
//! assert_eq!(build(&value, &budget)?.stalks(), "(BR)^w B");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod calculator;
mod difference;
mod error;
mod evaluator;
mod facts;
mod syntax;

pub use build::{Birth, BuildError, Built, Neighbours, build};
pub use calculator::{
    Answer, Calculation, Calculator, Comparison, evaluate, evaluate_without_pictures, files_named,
    parse_value,
};
pub use difference::{Difference, Witness};
pub use error::{CalcCause, CalcError};
pub use facts::Facts;
