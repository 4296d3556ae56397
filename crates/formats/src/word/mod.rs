//! Stalk words, such as `B(RB)^20` and `G^(w+3)`, and the cuts that are made in them.

mod count;
mod cursor;
pub mod usual;

use hackenbush_core::{Colour, Cut, EdgeId, Stalk};
use hackenbush_values::Ordinal;

use crate::error::{Cause, Fault, ReadError};
use crate::numeral;
use cursor::Cursor;

/// Repeating an infinite word copies it. A word may gain this many runs by that.
const MAX_COPIES: usize = 10_000;

const A_LETTER: &str = "B, R or G";

const TIMES: [char; 3] = ['*', '·', '×'];

/// Reads a stalk word: letters, groups in parentheses, and repeats by a number or an ordinal.
/// It takes either case, and also `L` for blue and `E` for green. `B*w` is infinitely many twigs.
///
/// ```
/// let stalk = hackenbush_formats::parse_stalk("b (rb)^ω")?;
/// assert_eq!(stalk.to_string(), "B (RB)^w");
/// # Ok::<(), hackenbush_formats::ReadError>(())
/// ```
pub fn parse_stalk(text: &str) -> Result<Stalk, ReadError> {
    only_word(text, 0, Letters::Any).map_err(|fault| fault.locate(text.as_bytes()))
}

/// Reads a whole number or an ordinal, by the arithmetic of ordinals.
///
/// ```
/// let height = hackenbush_formats::parse_height("w^2 + 10^3")?;
/// assert_eq!(height.to_string(), "omega^2+1000");
/// # Ok::<(), hackenbush_formats::ReadError>(())
/// ```
pub fn parse_height(text: &str) -> Result<Ordinal, ReadError> {
    height(text, 0).map_err(|fault| fault.locate(text.as_bytes()))
}

/// Reads a cut: an edge's number, then for a long stalk `@` and the height that is left standing.
///
/// ```
/// let cut = hackenbush_formats::parse_cut("2 @ ω·2+4")?;
/// assert_eq!(cut.to_string(), "2@w*2+4");
/// # Ok::<(), hackenbush_formats::ReadError>(())
/// ```
pub fn parse_cut(text: &str) -> Result<Cut, ReadError> {
    cut(text).map_err(|fault| fault.locate(text.as_bytes()))
}

fn cut(text: &str) -> Result<Cut, Fault> {
    let (number, written) = text.split_once('@').map_or((text, None), |(a, b)| (a, Some(b)));
    let edge = numeral::whole(number.trim())
        .and_then(|number| EdgeId::from_number(number.try_into().ok()?))
        .ok_or_else(|| {
            Cause::expected("an edge (they are numbered from 1)", number).at(0..number.len())
        })?;
    let height = written.map(|written| height(written, number.len() + 1)).transpose()?;
    Ok(Cut { edge, height })
}

/// A whole number or an ordinal, whose text begins at `start` in the input.
pub fn height(text: &str, start: usize) -> Result<Ordinal, Fault> {
    let mut cursor = Cursor::new(text, start);
    let height = count::sum(&mut cursor)?;
    cursor.finish(height, "the end of the height")
}

/// Which letters a word may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Letters {
    /// Only `B`, `R` and `G`, so that a misspelt colour is never taken for a word.
    Capitals,
    Any,
}

/// One word with nothing after it, whose text begins at `start` in the input.
pub fn only_word(text: &str, start: usize, letters: Letters) -> Result<Stalk, Fault> {
    if let Some(run) = usual::run(text) {
        return Ok(run);
    }
    let mut cursor = Cursor::new(text, start);
    if let Some(twigs) = twigs(&mut cursor, letters)? {
        return cursor.finish(twigs, "nothing after the twigs");
    }
    let word = word(&mut cursor, letters, MAX_COPIES + text.len())?;
    if starts_twigs(&cursor, letters) {
        let help = "give the twigs an edge of their own, from the top of the stalk";
        return Err(cursor.expected("the end of the stalk").help(help));
    }
    cursor.finish(word, A_LETTER)
}

/// The word of an edge in a file, which is in capitals and has at least one letter.
pub fn in_file(text: &str, start: usize) -> Result<Stalk, Fault> {
    let word = only_word(text, start, Letters::Capitals)?;
    if word.is_empty() {
        let cause = Cause::expected("a stalk of at least one edge", text);
        return Err(cause.at(start..start + text.len()));
    }
    Ok(word)
}

