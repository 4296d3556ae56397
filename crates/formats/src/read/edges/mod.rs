//! Edge lists: two names and a colour in each row, as people type them and programs save them.

mod cells;
mod decimals;
mod free;
mod header;
mod line;
mod links;
mod names;
mod table;

use cells::Entry;
use free::FreeRows;
use hackenbush_core::Colour;
use header::Header;
use table::Table;

use super::colour::Paint;
use super::ground::GroundHints;
use super::plain::{NamedReader, PlainReader, read_runs};
use super::rows::{Field, Rows, most_rows};
use super::{Collector, Note, foreign, json};
use crate::error::{Fault, quote};

pub fn read(text: &str, collector: &mut Collector) -> Result<(), Fault> {
    let mut rows = Rows::new(text);
    // Excel may name its separator on the first line.
    let first = rows.unread().first_line().text;
    if first.trim_matches('"').strip_prefix("sep=").is_some_and(|sign| sign.len() == 1) {
        rows.pass_line_end(first.len());
    }
    let mut table = Header::find(rows.unread(), &collector.options.ground)?.map(Table::new);
    table.as_ref().inspect(|table| rows.pass_line_end(table.header.line.span().end));

    collector.expect_numbers(0, u64::MAX, estimate_lines(text.as_bytes()));
    let (mut free, mut plain) = (FreeRows::default(), PlainReader::new(collector.options.threads));
    let mut named = NamedReader::default();
    let (mut suspects, mut may_be_tgf) = (Suspects::default(), collector.options.format.is_none());
    while rows.offset < text.len() {
        let line = rows.unread().first_line();
        let (entry, end) = match &mut table {
            Some(table) => table.entry(rows.unread())?,
            None if line.text.trim_start().starts_with('#') => {
                names::check_not_missing(line.trim())?;
                if line.text.trim() == "#" && std::mem::take(&mut may_be_tgf) {
                    foreign::refuse_tgf(text)?;
                }
                (None, line.span().end)
            }
            None => (free.entry(line)?, line.span().end),
        };
        rows.pass_line_end(end);
        let Some(entry) = entry else { continue };
        if table.is_none() && collector.draft.len() == 0 {
            suspects.caption =
                is_like_caption(&entry, line).then_some((line, entry.ends[0].field.text));
        }
        let colour = add(&entry, line, collector, &mut suspects)?;
        let has_other_colour = table.as_mut().is_some_and(|table| table.show_others(collector));
        let is_plain = !has_other_colour && entry.ends[0].field.start == line.start;
        if let Some(colour) = colour.filter(|_| is_plain) {
            plain.learn(&rows, entry.ends.map(|end| end.field), colour);
            plain.read(&mut rows, &mut collector.draft, usize::MAX);
            if table.is_none() {
                named.read(line, colour, &mut rows, &mut collector.draft);
            }
        } else if table.is_none() {
            let room = (&mut collector.draft, &mut collector.unfold_limit);
            rows.offset = read_runs(text, line.start, rows.offset, room);
        }
    }
    free.finish()?;
    table.as_ref().map_or(Ok(()), |table| table.check(collector))?;
    let mut notes = suspects.notes(collector);
    let mut drawing = collector.finish(GroundHints::NONE)?;
    if let Some(table) = table {
        notes.extend(table.notes(collector));
        if let Some(title) = table.header.title {
            drawing = drawing.with_title(title.text);
        }
    }
    notes.into_iter().for_each(|note| collector.note(note));
    collector.push(drawing);
    Ok(())
}

/// Adds an edge or a stalk. Gives its colour, if any line with the same tail would have it too.
fn add<'a>(
    entry: &Entry<'a>,
    line: Field,
    collector: &mut Collector,
    suspects: &mut Suspects<'a>,
) -> Result<Option<Colour>, Fault> {
    let (from, to) = (names::read(entry.ends[0])?, names::read(entry.ends[1])?);
    let ends = [&*from, &*to];
    for (cell, name) in entry.ends.into_iter().zip(ends) {
        if cell.field.text != name && !cell.field.text.contains(['"', '(']) {
            suspects.rounded.get_or_insert(cell.field.text);
        }
    }
    if !entry.paint.text.starts_with('{') {
        return collector.edge(ends, Paint::read(entry.paint)?, line.span());
    }
    collector.described_edge(ends, &json::dictionary(entry.paint)?, line.span())?;
    Ok((entry.paint.text == "{}").then_some(Colour::Green))
}

/// What is allowed, but may be a slip.
#[derive(Default)]
struct Suspects<'a> {
    /// The first name, such as `1.0`, that was read as a whole number.
    rounded: Option<&'a str>,
    /// The first row and its first word, if it is like `Figure 1` or pandas's `0,1`.
    caption: Option<(Field<'a>, &'a str)>,
}

impl Suspects<'_> {
    fn notes(self, Collector { draft, options, .. }: &Collector) -> Vec<Note> {
        let caption = self.caption.filter(|(_, word)| {
            let Some(([first, _], others @ [_, ..])) = draft.ends.split_first() else {
                return false;
            };
            let is_ground = options.ground.iter().any(|name| name == word);
            *word == "0" || !(is_ground || others.as_flattened().contains(first))
        });
        let caption = caption.map(|(line, _)| Note::NoTitle(quote(line.text.trim())));
        let rounded = self.rounded.filter(|_| names::has_fraction(&draft.names));
        let rounded = rounded.map(|name| Note::Rounded(quote(name)));
        [caption, names::missing(&draft.names), rounded].into_iter().flatten().collect()
    }
}

fn is_like_caption(Entry { ends: [from, _], paint }: &Entry, line: Field) -> bool {
    let word = from.field.text;
    line.text == "0,1"
        || (paint.is_empty() && word.len() > 2 && word.starts_with(char::is_uppercase))
}

/// A little more than the number of lines, judged from samples, to spare a pass over the text.
fn estimate_lines(text: &[u8]) -> usize {
    const SAMPLE: usize = 1024;
    let samples = text.chunks(SAMPLE).step_by(text.len() / (64 * SAMPLE) + 1);
    let count = |end, sample| memchr::memchr_iter(end, sample).count() as u64;
    let (lines, bytes) = samples.fold((1, 1), |(lines, bytes), sample| {
        (lines + count(b'\n', sample).max(count(b'\r', sample)), bytes + sample.len() as u64)
    });
    let estimate = (text.len() as u64 * lines / bytes) as usize;
    (estimate + estimate / 8 + 1).min(most_rows(text))
}
