//! Batches: a row of answers for each picture in a stream.

mod csv;
mod row;
mod variants;

pub use csv::Csv;
use hackenbush_core::{Palette, Position, Rules, Solver};
use hackenbush_explain::report::{Question, Report};
use hackenbush_formats::{ReadError, ReadOptions, Record, RecordFormat};
pub use row::Row;
use serde::{Deserialize, Serialize};

use self::variants::{Variant, Variants};
use crate::text;

/// The most characters of an error, which may quote the input.
const MESSAGE_CHARS: usize = 300;

/// What to do with each record. The default finds the value of the picture as it is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Batch {
    /// What to find.
    pub question: Question,
    /// The rules of play, in place of each record's own.
    #[serde(with = "text::optional")]
    pub rules: Option<Rules>,
    /// The vertices on the ground, in place of each record's own. Stalk words keep theirs.
    pub ground: Vec<String>,
    /// Whether each vertex that is on an edge takes a turn as the ground.
    pub every_ground: bool,
    /// The colours in which to try every colouring.
    #[serde(with = "text::optional")]
    pub every_colouring: Option<Palette>,
}

/// The pictures that one record stands for. Each can be solved on its own.
pub struct Cases {
    record: u64,
    line: u64,
    name: Option<String>,
    question: Question,
    content: Result<Content, String>,
}

enum Content {
    One(Position),
    Many(Variants, Rules),
}

impl Batch {
    /// Whether a record may have more than one row.
    pub fn multiplies(&self) -> bool {
        self.every_ground || self.every_colouring.is_some()
    }

    /// Reads a record. A bad one is one case, whose row says what is wrong.
    pub fn cases(&self, record: &Record) -> Cases {
        let drawing = record.read(&ReadOptions::default().ground(&self.ground));
        let title = drawing.as_ref().ok().and_then(|drawing| drawing.title());
        let name = title.map(str::to_owned).or_else(|| record.name());
        let content = drawing.map_err(|error| message(&error)).and_then(|drawing| {
            let rules = self.rules.unwrap_or(drawing.rules());
            if !self.multiplies() {
                let position = drawing.with_rules(rules).position();
                return position.map(Content::One).map_err(|error| error.to_string());
            }
            let ascending = record.format == RecordFormat::Graph6
                || (record.format == RecordFormat::Jsonl && drawing.is_numbered());
            Variants::new(&drawing, self, ascending).map(|variants| Content::Many(variants, rules))
        });
        Cases { record: record.number, line: record.line, name, question: self.question, content }
    }
}

impl Cases {
    /// How many rows the record has: at least one.
    pub fn count(&self) -> u64 {
        if let Ok(Content::Many(variants, _)) = &self.content { variants.count } else { 1 }
    }

    /// Solves the case at `index`, which is below [`Self::count`].
    pub fn row(&self, index: u64, solver: &Solver) -> Row {
        let answer = |position: &Position| {
            let report = Report::new(position, self.question, solver);
            let is_whole = self.question == Question::Everything;
            Row::from(if is_whole { report.explained(solver.budget()) } else { report })
        };
        let row = match &self.content {
            Ok(Content::One(position)) => answer(position),
            Ok(Content::Many(variants, rules)) => {
                let Variant { edges, ground, colours } = variants.get(index);
                Row { ground, colours, ..answer(&Position::new(edges).under(*rules)) }
            }
            Err(cause) => {
                let error = Some(format!("line {}: {}", self.line, fit_to_show(cause)));
                Row { error, ..Row::default() }
            }
        };
        Row { record: self.record, name: self.name.clone(), ..row }
    }

    /// Solves every case in order, all within the solver's one budget.
    pub fn rows(&self, solver: &Solver) -> impl Iterator<Item = Row> {
        (0..self.count()).map(|index| self.row(index, solver))
    }
}

/// A record of several lines has places of its own, which would mislead.
fn message(error: &ReadError) -> String {
    match error.place().filter(|place| place.line == 1) {
        Some(place) => format!("at column {}, {}", place.column, error.with_help()),
        None => error.with_help(),
    }
}

fn fit_to_show(message: &str) -> String {
    let printable = |sign: char| if sign.is_control() { char::REPLACEMENT_CHARACTER } else { sign };
    let mut signs = message.chars().map(printable);
    let shown: String = signs.by_ref().take(MESSAGE_CHARS).collect();
    if signs.next().is_some() { shown + "…" } else { shown }
}
