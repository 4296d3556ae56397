//! A stream of pictures, cut into records that can be read apart.

mod lines;

use std::io::{self, BufRead};

use serde::{Deserialize, Serialize};

use self::lines::{Line, Lines, TOO_LONG};
use super::contest::{self, Header};
use super::rows::Row;
use super::{Format, ReadOptions, cgsuite, json};
use crate::drawing::Drawing;
use crate::error::{Cause, Fault, ReadError};
use crate::nauty::PlainGraph;

/// How many lines may be read to guess the format.
const GUESSING_LINES: usize = 16;

/// A line longer than this is no use as a name.
const MAX_NAME_BYTES: usize = 10_000;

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
    /// One CGSuite string or call a line.
    CgSuite,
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
    /// Whether its bytes were not Unicode, so that its text rests on a guess.
    #[serde(skip)]
    pub is_guessed: bool,
}

impl Record {
    /// A record that comes from no stream. Its line is its number.
    pub fn new(number: u64, format: RecordFormat, text: impl Into<String>) -> Self {
        Self { number, line: number, format, text: Ok(text.into()), is_guessed: false }
    }

    /// Its picture, read as that of a file would be. Stalk words keep their own ground.
    pub fn read(&self, options: &ReadOptions) -> Result<Drawing, ReadError> {
        let invalid = |why: &str| Fault::from(Cause::Invalid(why.to_owned())).locate(&[]);
        let text = self.text.as_deref().map_err(|why| invalid(why))?;
        let format = match self.format {
            RecordFormat::Stalks => return Drawing::from_stalks_with(text, options),
            RecordFormat::Jsonl if json::is_edge(text) => {
                return Err(invalid("this is one edge, not a picture; `solve` reads such a file"));
            }
            RecordFormat::Jsonl => Format::Json,
            RecordFormat::Graph6 => Format::Graph6,
            RecordFormat::Contest => Format::Contest,
            RecordFormat::CgSuite => Format::CgSuite,
        };
        let reading = super::parse(text, format, options).map_err(|f| f.locate(text.as_bytes()))?;
        let drawings = <[_; 1]>::try_from(reading.drawings);
        drawings.map(|[drawing]| drawing).map_err(|_| invalid("it holds several pictures"))
    }

    /// What to call it if its picture has no title: its `id`, or the line itself.
    pub fn name(&self) -> Option<String> {
        let text = self.text.as_deref().ok()?.trim();
        match self.format {
            RecordFormat::Jsonl => text.starts_with('{').then(|| json::id(text))?,
            RecordFormat::Contest => None,
            _ => (text.len() <= MAX_NAME_BYTES).then(|| text.to_owned()),
        }
    }
}

/// Why a stream cannot be read on. A bad picture is no such error: its record says what is wrong.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StreamError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The first lines fit no format, or more than one.
    #[error(
        "the first lines do not show whether it is JSON Lines, graph6, stalks, CGSuite strings or \
         contest cases"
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
    /// Whether the ends of the contest cases can no longer be found.
    is_lost: bool,
}

impl<R: BufRead> Records<R> {
    /// Without a format, it is guessed from the first lines.
    pub fn new(input: R, format: Option<RecordFormat>) -> Self {
        Self { lines: Lines::new(input), format, promised: None, count: 0, is_lost: false }
    }

    /// Keeps no record of more than `bytes`. A longer one says so in place of its text.
    #[must_use]
    pub fn up_to(mut self, bytes: usize) -> Self {
        self.lines.max_bytes = bytes;
        self
    }

    /// Whether another line has arrived, so that reading on is unlikely to wait.
    pub fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }

    fn read(&mut self) -> Result<Option<Record>, StreamError> {
        if self.count == 0 {
            self.begin()?;
        }
        let Some(format) = self.format.filter(|_| !self.is_lost) else { return Ok(None) };
        let line = match (self.lines.next()?, self.promised) {
            (Some(first), _) if format == RecordFormat::Contest => self.case(first)?,
            (Some(line), _) => line,
            (None, Some((cases, number))) if cases > self.count => {
                self.is_lost = true;
                let text = Err(format!("{cases} cases are promised, but {} follow", self.count));
                Line { number, text, is_guessed: false }
            }
            (None, _) => return Ok(None),
        };
        self.count += 1;
        let Line { number: line, text, is_guessed } = line;
        Ok(Some(Record { number: self.count, line, format, text, is_guessed }))
    }

    fn begin(&mut self) -> Result<(), StreamError> {
        let Some(first) = self.lines.peek(0) else { return Ok(self.lines.next().map(drop)?) };
        let (number, header) = (first.number, header(first));
        if self.format.is_none() && header.is_some_and(|header| header.vertices > 0) {
            self.format = Some(RecordFormat::Contest);
        }
        let guess =
            || (0..GUESSING_LINES).find_map(|skipped| only_format(self.lines.peek(skipped)?));
        let format = self.format.or_else(guess).ok_or(StreamError::UnknownFormat)?;
        self.format = Some(format);
        let later = (1..).map_while(|skipped| Some(self.lines.peek(skipped)?.text().to_owned()));
        if let Some(header) =
            header.filter(|h| format == RecordFormat::Contest && h.is_count(later))
        {
            self.promised = Some((header.vertices, number));
            self.lines.next()?;
        }
        Ok(())
    }

    /// The case that starts at `first`, as one line. What is no header is a case by itself.
    fn case(&mut self, mut case: Line) -> io::Result<Line> {
        if self.promised.is_some_and(|(cases, _)| cases == self.count) {
            self.is_lost = true;
            let error = contest::surplus(&Row::new(case.text(), 0)).locate(&[]);
            return Ok(Line { text: Err(error.with_help()), ..case });
        }
        for _ in 0..header(&case).map_or(0, Header::edge_count) {
            let Some(line) = self.lines.next()? else { break };
            case.is_guessed |= line.is_guessed;
            case.text = case.text.and_then(|text| match text + "\n" + &line.text? {
                text if text.len() > self.lines.max_bytes => Err(TOO_LONG.to_owned()),
                text => Ok(text),
            });
        }
        Ok(case)
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = Result<Record, StreamError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn header(line: &Line) -> Option<Header> {
    Header::parse(&Row::new(line.text(), 0))
}

/// The format of a line, if only one fits: `BG` is both a stalk and a graph.
fn only_format(line: &Line) -> Option<RecordFormat> {
    let text = line.text.as_deref().ok()?;
    match (PlainGraph::from_line(text).is_ok(), Drawing::from_stalks(text).is_ok()) {
        (true, true) => None,
        (true, false) => Some(RecordFormat::Graph6),
        (false, true) => Some(RecordFormat::Stalks),
        _ if text.starts_with(['[', '{']) => Some(RecordFormat::Jsonl),
        _ => cgsuite::is_cgsuite(text).then_some(RecordFormat::CgSuite),
    }
}
