//! From the bytes of a file to its drawings.
//!
//! [`text`] decodes the bytes, and [`guess`] names the format. That format's parser knows only its
//! syntax, and hands records of edges to a [`Collector`], for which [`colour`] and [`ground`] decide
//! what they mean. A [`stream`] is cut into the texts of single pictures, which take the same path.

mod attributes;
mod cgsuite;
mod collector;
mod colour;
mod contest;
mod edges;
mod foreign;
mod graph;
mod ground;
mod guess;
mod headings;
mod json;
mod nauty;
mod notes;
mod options;
mod plain;
mod rows;
mod stalks;
mod stream;
mod svg;
mod text;
mod xml;

use std::borrow::Cow;

use collector::Collector;
pub use collector::Reading;
pub use colour::parse_colour;
pub use notes::Note;
pub use options::{Format, ReadOptions, UnknownFormat};
pub use stream::{Record, RecordFormat, Records, StreamError};

use crate::error::{Fault, ReadError};

/// Reads the pictures in a file. Whatever could be read in two ways is an error or a [`Note`].
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = foreign::refuse_binary(bytes).and_then(|()| text::decode(bytes));
    let text = text.map_err(|fault| fault.locate(bytes))?;
    let reading = match options.format {
        Some(format) => parse(&text, format, options),
        None => parse_unknown(&text, options),
    };
    reading.map_err(|fault| fault.locate(text.as_bytes()))
}

/// The text of a file that is no picture, in any encoding that [`read`] takes.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    text::decode(bytes).map_err(|fault| fault.locate(bytes))
}

fn parse_unknown(text: &str, options: &ReadOptions) -> Result<Reading, Fault> {
    let format = guess::format(text, options)?;
    let mut reading = parse(text, format, options);
    // Trying a contest file first spares a slow count of its lines.
    let is_one_case = reading.as_ref().is_ok_and(|reading| reading.drawings.len() == 1);
    let is_settled = is_one_case && options.ground.is_empty();
    if format == Format::Contest && !is_settled && guess::starts_with_edge(text, options)? {
        reading = parse(text, Format::Edges, options);
    }
    reading.map_err(|fault| foreign::diagnose(text, format, options).unwrap_or(fault))
}

fn parse(text: &str, format: Format, options: &ReadOptions) -> Result<Reading, Fault> {
    let parser = match format {
        Format::Edges | Format::Csv => edges::read,
        Format::Contest => contest::read,
        Format::Dot => graph::dot::read,
        Format::GraphMl => graph::graphml::read,
        Format::Json | Format::NodeLink => json::read,
        Format::Graph6 | Format::Sparse6 => nauty::read,
        Format::CgSuite => cgsuite::read,
        Format::Svg => svg::read,
    };
    let mut collector = Collector::new(options);
    parser(text, &mut collector)?;
    collector.into_reading()
}
