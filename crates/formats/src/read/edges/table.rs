//! Rows under a header.

use std::ops::Range;

use super::cells::{self, Cell, Entry, SPACES};
use super::header::Header;
use super::names;
use crate::drawing::USUAL_GROUND;
use crate::error::{Cause, Fault, quote};
use crate::read::rows::{self, Field, is_hex};
use crate::read::{Collector, Note, colour};
use crate::word::{self, Letters};

pub struct Table<'a> {
    pub header: Header<'a>,
    cells: Vec<Cell<'a>>,
    hashes: Hashes<'a>,
    /// Whether a column that is neither an end nor the colour has anything in it.
    has_others: bool,
}

/// What shows whether a whole row that starts with `#` is an edge or a comment.
#[derive(Default)]
struct Hashes<'a> {
    /// The first such row that was read.
    read: Option<Range<usize>>,
    /// Those that were skipped for the space after `#`, as the edges that they would be without it.
    skipped: Vec<Entry<'a>>,
    /// Whether a name in a later column starts with `#`.
    is_in_name: bool,
    has_plain_row: bool,
}

impl<'a> Table<'a> {
    pub fn new(header: Header<'a>) -> Self {
        Self { header, cells: Vec::new(), hashes: Hashes::default(), has_others: false }
    }

    /// The edge in the row at the start of `text`, unless it has none, and where the row ends.
    pub fn entry(&mut self, text: Field<'a>) -> Result<(Option<Entry<'a>>, usize), Fault> {
        let line = text.first_line();
        if line.text.trim_start().starts_with('#') && self.is_comment(line.trim())? {
            return Ok((None, line.span().end));
        }
        let comment = cells::split(text, self.header.separator, &mut self.cells)?;
        let row = text.head(comment.start - text.start).trim();
        let is_heading = |(a, b): (&Cell, &Cell)| a.field.text == b.field.text;
        let is_header_again = self.cells.len() == self.header.headings.len()
            && self.cells.iter().zip(&self.header.headings).all(is_heading)
            && self.cells[self.header.ends[0]].field.text != "0";
        // Markdown draws a rule under its header.
        let is_blank = |cell: &Cell| cell.field.text.bytes().all(|byte| b"-:".contains(&byte));
        if is_header_again || self.cells.iter().all(is_blank) {
            return Ok((None, comment.span().end));
        }
        if self.header.separator == SPACES {
            self.gather_word(row)?;
        } else {
            self.drop_comment()?;
        }
        self.check_width(row, comment)?;

        let missing = Cell::bare(row.after(row.text.len()));
        let cell = |column| self.cells.get(column).copied().unwrap_or(missing);
        let paint = self.header.paint.map_or(missing, cell).field;
        let entry = Entry { ends: self.header.ends.map(cell), paint };
        for end in entry.ends {
            names::check_not_missing(end.field)?;
            self.hashes.is_in_name |=
                end.field.start > row.start && end.field.text.starts_with('#');
        }
        self.hashes.has_plain_row |= !row.text.starts_with('#');
        if self.header.paint.is_some_and(|column| column >= self.cells.len()) {
            names::check_uncoloured(&entry)?;
        }
        Ok((Some(entry), comment.span().end))
    }

    /// Shows the collector the latest row's other cells, if no heading says where the colours are.
    /// Says whether any of them reads as a colour.
    pub fn show_others(&mut self, collector: &mut Collector) -> bool {
        let Header { headings, ends, paint: None, .. } = &self.header else { return false };
        let mut has_colour = false;
        for (column, (heading, Cell { field, .. })) in
            headings.iter().zip(self.cells.iter()).enumerate()
        {
            if !ends.contains(&column) && !field.is_empty() {
                self.has_others |= !heading.field.is_empty();
                let name = heading.field.text.chars().take(40).collect::<String>().to_lowercase();
                has_colour |= collector.colouring.observe(&name, field.text, field.span());
            }
        }
        has_colour
    }

    /// Refuses a table that may have been meant otherwise.
    pub fn check(&self, collector: &Collector) -> Result<(), Fault> {
        let Header { line, headings, ends, .. } = &self.header;
        let is_vertex = |name: &str| {
            collector.draft.find(name).is_some()
                || collector.options.ground.iter().any(|g| g == name)
        };
        // A third heading over nothing may be a misspelt colour.
        let is_bare = self.header.paint.is_none() && !self.has_others;
        let is_doubtful = (self.header.may_be_edge || is_bare) && !headings[0].field.is_empty();
        if is_doubtful && ends.iter().any(|&end| is_vertex(headings[end].field.text)) {
            let cause = Cause::Ambiguous("this line could be a header or an edge");
            return Err(cause
                .at(line.span())
                .help("end it with `colour` or with the edge's colour"));
        }
        let Hashes { read, skipped, is_in_name, has_plain_row } = &self.hashes;
        let read = read.clone().filter(|_| *has_plain_row && !is_in_name);
        // An edge that was commented out starts with a vertex, and prose has none.
        let is_known =
            |end: Cell| is_vertex(end.field.text) || USUAL_GROUND.contains(&end.field.text);
        let skipped = skipped.iter().find(|Entry { ends: [first, other], paint }| {
            *is_in_name
                || other.field.text.starts_with('#')
                || (!is_known(*first) && (is_known(*other) || !paint.is_empty()))
        });
        let Some(row) = read.or(skipped.map(|entry| entry.ends[0].field.span())) else {
            return Ok(());
        };
        let cause = Cause::Ambiguous("this `#` could start a comment or be part of the cell");
        Err(cause.at(row).help("put the cell in quotes, or remove the comment"))
    }

