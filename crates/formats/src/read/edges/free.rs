//! Rows without a header: two names and perhaps a colour, separated in any usual way.

use std::ops::Range;

use super::cells::{self, Cell, Entry, SPACES, Separator};
use super::line::Line;
use super::{links, names};
use crate::error::{Cause, Fault};
use crate::read::colour;
use crate::read::plain::is_ordinary;
use crate::read::rows::{self, Field};

const NEEDS_HEADER: &str =
    "further columns need a first row that names them all, such as from,to,colour,weight";

/// Reads such rows, and keeps watch for those that could be read in two ways.
#[derive(Default)]
pub struct FreeRows<'a> {
    cells: Vec<Cell<'a>>,
    /// The sign in the first row, once there has been one.
    first_sign: Option<Option<u8>>,
    /// Whether the dash in `a-b r` is part of a name.
    dashes: Doubt,
    /// Whether the space in `a,b r` is part of a name.
    spaces: Doubt,
}

/// What the rows say about a sign that may separate or may be part of a name.
#[derive(Default)]
struct Doubt {
    /// The first row in which it separated, and the first of those that had another reading.
    separated: Option<Range<usize>>,
    perhaps: Option<Range<usize>>,
    /// Whether a name has it.
    is_in_name: bool,
    /// Whether a row has the shape of that other reading.
    has_rival: bool,
}

impl Doubt {
    fn separates(&mut self, row: Field, is_sure: bool) {
        self.separated.get_or_insert(row.span());
        if !is_sure {
            self.perhaps.get_or_insert(row.span());
        }
    }

    fn unsettled(&self) -> Option<Range<usize>> {
        let beside_names = self.separated.clone().filter(|_| self.is_in_name);
        beside_names.or(self.perhaps.clone().filter(|_| self.has_rival))
    }
}

