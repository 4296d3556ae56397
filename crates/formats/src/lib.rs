//! Hackenbush drawings, and the files that hold them.
//!
//! ```
//! use hackenbush_formats::{ReadOptions, read};
//!
//! let reading = read(b"0 trunk blue\ntrunk twig red\n", &ReadOptions::default())?;
//! let position = reading.drawings[0].position()?;
//! assert_eq!(position.standing_count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drawing;
mod error;
mod examples;
mod nauty;
mod numeral;
mod read;
mod spelling;
mod word;
mod write;

pub use drawing::file::DrawingFile;
pub use drawing::{CombineError, Drawing, DrawingBuilder, Edge, Node, Point, PositionError};
pub use error::{Cause, Place, ReadError};
pub use examples::{Example, UnknownExample, example, examples};
pub use nauty::PlainGraph;
pub use read::{Format, Note, ReadOptions, Reading, UnknownFormat, decode, parse_colour, read};
pub use read::{Record, RecordFormat, Records, StreamError};
pub use word::{parse_cut, parse_height, parse_stalk};
pub use write::{Loss, WriteError, Written, write, write_all};
