//! One row of text as cells: between signs, as CSV has them, or between spaces, as people type them.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::error::{Cause, Fault};
use crate::read::rows::{Field, SIGNS, is_hex};

/// What separates the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// Each of this sign, as in CSV.
    Each(u8),
    /// Any run of spaces and this sign.
    Runs(u8),
}

pub const SPACES: Separator = Separator::Runs(b' ');

/// A cell, without the quotes and spaces around it.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub field: Field<'a>,
    pub is_quoted: bool,
}

impl<'a> Cell<'a> {
    pub fn bare(field: Field<'a>) -> Self {
        Self { field, is_quoted: false }
    }

    pub fn new(written: Field<'a>) -> Result<Self, Fault> {
        let written = written.trim();
        match quotation(written) {
            Some((inside, length)) if length == written.text.len() => {
                Ok(Self { field: inside.trim(), is_quoted: true })
            }
            _ if written.text.starts_with('"') => {
                let help = "end the cell with a quote, and write a quote inside it twice";
                Err(Cause::UnclosedQuote.at(written.head(1).span()).help(help))
            }
            _ => Ok(Self::bare(written)),
        }
    }

    /// The text, with each doubled quote made single.
    pub fn text(self) -> Cow<'a, str> {
        let text = self.field.text;
        if self.is_quoted && text.contains("\"\"") {
            text.replace("\"\"", "\"").into()
        } else {
            text.into()
        }
    }

    /// Whether it has a space that nothing protects.
    pub fn has_space(self) -> bool {
        !self.is_quoted && self.field.text.contains(char::is_whitespace) && !self.is_tuple()
    }

    pub fn is_tuple(self) -> bool {
        !self.is_quoted && tuple_length(self.field.text) == Some(self.field.text.len())
    }
}

thread_local! {
    /// A parser for each of the signs, since they are slow to make.
    static PARSERS: RefCell<[Option<Reader>; SIGNS.len()]> = RefCell::default();
}

/// Puts the cells of the row at the start of `text` in `cells`. Gives the row's comment, or else
/// the empty field at its end.
pub fn split<'a>(
    text: Field<'a>,
    separator: Separator,
    cells: &mut Vec<Cell<'a>>,
) -> Result<Field<'a>, Fault> {
    cells.clear();
    match separator {
        Separator::Each(sign) => PARSERS.with_borrow_mut(|parsers| {
            let rank = SIGNS.iter().position(|&known| known == sign).expect("it is one of them");
            let csv =
                parsers[rank].get_or_insert_with(|| ReaderBuilder::new().delimiter(sign).build());
            between_signs(text, csv, sign, cells)
        }),
        Separator::Runs(sign) => between_spaces(text.first_line(), sign.into(), cells),
    }
}

/// The parser finds where each cell ends. Cells stay slices of the input, to keep their places.
fn between_signs<'a>(
    mut rest: Field<'a>,
    csv: &mut Reader,
    sign: u8,
    cells: &mut Vec<Cell<'a>>,
) -> Result<Field<'a>, Fault> {
    loop {
        rest = skip(rest, |next| matches!(next, ' ' | '\t') && next != sign.into());
        // The parser would skip a line end here as an empty line.
        let (length, is_last) = match rest.text.starts_with(['\n', '\r']) {
            true => (0, true),
            false => next_field(csv, rest.text.as_bytes()),
        };
        let written = rest.text[..length - usize::from(!is_last)].trim_end_matches(['\n', '\r']);
        cells.push(Cell::new(rest.head(written.len()))?);
        if is_last {
            return Ok(rest.after(written.len()).head(0));
        }
        rest = rest.after(length);
    }
}

/// The length of a field with its separator, and whether it ends its row.
fn next_field(csv: &mut Reader, text: &[u8]) -> (usize, bool) {
    csv.reset();
    let mut length = 0;
    loop {
        let (result, read, _) = csv.read_field(&text[length..], &mut [0; 64]);
        length += read;
        match result {
            ReadFieldResult::Field { record_end } => return (length, record_end),
            ReadFieldResult::End => return (length, true),
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

fn between_spaces<'a>(
    mut rest: Field<'a>,
    sign: char,
    cells: &mut Vec<Cell<'a>>,
) -> Result<Field<'a>, Fault> {
    let is_gap = |next: char| next.is_whitespace() || next == sign;
    loop {
        rest = skip(rest, is_gap);
        let is_colour = || cells.len() > 1 && is_hex(first_word(rest.text));
        let Some(first) = rest.text.chars().next().filter(|&first| first != '#' || is_colour())
        else {
            return Ok(rest);
        };
        let kept = protected_length(rest).unwrap_or(first.len_utf8());
        let length = rest.text[kept..].find(|next| is_gap(next) || next == '#');
        let length = length.map_or(rest.text.len(), |length| kept + length);
        cells.push(Cell::new(rest.head(length))?);
        rest = rest.after(length);
    }
}

fn skip(text: Field<'_>, is_padding: impl Fn(char) -> bool) -> Field<'_> {
    text.after(text.text.len() - text.text.trim_start_matches(is_padding).len())
}

pub fn first_word(text: &str) -> &str {
    text.split(|next: char| next.is_whitespace() || ",;|".contains(next)).next().unwrap_or_default()
}

/// The length of the quotation or the tuple that `text` starts with, which nothing splits.
pub fn protected_length(text: Field) -> Option<usize> {
    quotation(text).map(|(_, length)| length).or_else(|| tuple_length(text.text))
}

/// A tuple has a comma, which no stalk word has.
fn tuple_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let closing = text.strip_prefix('(')?.bytes().take(1000).position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth < 0
    })?;
    text[..closing + 1].contains(',').then_some(closing + 2)
}

/// The quotation that `text` starts with, if it is closed: its inside, and its whole length.
fn quotation(text: Field<'_>) -> Option<(Field<'_>, usize)> {
    let opening = text.text.chars().next()?;
    let inside = text.after(opening.len_utf8());
    let closing = match opening {
        '"' | '\'' => opening,
        '“' => '”',
        '‘' => '’',
        _ => return None,
    };
    let mut signs = inside.text.char_indices().peekable();
    while let Some((at, sign)) = signs.next() {
        if sign == closing && (sign != '"' || signs.next_if(|&(_, next)| next == '"').is_none()) {
            return Some((inside.head(at), opening.len_utf8() + at + closing.len_utf8()));
        } else if opening != '"' && sign == opening {
            break;
        }
    }
    None
}

/// The cells of a row that make its edge.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub ends: [Cell<'a>; 2],
    /// What stands in the place of the colour.
    pub paint: Field<'a>,
}

impl Entry<'_> {
    pub fn is_numbered(&self) -> bool {
        self.ends.iter().all(|end| end.field.number().is_some())
    }
}