    /// What was passed over.
    pub fn notes(&self, collector: &Collector) -> impl Iterator<Item = Note> + use<> {
        let title = self.header.title.as_ref().filter(|title| title.may_be_edge);
        let is_green =
            self.has_others && !collector.has_note_like(&Note::ColoursFrom(String::new()));
        let title = title.map(|title| Note::Title(quote(&title.text)));
        title.into_iter().chain(is_green.then_some(Note::NoColourColumn))
    }

    /// A line that starts with `#` is a comment, unless it has the cells of a row.
    fn is_comment(&mut self, line: Field<'a>) -> Result<bool, Fault> {
        names::check_not_missing(line)?;
        let Header { headings, ends, paint, separator, .. } = &self.header;
        if *paint == Some(0) && is_hex(cells::first_word(line.text)) {
            self.hashes.has_plain_row = true;
            return Ok(false);
        }
        let has_colour = |cell: &Cell| colour::Paint::read(cell.field).is_ok();
        let is_row = *separator != SPACES
            && cells::split(line, *separator, &mut self.cells).is_ok()
            && self.cells.len() == headings.len()
            && paint.is_none_or(|column| has_colour(&self.cells[column]));
        let is_spaced = line.text.starts_with("# ") && ends.contains(&0);
        if is_row && is_spaced {
            let first = Cell::bare(self.cells[0].field.after(1).trim());
            let paint = paint.map_or(line.head(0), |column| self.cells[column].field);
            self.hashes.skipped.push(Entry { ends: [first, self.cells[ends[0] + ends[1]]], paint });
        } else if is_row {
            self.hashes.read.get_or_insert(line.span());
        }
        Ok(!is_row || is_spaced)
    }

    /// CSV has no comments, but people type them after a row's last cell.
    fn drop_comment(&mut self) -> Result<(), Fault> {
        let Header { headings, ends, paint, .. } = &self.header;
        let last = self.cells.len().min(headings.len()) - 1;
        let Cell { field, is_quoted: false } = self.cells[last] else { return Ok(()) };
        let is_comment = |&at: &usize| {
            let (before, after) = (&field.text[..at], &field.text[at + 1..]);
            let is_apart = before.ends_with(' ') || (before.is_empty() && *paint == Some(last));
            let may_be_text = after.starts_with(|next: char| next.is_ascii_digit());
            let is_colour = at == 0 && !after.starts_with(' ');
            is_apart && !may_be_text && !is_colour
        };
        let Some(at) = field.text.match_indices('#').map(|(at, _)| at).find(is_comment) else {
            return Ok(());
        };
        let kept = field.head(at).trim();
        if *paint == Some(last) || (ends.contains(&last) && kept.number().is_some()) {
            self.cells.truncate(last);
            self.cells.push(Cell::bare(kept));
        } else if ends.contains(&last) {
            let cause = Cause::Ambiguous("this `#` could start a comment or be part of a name");
            let help = "put the name in quotes, or remove the comment";
            return Err(cause.at(field.after(at).span()).help(help));
        }
        Ok(())
    }

    /// Between spaces, a stalk word in the last column may be several cells.
    fn gather_word(&mut self, row: Field<'a>) -> Result<(), Fault> {
        let Some(column) = self.header.paint else { return Ok(()) };
        let Some(&[first, next, ..]) = self.cells.get(column..) else { return Ok(()) };
        let is_word = |cell: &Cell| {
            word::only_word(cell.field.text, 0, Letters::Capitals)
                .is_ok_and(|word| !word.is_twigs())
        };
        if column + 1 == self.header.headings.len() {
            self.cells.truncate(column);
            self.cells.push(Cell::bare(row.after(first.field.start - row.start)));
        } else if [first, next].iter().all(|cell| !cell.is_quoted && is_word(cell)) {
            let cause =
                Cause::Ambiguous("this could be more of the stalk word, or the next column");
            return Err(cause.at(next.field.span()).help("put the word in quotes"));
        }
        Ok(())
    }

    /// Refuses a row whose cells may not be under their headings.
    fn check_width(&self, row: Field, comment: Field) -> Result<(), Fault> {
        let Header { headings, ends, paint, separator, .. } = &self.header;
        if let Some(extra) = self.cells.iter().skip(headings.len()).find(|c| !c.field.is_empty()) {
            let help = "the header must name every column; put quotes around a cell that has \
                        a separator in it";
            return Err(extra.field.expected("the end of the row").help(help));
        }
        let is_colour_cut_off = paint.is_some_and(|column| column >= self.cells.len());
        if *separator == SPACES && (is_colour_cut_off || paint.is_none()) {
            rows::check_comment(comment, row.span().end)?;
        }
        let has_others = (0..self.cells.len()).any(|at| !ends.contains(&at) && Some(at) != *paint);
        // Spaces cannot show which cell is empty.
        let is_shifted = has_others
            && (is_colour_cut_off || (*separator == SPACES && self.cells.len() < headings.len()));
        if is_shifted {
            let cause = Cause::Ambiguous("this row has fewer cells than the header");
            return Err(cause
                .at(row.span())
                .help("give it every cell; write an empty one as \"\""));
        }
        Ok(())
    }
}
