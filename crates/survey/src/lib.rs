//! Questions about many pictures at once. Jobs and results are plain data that serde can carry to
//! another machine, and no result depends on how the work was split.
//!
//! A [`Batch`] turns each [`Record`] of a stream into [`Row`]s:
//!
//! ```
//! use hackenbush_core::Solver;
//! use hackenbush_survey::{Batch, Records};
//!
//! let mut values = Vec::new();
//! for record in Records::new("BR + B\nGG\n".as_bytes(), None) {
//!     let cases = Batch::default().cases(&record?);
//!     values.extend(cases.rows(&Solver::default()).filter_map(|row| row.value));
//! }
//! assert_eq!(values, ["3/2", "*2"]);
//! # Ok::<(), hackenbush_survey::StreamError>(())
//! ```
//!
//! A [`Census`] goes through every picture of one size, in [`Shard`]s whose [`Tally`]s merge:
//!
//! ```
//! use hackenbush_core::Palette;
//! use hackenbush_survey::{Census, Shard, Tally};
//! use hackenbush_values::Budget;
//!
//! let census = Census::new(3, Palette::BlueRed)?;
//! let odd = census.run(Shard::new(1, 2)?, &Budget::unlimited())?;
//! let even = census.run(Shard::new(2, 2)?, &Budget::unlimited())?;
//! let whole = Tally::merge([odd, even])?;
//! assert_eq!((whole.pictures, whole.values), (128, 12));
//! # Ok::<(), hackenbush_survey::CensusError>(())
//! ```

mod batch;
mod census;
mod colouring;
mod text;

pub use batch::{Batch, Cases, Csv, Row};
pub use census::{Census, CensusError, Entry, NotFound, Shard, Tally, smallest};
pub use hackenbush_explain::report::Question;
pub use hackenbush_formats::{Record, RecordFormat, Records, StreamError};
