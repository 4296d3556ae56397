//! Pictures as values.

use std::num::NonZeroUsize;
use std::ops::Range;

use hackenbush_core::{Position, Rules, Solver};
use hackenbush_formats::{Cause, Drawing, ReadError, ReadOptions, example, read};
use hackenbush_values::{Budget, Limit};

use crate::error::{CalcCause, CalcError};
use crate::syntax::program::Source;

/// About what an edge takes while a stalk word unfolds, with the name of its top.
const EDGE_BYTES: usize = 64;

/// The host's way from a file's name to its bytes, or to why it cannot be read.
pub type Files = Box<dyn Fn(&str) -> Result<Vec<u8>, String> + Send + Sync>;

/// What the host allows for finding and solving pictures.
pub struct Pictures {
    pub files: Option<Files>,
    pub threads: NonZeroUsize,
    /// A pointer, so that the readers are linked only into programs that ask for them.
    find: Finder,
}

type Finder = fn(&Pictures, Source, &str, &Range<usize>, &Budget) -> Result<Drawing, CalcError>;

impl Default for Pictures {
    fn default() -> Self {
        Self { files: None, threads: NonZeroUsize::MIN, find: Self::drawing }
    }
}

impl Pictures {
    pub const REFUSED: Self = Self {
        files: None,
        threads: NonZeroUsize::MIN,
        find: |_, _, _, span, _| Err(wrong("a picture cannot stand for a value here", span)),
    };

    pub fn solver(&self, budget: &Budget) -> Solver {
        Solver::new(budget.clone()).threads(self.threads)
    }

    /// The picture that `text` gives, which is at `start` in the expression.
    pub fn position(
        &self,
        source: Source,
        text: &str,
        start: usize,
        budget: &Budget,
    ) -> Result<Position, CalcError> {
        let span = start..start + text.len();
        let position = self.playable(source, text, &span, None, budget)?.1;
        if !position.rules().has_values() {
            let rules = position.rules().adjective();
            return Err(wrong(format!("under {rules} rules a picture has no value"), &span));
        }
        Ok(position)
    }

    /// The drawing and its game, under `rules` if any are given.
    pub fn playable(
        &self,
        source: Source,
        text: &str,
        span: &Range<usize>,
        rules: Option<Rules>,
        budget: &Budget,
    ) -> Result<(Drawing, Position), CalcError> {
        let drawing = (self.find)(self, source, text, span, budget)?;
        let rules = rules.unwrap_or(drawing.rules());
        let drawing = drawing.with_rules(rules);
        let position =
            drawing.position().map_err(|error| wrong(&error, span).with_help(error.help()))?;
        Ok((drawing, position))
    }

    fn drawing(
        &self,
        source: Source,
        text: &str,
        span: &Range<usize>,
        budget: &Budget,
    ) -> Result<Drawing, CalcError> {
        let room = budget.free_bytes() / EDGE_BYTES;
        let options = ReadOptions::default().most_unfolded(room);
        let unread = |error: ReadError| misread(&error, span, room);
        let drawings = match source {
            Source::Stalks => {
                return Drawing::from_stalks_with(text, &options)
                    .map_err(|error| misread(&error, &narrowed(&error, text, span), room));
            }
            Source::Nim => {
                let separator = if text.contains(',') { ',' } else { ' ' };
                let heights =
                    text.split(separator).map(str::trim).filter(|height| !height.is_empty());
                return Drawing::from_nim_with(&heights.collect::<Vec<_>>(), &options)
                    .map_err(unread);
            }
            Source::Example => {
                let found = example(text)
                    .map_err(|error| wrong(&error, span).with_help(Some(error.help())));
                return Ok(found?.drawing());
            }
            Source::Text => read(text.replace(';', "\n").as_bytes(), &options).map_err(unread)?,
            Source::File => {
                let files =
                    self.files.as_ref().ok_or_else(|| wrong("files cannot be read here", span))?;
                let bytes = files(text).map_err(|why| wrong(why, span))?;
                read(&bytes, &options.file_name(text)).map_err(|error| {
                    let line = error.place().map(|place| format!("line {}: ", place.line));
                    wrong(format!("{}{error}", line.unwrap_or_default()), span)
                        .with_help(error.help())
                })?
            }
        };
        match <[Drawing; 1]>::try_from(drawings.drawings) {
            Ok([drawing]) => Ok(drawing),
            Err(many) => Err(wrong(format!("this holds {} pictures, not one", many.len()), span)),
        }
    }
}

fn wrong(message: impl ToString, span: &Range<usize>) -> CalcError {
    CalcCause::Picture(message.to_string()).at(span.clone())
}

/// The part of `span` that is at fault, if the error is on the first line of its `text`.
fn narrowed(error: &ReadError, text: &str, span: &Range<usize>) -> Range<usize> {
    let Some(place) = error.place().filter(|place| place.line == 1) else { return span.clone() };
    let byte = |chars| text.char_indices().nth(chars).map_or(span.end, |(at, _)| span.start + at);
    byte(place.column - 1)..byte(place.column - 1 + place.length)
}

/// `room` is how many edges the budget had memory for.
fn misread(error: &ReadError, span: &Range<usize>, room: usize) -> CalcError {
    match error.cause() {
        Cause::TooMany { most, .. } if *most == room => {
            CalcCause::from(Limit::Memory).at(span.clone())
        }
        Cause::Beyond(limit) => CalcCause::from(*limit).at(span.clone()),
        _ => wrong(error, span).with_help(error.help()),
    }
}
