//! Finding the row that names the columns, and the title above it.

use super::cells::{self, Cell, SPACES, Separator};
use super::free::FreeRows;
use super::line::Line;
use crate::drawing::USUAL_GROUND;
use crate::error::{Cause, Fault};
use crate::read::colour;
use crate::read::headings::{self, Columns};
use crate::read::rows::{self, Field, SIGNS};

/// How many lines that say something may stand above a header.
const MAX_ABOVE: usize = 20;

/// A row of headings.
pub struct Header<'a> {
    pub line: Field<'a>,
    pub separator: Separator,
    pub headings: Vec<Cell<'a>>,
    /// The columns of the two ends, and of the colour.
    pub ends: [usize; 2],
    pub paint: Option<usize>,
    /// Whether the line could be an edge without a colour.
    pub may_be_edge: bool,
    pub title: Option<Title>,
}

pub struct Title {
    pub text: String,
    /// Whether a line above the header has the shape of a row.
    pub may_be_edge: bool,
}

impl<'a> Header<'a> {
    /// The header near the start of `text`, if it has one. `ground` has the names that were given.
    pub fn find(text: Field<'a>, ground: &[String]) -> Result<Option<Self>, Fault> {
        let (mut rest, mut above) = (text, Vec::new());
        while !rest.is_empty() && above.len() <= MAX_ABOVE {
            let line = rest.first_line();
            rest = rest.after((line.text.len() + 1).min(rest.text.len()));
            // A column of row numbers is often called `#`.
            let is_numbered = matches!(line.text.as_bytes(), [b'#', b',' | b';', ..]);
            if !is_numbered && Line::new(line).body.is_empty() {
                continue;
            }
            match Self::parse(line, above.is_empty().then_some(rest))? {
                Some(header) => return header.under(&above, ground),
                None if is_numbered => {}
                None => above.push(line),
            }
        }
        Ok(None)
    }

    /// `rest` is the text after the line, if no line is above it.
    fn parse(line: Field<'a>, rest: Option<Field>) -> Result<Option<Self>, Fault> {
        let as_edge = FreeRows::default().entry(line).ok().flatten();
        if as_edge
            .is_some_and(|entry| entry.paint.text.starts_with('{') || colour::is_paint(entry.paint))
        {
            return Ok(None);
        }
        let may_be_edge = as_edge.is_some_and(|entry| entry.paint.is_empty());
        let (mut cells, body) =
            (Vec::new(), line.head(line.text.rfind(" # ").unwrap_or(line.text.len())));
        for separator in SIGNS.map(Separator::Each).into_iter().chain([SPACES]) {
            let is_cut = !line.text[body.text.len()..].contains([',', ';', '|', '\t']);
            if cells::split(if is_cut { body } else { line }, separator, &mut cells).is_err()
                || (separator == Separator::Each(b'\t') && is_padded(&cells))
            {
                continue;
            }
            let found = headings::find(&Vec::from_iter(cells.iter().map(|cell| cell.field.text)));
            let found = found.map_err(|again| {
                let cause = Cause::Ambiguous("an earlier column has a heading that means the same");
                cause.at(cells[again].field.span()).help("rename the one that is not needed")
            })?;
            let Some(Columns { ends, paint, is_sure }) = found else { continue };
            let is_vertex = |&end: &usize| {
                cells[end].field.number().is_some() || cells[end].field.text == "ground"
            };
            let is_header = match rest {
                _ if is_sure => {
                    !ends.iter().any(is_vertex)
                        || ends.map(|end| cells[end].field.text) == ["0", "1"]
                }
                Some(rest) => is_header(line, &cells, ends, rest)?,
                None => false,
            };
            if is_header {
                let (headings, title) = (cells, None);
                return Ok(Some(Self {
                    line,
                    separator,
                    headings,
                    ends,
                    paint,
                    may_be_edge,
                    title,
                }));
            }
        }
        Ok(None)
    }

