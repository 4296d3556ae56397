//! Exercises, their answers, and worksheets.
//!
//! An [`Exercise`] is what a teacher asks for. With a seed it becomes a [`Problem`]: one picture,
//! whose answer the solver has found. A [`Worksheet`] sets problems on paper.
//!
//! ```
//! use hackenbush_core::Solver;
//! use hackenbush_formats::Drawing;
//! use hackenbush_teach::{Exercise, Kind, Source, problems};
//!
//! let source = Source::Picture(Drawing::from_stalks("BRB")?);
//! let set = [Exercise { kind: Kind::Value, source, note: String::new() }];
//! assert_eq!(problems(&set, 1, &Solver::default())?[0].answer(), "It is worth 3/4.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exercise;
mod generate;
mod problem;
mod wording;
mod worksheet;

pub use exercise::{Exercise, Source, UnfitExercise, problems};
pub use problem::{Key, Kind, Problem, Unfit};
pub use wording::winner;
pub use worksheet::{Answers, Worksheet};
