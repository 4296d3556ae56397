//! A stream of pictures, cut into records that can be solved apart.

use std::io::{self, BufRead};

use hackenbush_formats::{Drawing, PlainGraph};
use serde::{Deserialize, Serialize};

use super::contest;
use super::lines::{Line, Lines};

/// How many lines may be read to guess the format.
const GUESSING_LINES: usize = 16;

/// How a stream writes its pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RecordFormat {
    /// One JSON picture a line.
    Jsonl,
    /// One graph a line, in graph6 or sparse6.
    Graph6,
    /// One sum of stalk words a line.
    Stalks,
    /// Contest cases, one after another.
    Contest,
}

/// The text of one picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// Its place in the stream, counted from 1.
    pub number: u64,
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// How it is written.
    pub format: RecordFormat,
    /// The text, or why there is none.
    pub text: Result<String, String>,
}

impl Record {
    /// A record that comes from no stream. Its line is its number.
    pub fn new(number: u64, format: RecordFormat, text: impl Into<String>) -> Self {
        Self { number, line: number, format, text: Ok(text.into()) }
    }
}

/// Why a stream cannot be read on. A bad picture is no such error: it gets a row that says so.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StreamError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The first lines fit no format, or more than one.
    #[error(
        "the first lines do not show whether it is JSON Lines, graph6, stalks or contest cases"
    )]
    UnknownFormat,
}

/// Cuts a stream into records, holding only one at a time. Blank lines and those that start with
/// `#` are skipped.
pub struct Records<R> {
    lines: Lines<R>,
    format: Option<RecordFormat>,
    /// How many contest cases the first line promises, with that line's number.
    promised: Option<(u64, u64)>,
    count: u64,
}

impl<R: BufRead> Records<R> {
    /// Without a format, it is guessed from the first lines.
    pub fn new(input: R, format: Option<RecordFormat>) -> Self {
        Self { lines: Lines::new(input), format, promised: None, count: 0 }
    }

    /// Keeps no record of more than `bytes`. A longer one gets a row that says so.
    #[must_use]
    pub fn up_to(mut self, bytes: usize) -> Self {
        self.lines.most_bytes = bytes;
        self
    }

    /// The stream.
    pub fn input(&self) -> &R {
        &self.lines.encoded.input
    }

    fn read(&mut self) -> Result<Option<Record>, StreamError> {
        if self.count == 0 {
            self.begin()?;
        }
        let Some(format) = self.format else { return Ok(None) };
        let (line, text) = match self.lines.next()? {
            Some(first) if format == RecordFormat::Contest => {
                let line = first.number;
                (line, contest::case(first, &mut self.lines)?.map_err(|flaw| flaw.to_string()))
            }
            Some(line) => (line.number, line.text.map_err(|flaw| flaw.to_string())),
            None => match self.promised.take().filter(|&(cases, _)| cases != self.count) {
                Some((cases, line)) => {
                    (line, Err(format!("{cases} cases are promised, but {} follow", self.count)))
                }
                None => return Ok(None),
            },
        };
        self.count += 1;
        Ok(Some(Record { number: self.count, line, format, text }))
    }

    fn begin(&mut self) -> Result<(), StreamError> {
        let Some(first) = self.lines.peek(0)? else { return Ok(()) };
        let line = first.number;
        if self.format.is_none() && contest::header(first).is_some_and(|(vertices, _)| vertices > 0)
        {
            self.format = Some(RecordFormat::Contest);
        }
        for skipped in 0..GUESSING_LINES {
            if self.format.is_none() {
                self.format = self.lines.peek(skipped)?.and_then(only_format);
            }
        }
        if self.format.ok_or(StreamError::UnknownFormat)? == RecordFormat::Contest {
            self.promised = contest::take_count(&mut self.lines)?.map(|cases| (cases, line));
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = Result<Record, StreamError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// The format of a line, if only one fits: `BG` is both a stalk and a graph.
fn only_format(line: &Line) -> Option<RecordFormat> {
    let text = line.text.as_deref().ok()?;
    match (PlainGraph::from_line(text).is_ok(), Drawing::from_stalks(text).is_ok()) {
        (true, true) => None,
        (true, false) => Some(RecordFormat::Graph6),
        (false, true) => Some(RecordFormat::Stalks),
        (false, false) => text.starts_with(['[', '{']).then_some(RecordFormat::Jsonl),
    }
}