impl<'a> FreeRows<'a> {
    /// The edge on a line, unless the line is empty.
    pub fn entry(&mut self, line: Field<'a>) -> Result<Option<Entry<'a>>, Fault> {
        if let Some(entry) = simple(line) {
            self.first_sign.get_or_insert(None);
            self.dashes.has_rival = true;
            return names::check_uncoloured(&entry).map(|()| Some(entry));
        }
        let Line { body, dictionary, comment, sign } = Line::new(line);
        let entry = match sign {
            None => self.in_words(body, SPACES)?,
            Some(b'\t') => self.between_tabs(body)?,
            Some(sign) => self.between_signs(body, sign)?,
        };
        let entry = match entry {
            _ if dictionary.is_empty() => entry,
            Some(entry) if entry.paint.is_empty() => Some(Entry { paint: dictionary, ..entry }),
            _ => return Err(dictionary.expected("two names, and then a colour or attributes")),
        };
        let Some(entry) = entry else { return Ok(None) };
        if entry.ends[1].field.is_empty() && !comment.is_empty() {
            return Err(hash_in_name(comment));
        }
        let first_sign = *self.first_sign.get_or_insert(sign);
        for end in entry.ends {
            names::check_free(end, &entry, sign == first_sign)?;
            self.dashes.is_in_name |= end.field.text.contains(links::is_dash) && !end.is_tuple();
            self.spaces.is_in_name |= end.has_space();
        }
        if entry.paint.is_empty() {
            check_comment(comment, body, sign)?;
            check_not_title(line, body, sign)?;
        }
        names::check_uncoloured(&entry).map(|()| Some(entry))
    }

    /// Refuses the file if its rows disagree on what a sign means.
    pub fn finish(&self) -> Result<(), Fault> {
        if let Some(row) = self.dashes.unsettled() {
            let cause = Cause::Ambiguous("this dash could join two vertices or be part of a name");
            let help = "write all edges in one way; after a name with a dash, give the colour too";
            return Err(cause.at(row).help(help));
        }
        if let Some(row) = self.spaces.unsettled() {
            let cause = Cause::Ambiguous("this space could separate or be part of a name");
            return Err(cause.at(row).help("use one separator throughout, or put names in quotes"));
        }
        Ok(())
    }

    /// Tabs are spaces, unless they make three cells and so show that a name has a space.
    fn between_tabs(&mut self, body: Field<'a>) -> Result<Option<Entry<'a>>, Fault> {
        if cells::split(body, Separator::Each(b'\t'), &mut self.cells).is_err() {
            return self.in_words(body, SPACES);
        }
        let width = self.cells.len();
        self.cells.retain(|cell| !cell.field.is_empty());
        match self.cells[..] {
            [from, to, _, ..] if from.has_space() || to.has_space() => return self.in_cells(body),
            [from, to] if from.has_space() || to.has_space() => {
                let entry = self.in_words(body, SPACES)?;
                let is_sure =
                    entry.is_none_or(|e| e.is_numbered() || colour::is_plain(e.paint.text));
                self.spaces.separates(body, is_sure);
                return Ok(entry);
            }
            [_, to] if width > 2 && body.text.contains("\t\t") && colour::is_paint(to.field) => {
                let cause =
                    Cause::Ambiguous("this could be a vertex, or a colour after an empty cell");
                return Err(cause.at(to.field.span()).help("fill the cell, or add the colour"));
            }
            [_, _] => self.spaces.has_rival = true,
            _ => {}
        }
        self.in_words(body, SPACES)
    }

    fn between_signs(&mut self, body: Field<'a>, sign: u8) -> Result<Option<Entry<'a>>, Fault> {
        cells::split(body, Separator::Each(sign), &mut self.cells)?;
        if let [from, to] = self.cells[..] {
            if from.has_space() || to.has_space() {
                let words = Self::default().in_words(body, Separator::Runs(sign));
                if let Ok(Some(entry)) = words
                    && colour::is_paint(entry.paint)
                {
                    self.spaces.separates(body, entry.is_numbered());
                    return Ok(Some(entry));
                }
                self.spaces.has_rival = true;
            } else if links::split(from.field).is_none() {
                self.spaces.has_rival = true;
            }
        }
        self.in_cells(body)
    }

    fn in_words(&mut self, body: Field<'a>, runs: Separator) -> Result<Option<Entry<'a>>, Fault> {
        cells::split(body, runs, &mut self.cells)?;
        if let [_, link, _, ..] = self.cells[..]
            && !link.is_quoted
            && links::is_link(link.field.text)
        {
            self.cells.remove(1);
            return Ok(Some(self.edge([self.cells[0], self.cells[1]], 2, body)));
        }
        self.shape(body)
    }

    fn in_cells(&mut self, body: Field<'a>) -> Result<Option<Entry<'a>>, Fault> {
        while self.cells.pop_if(|cell| cell.field.is_empty()).is_some() {}
        match self.cells[..] {
            [_, _, _, _, ..] => {
                let extra = body.after(self.cells[3].field.start - body.start).trim();
                Err(extra.expected("the end of the line").help(NEEDS_HEADER))
            }
            _ => self.shape(body),
        }
    }

    /// The edge in the cells, whose first may hold both names.
    fn shape(&mut self, body: Field<'a>) -> Result<Option<Entry<'a>>, Fault> {
        if self.cells.iter().all(|cell| cell.field.is_empty()) {
            return Ok(None);
        }
        let first = self.cells[0];
        if let Some(ends) = links::split(first.field).filter(|_| !first.is_tuple()) {
            let entry = self.edge(ends.map(Cell::bare), 1, body);
            let is_sure = entry.paint.is_empty() || colour::is_plain(entry.paint.text);
            if is_sure || (!first.is_quoted && colour::is_paint(entry.paint)) {
                self.dashes.separates(body, is_sure);
                return Ok(Some(entry));
            }
        }
        self.dashes.has_rival = true;
        let missing = Cell::bare(body.after(body.text.len()));
        Ok(Some(self.edge([first, self.cells.get(1).copied().unwrap_or(missing)], 2, body)))
    }

    /// An edge whose colour is all the cells after the first `used`.
    fn edge(&self, ends: [Cell<'a>; 2], used: usize, body: Field<'a>) -> Entry<'a> {
        let paint = match self.cells.get(used..).unwrap_or_default() {
            [] => body.after(body.text.len()),
            [only] => only.field,
            [first, ..] => body.after(first.field.start - body.start),
        };
        Entry { ends, paint }
    }
}

/// A line such as `fork tip_2 B R^w`, which needs no closer look.
#[inline]
fn simple(line: Field<'_>) -> Option<Entry<'_>> {
    let word = |text: Field| text.text.bytes().take_while(|&byte| is_ordinary(byte)).count();
    let from = line.head(word(line));
    let rest = line.after(from.text.len()).after_space()?;
    let to = rest.head(word(rest));
    let rest = rest.after(to.text.len());
    let paint = if rest.is_empty() { rest } else { rest.after_space()? };
    let is_usual = |byte| is_ordinary(byte) | matches!(byte, b' ' | b'^' | b'('..=b'+');
    let is_simple = !from.is_empty()
        && !to.is_empty()
        && paint.text.bytes().fold(true, |all, byte| all & is_usual(byte))
        && !paint.text.starts_with(' ')
        && !paint.text.ends_with(' ');
    is_simple.then_some(Entry { ends: [from, to].map(Cell::bare), paint })
}

/// Refuses the comment of a row without a colour, if it may hide part of the row.
fn check_comment(comment: Field, body: Field, sign: Option<u8>) -> Result<(), Fault> {
    rows::check_comment(comment, body.span().end)?;
    match sign.filter(|&sign| sign != b'\t' && !comment.is_empty()) {
        Some(sign)
            if !comment.text.starts_with("# ") || comment.text.contains(char::from(sign)) =>
        {
            Err(hash_in_name(comment))
        }
        _ => Ok(()),
    }
}

fn hash_in_name(comment: Field) -> Fault {
    let cause = Cause::Ambiguous("this `#` could start a comment or be part of a name");
    cause
        .at(comment.span())
        .help("put the name in quotes, or give the edge in full before a comment")
}

/// Refuses two words in a spreadsheet's first cell, with only empty cells beside them.
fn check_not_title(line: Field, body: Field, sign: Option<u8>) -> Result<(), Fault> {
    let after = line.after(body.text.len()).text;
    if sign.is_none()
        && body.text.contains(' ')
        && (after.starts_with(",,") || after.starts_with(";;"))
    {
        let help = "put `#` before a title, or a header such as from,to,colour under it";
        return Err(Cause::Ambiguous("this could be a title or an edge")
            .at(body.span())
            .help(help));
    }
    Ok(())
}
