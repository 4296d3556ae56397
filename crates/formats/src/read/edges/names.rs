//! The names of vertices, and those that are signs of another format or of a slip.

use std::borrow::Cow;

use super::cells::{Cell, Entry};
use super::decimals::{self, Decimal};
use super::links;
use crate::drawing::Names;
use crate::error::{Cause, Fault, is_invisible, quote};
use crate::numeral;
use crate::read::plain::is_ordinary;
use crate::read::rows::Field;
use crate::read::{Note, colour, json};

const HOW_TO_WRITE: &str = "write an edge as two names and a colour, as in `0 a blue`; a name in \"quotes\" may have any sign";

/// What spreadsheets and statistics programs write where they have no value.
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"];
const MISSING_VALUES: [&str; 7] = ["NA", "N/A", "n/a", "NaN", "nan", "NULL", "\\N"];

/// The name in a cell.
#[inline]
pub fn read(cell: Cell<'_>) -> Result<Cow<'_, str>, Fault> {
    let name = cell.field.text;
    if name.is_empty() {
        return Err(cell.field.expected("a vertex").help(HOW_TO_WRITE));
    }
    if name.bytes().all(is_ordinary) {
        return Ok(name.into());
    }
    if cell.is_tuple() {
        return json::tuple(cell.field).map(Cow::Owned).or_else(|_| Ok(name.into()));
    }
    if name.contains(is_invisible) {
        return Err(bad(
            cell,
            "it has an invisible character; type it again, or save the file as UTF-8",
        ));
    }
    if name.chars().all(|sign| matches!(sign, '0'..='9' | '０'..='９')) {
        return Err(bad(cell, "it has full-width digits; write plain ones"));
    }
    match decimals::read(name) {
        Some(Decimal::Whole(number)) => Ok(number.into()),
        Some(Decimal::Unclear) => Err(bad(cell, "write the whole number in plain digits")),
        Some(Decimal::Fraction) | None => Ok(cell.text()),
    }
}

/// Checks a name in a row without a header. `may_have_spaces` says that the row is separated as
/// the first is.
pub fn check_free(cell: Cell, entry: &Entry, may_have_spaces: bool) -> Result<(), Fault> {
    let name = cell.field.text;
    if cell.is_quoted || cell.is_tuple() || name.bytes().all(is_ordinary) {
        return Ok(());
    }
    let is_decimal = !entry.paint.is_empty() && decimals::read(name).is_some();
    let is_negative = name.strip_prefix('-').and_then(numeral::whole).is_some();
    let is_unpaired = |[open, close]: [char; 2]| name.contains(open) != name.contains(close);
    let are_numbers = name.split_whitespace().all(|word| numeral::whole(word).is_some());
    let is_foreign = (name.contains([',', ';', '|', '"', '“', '”', '{', '}', '<', '>', '='])
        && !is_decimal)
        || name.starts_with(['\'', '‘', '%', '/'])
        || name.ends_with(':')
        || (name.starts_with(links::is_dash) && !is_negative)
        || name.ends_with(links::is_dash)
        || [['(', ')'], ['[', ']']].into_iter().any(is_unpaired)
        || name.chars().all(|sign| sign.is_ascii_punctuation())
        || (cell.has_space() && (are_numbers || !may_have_spaces));
    if is_foreign { Err(bad(cell, HOW_TO_WRITE)) } else { Ok(()) }
}

/// Refuses a spreadsheet's mark for a missing value, at the start of a cell or a line.
pub fn check_not_missing(text: Field) -> Result<(), Fault> {
    match SPREADSHEET_ERRORS.iter().find(|error| text.text.starts_with(**error)) {
        Some(error) => {
            Err(bad(Cell::bare(text.head(error.len())), "it marks a missing value; fill it in"))
        }
        None => Ok(()),
    }
}

/// In `a red`, the second word is more likely a colour than a vertex.
#[inline]
pub fn check_uncoloured(entry: &Entry) -> Result<(), Fault> {
    let [_, to] = entry.ends;
    if entry.paint.is_empty() && (colour::is_plain(to.field.text) || to.field.text.contains('^')) {
        return Err(bad(to, "a vertex seems to be missing; if this is its name, add the colour"));
    }
    Ok(())
}

pub fn bad(name: Cell, help: &str) -> Fault {
    Cause::BadName(quote(name.field.text)).at(name.field.span()).help(help)
}

/// A note on a name like `NA`, which would join all the edges that lack an end.
pub fn missing(names: &Names) -> Option<Note> {
    let name = MISSING_VALUES.into_iter().find(|name| names.find(name).is_some())?;
    Some(Note::MissingValue(name.to_owned()))
}

/// Whether a name such as `1.5` shows that decimals tell vertices apart.
pub fn has_fraction(names: &Names) -> bool {
    let Names::Table(table) = names else { return false };
    table.iter().any(|name| matches!(decimals::read(name), Some(Decimal::Fraction)))
}