    /// Takes the lines `above` for a title, unless one of them is plainly an edge.
    fn under(mut self, above: &[Field], ground: &[String]) -> Result<Option<Self>, Fault> {
        let is_ground = |name| USUAL_GROUND.contains(&name) || ground.iter().any(|g| g == name);
        let mut may_be_edge = false;
        for &line in above {
            let Ok(Some(entry)) = FreeRows::default().entry(line) else { continue };
            let separator = Line::new(line).sign.map_or(SPACES, Separator::Each);
            let is_alike = separator == self.separator;
            let is_edge = match entry.paint.text {
                "" => entry.is_numbered() || entry.ends.iter().any(|end| is_ground(end.field.text)),
                _ => colour::is_paint(entry.paint),
            };
            if is_edge && self.may_be_edge {
                return Ok(None);
            } else if is_edge && (is_alike || entry.is_numbered()) {
                let cause = Cause::Ambiguous("this is above the header, but looks like an edge");
                return Err(cause.at(line.span()).help("move it down, or put `#` before it"));
            }
            may_be_edge |= is_edge || (is_alike && entry.paint.is_empty());
        }
        self.title = above.first().map(|&line| Title { text: title(line), may_be_edge });
        Ok(Some(self))
    }
}

/// Whether tabs line the headings up, and do not each end a cell.
fn is_padded(headings: &[Cell]) -> bool {
    let is_empty = |cell: &&Cell| cell.field.is_empty();
    headings.iter().skip_while(is_empty).skip_while(|cell| !is_empty(cell)).any(|c| !is_empty(&c))
}

/// Whether headings that vertices could have too, such as `u,v`, are headings here. `rest` is the
/// text after them.
fn is_header(line: Field, cells: &[Cell], ends: [usize; 2], rest: Field) -> Result<bool, Fault> {
    let names = ends.map(|column| cells[column].field.text);
    let is_used = |name: &str| {
        let is_part =
            |sign: Option<char>| sign.is_some_and(|sign| sign.is_alphanumeric() || sign == '_');
        rest.text.match_indices(name).any(|(at, _)| {
            !is_part(rest.text[..at].chars().next_back())
                && !is_part(rest.text[at + name.len()..].chars().next())
        })
    };
    let Some(next) = rows::Rows::new(rest.text).next() else { return Ok(false) };
    let is_numbered = next.whole.text.starts_with(|sign: char| sign.is_ascii_digit());
    match (names, cells.iter().map(|cell| cell.field.text).collect::<Vec<_>>().as_slice()) {
        // pandas numbers columns that have no names.
        (["0", "1"], ["", "0", "1"]) => Ok(true),
        // Over nothing but numbers, these are a weighted edge or the top of a matrix.
        (["0", "1"], ["0", "1", "2", ..] | ["", "0", "1", "2", ..]) => {
            let has_words =
                |row: Field| row.text.contains(|sign: char| sign.is_alphabetic() && sign != 'e');
            Ok(rows::filled(rest.text).take(100).any(has_words))
        }
        (["0", "1"], ["0", "1"]) => {
            let is_repeated = line.text.contains(',')
                && rows::filled(rest.text).any(|row| row.text == line.text.trim());
            if !is_repeated && (is_numbered || names.into_iter().any(is_used)) {
                return Ok(false);
            }
            let cause =
                Cause::Ambiguous("this line could be the header that pandas writes, or an edge");
            Err(cause.at(line.span()).help("make it `from,to`, or give the edge its colour"))
        }
        (["0", _] | [_, "1"], _) => Ok(false),
        _ => Ok((names != ["a", "b"] || is_numbered) && !names.into_iter().any(is_used)),
    }
}

fn title(line: Field) -> String {
    let is_spare = |sign: char| sign.is_whitespace() || SIGNS.map(char::from).contains(&sign);
    let text = Field { text: line.text.trim_matches(is_spare), start: 0 };
    Cell::new(text).map_or(text.text.into(), Cell::text).into_owned()
}