/// Gives each of the words that have plus signs between them to `take`, with any twigs on its top.
pub fn each_word(
    text: &str,
    mut take: impl FnMut(Stalk, Option<Stalk>) -> Result<(), Cause>,
) -> Result<(), Fault> {
    let mut cursor = Cursor::new(text, 0);
    loop {
        let start = cursor.offset();
        let word = match starts_twigs(&cursor, Letters::Any) {
            true => Stalk::default(),
            false => word(&mut cursor, Letters::Any, MAX_COPIES + text.len())?,
        };
        let twigs = twigs(&mut cursor, Letters::Any)?;
        let more = if twigs.is_some() { "`+`, since twigs carry nothing" } else { A_LETTER };
        take(word, twigs).map_err(|cause| cause.at(cursor.since(start)))?;
        if !cursor.eat("+") {
            return cursor.finish((), more);
        }
    }
}

fn starts_twigs(cursor: &Cursor, letters: Letters) -> bool {
    let mut ahead = *cursor;
    letter(&mut ahead, letters).is_some() && ahead.rest.starts_with(TIMES)
}

/// Infinitely many twigs, such as `B*w`, if they come next.
fn twigs(cursor: &mut Cursor, letters: Letters) -> Result<Option<Stalk>, Fault> {
    let colour = starts_twigs(cursor, letters).then(|| letter(cursor, letters)).flatten();
    let Some(colour) = colour else { return Ok(None) };
    cursor.advance(cursor.rest.chars().next().map_or(0, char::len_utf8));
    if ["w", "ω", "omega"].iter().any(|omega| cursor.eat(omega)) {
        return Ok(Some(Stalk::twigs(colour)));
    }
    Err(cursor.expected("`w`").help("B*w is infinitely many twigs, and B^3 is a stalk of three"))
}

/// A word of up to `most` runs.
fn word(cursor: &mut Cursor, letters: Letters, most: usize) -> Result<Stalk, Fault> {
    let start = cursor.offset();
    let mut word = part(cursor, letters, most)?.ok_or_else(|| cursor.expected(A_LETTER))?;
    while let Some(part) = part(cursor, letters, most)? {
        word.append(&part);
        count::check_size(word.len(), cursor, start)?;
        if word.pieces().len() > most {
            let items = "runs copied by repeating infinite words";
            return Err(Cause::TooMany { items, most: MAX_COPIES }.at(cursor.since(start)));
        }
    }
    Ok(word)
}

/// A letter or a group, with its repeat.
fn part(cursor: &mut Cursor, letters: Letters, most: usize) -> Result<Option<Stalk>, Fault> {
    let start = cursor.offset();
    if starts_twigs(cursor, letters) {
        return Ok(None);
    }
    if let Some(colour) = letter(cursor, letters) {
        return Ok(Some(Stalk::run(colour, repeat(cursor)?.unwrap_or(Ordinal::ONE))));
    }
    if !cursor.eat("(") {
        return Ok(None);
    }
    let group = cursor.enclosed(|cursor| word(cursor, letters, most))?;
    let Some(times) = repeat(cursor)? else { return Ok(Some(group)) };
    let word = group.repeat(&times).map_err(|limit| count::beyond(limit, cursor, start))?;
    count::check_size(word.len(), cursor, start).map(|()| Some(word))
}

fn repeat(cursor: &mut Cursor) -> Result<Option<Ordinal>, Fault> {
    if !cursor.eat("^") {
        return Ok(None);
    }
    let times = count::atom(cursor)?;
    let after_plus = cursor.rest.strip_prefix('+').unwrap_or_default().trim_start();
    let runs_on = cursor.rest.starts_with('^')
        || cursor.rest.starts_with(TIMES)
        || after_plus.starts_with(|next| matches!(next, '0'..='9' | 'w' | 'ω' | 'o'));
    if runs_on {
        let help = "put the whole count in parentheses, as in G^(w*2+1) or G^(10^9)";
        return Err(cursor.expected(A_LETTER).help(help));
    }
    Ok(Some(times))
}

fn letter(cursor: &mut Cursor, letters: Letters) -> Option<Colour> {
    let colour = match (cursor.rest.as_bytes().first()?, letters) {
        (b'B', _) | (b'b' | b'L' | b'l', Letters::Any) => Colour::Blue,
        (b'R', _) | (b'r', Letters::Any) => Colour::Red,
        (b'G', _) | (b'g' | b'E' | b'e', Letters::Any) => Colour::Green,
        _ => return None,
    };
    cursor.advance(1);
    Some(colour)
}
