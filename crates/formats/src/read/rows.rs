//! Text as rows of fields, without blank lines and comments.

use std::ops::Range;

use crate::error::{Cause, Fault};
use crate::numeral;

/// Longer names are clipped, and longer values are never searched, since defaults are shared.
pub const MAX_WIDTH: usize = 64;

/// The signs that may separate cells. If a line has several, the first of these counts, since a
/// comma may be a decimal mark and a tab may be padding.
pub const SIGNS: [u8; 4] = *b";|,\t";

/// Some text, and where it starts in the input.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Field<'a> {
    /// The field for `part`, which is a slice of `input`.
    pub fn within(input: &str, part: &'a str) -> Self {
        Self { text: part, start: part.as_ptr().addr() - input.as_ptr().addr() }
    }

    /// The text up to its first line end.
    pub fn first_line(self) -> Self {
        self.head(memchr::memchr2(b'\n', b'\r', self.text.as_bytes()).unwrap_or(self.text.len()))
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    pub fn number(self) -> Option<u64> {
        numeral::whole(self.text)
    }

    pub fn expected(self, what: &'static str) -> Fault {
        Cause::expected(what, self.text).at(self.span())
    }

    /// The first `length` bytes.
    #[inline]
    pub fn head(self, length: usize) -> Self {
        Self { text: &self.text[..length], ..self }
    }

    /// All but the first `length` bytes.
    #[inline]
    pub fn after(self, length: usize) -> Self {
        Self { text: &self.text[length..], start: self.start + length }
    }

    /// What follows the space that this starts with.
    #[inline]
    pub fn after_space(self) -> Option<Self> {
        self.text.starts_with(' ').then(|| self.after(1))
    }

    pub fn trim(self) -> Self {
        self.head(self.text.trim_end().len()).trim_start()
    }

    /// The first word, and what follows the spaces after it.
    fn split(self) -> (Self, Self) {
        let length = self.text.find(char::is_whitespace).unwrap_or(self.text.len());
        let (word, rest) = self.text.split_at(length);
        (Self { text: word, ..self }, Self { text: rest, start: self.start + length }.trim_start())
    }

    fn trim_start(self) -> Self {
        let text = self.text.trim_start();
        Self { text, start: self.span().end - text.len() }
    }
}

/// A line that says something. Fields that it lacks are empty.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// Everything but the comment and the outer spaces.
    pub whole: Field<'a>,
    /// The first two words.
    pub ends: [Field<'a>; 2],
    /// All that follows them.
    pub rest: Field<'a>,
    /// From the `#` on.
    pub comment: Field<'a>,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str, start: usize) -> Self {
        let hash = line.bytes().position(|byte| byte == b'#').unwrap_or(line.len());
        let whole = Field { text: line[..hash].trim_end(), start }.trim_start();
        let (from, others) = whole.split();
        let (to, rest) = others.split();
        let comment = Field { text: &line[hash..], start: start + hash };
        let mut row = Self { whole, ends: [from, to], rest, comment };
        let (word, _) = comment.split();
        if rest.is_empty() && !to.is_empty() && is_colour(word, whole.span().end) {
            (row.rest, row.comment) = (word, comment.after(word.text.len()));
        }
        row
    }

    /// Refuses a comment that may hide the colour.
    pub fn check_comment(&self) -> Result<(), Fault> {
        if self.rest.is_empty() {
            check_comment(self.comment, self.whole.span().end)
        } else {
            Ok(())
        }
    }
}

/// Whether this is like `#ff0000`. `#123` is likelier to be a number.
pub fn is_hex(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|digits| {
        digits.bytes().all(|digit| digit.is_ascii_hexdigit())
            && (matches!(digits.len(), 6 | 8)
                || (digits.len() == 3 && digits.parse::<u16>().is_err()))
    })
}

fn is_colour(word: Field, previous_end: usize) -> bool {
    word.start > previous_end && is_hex(word.text)
}

/// Refuses a `#` that may be part of a colour, or of the name that ends at `end`.
pub fn check_comment(comment: Field, end: usize) -> Result<(), Fault> {
    let (word, _) = comment.split();
    let Some(digits) = word.text.strip_prefix('#') else { return Ok(()) };
    if comment.start == end {
        Err(word.expected("a space").help("put a space before a comment, or the name in quotes"))
    } else if is_hex(word.text) || (digits.len() == 3 && word.after(1).number().is_some()) {
        let cause = Cause::Ambiguous("this could be a colour or a comment");
        Err(cause.at(word.span()).help("write the colour's name, or put a space after `#`"))
    } else {
        Ok(())
    }
}

/// The lines that are not blank, without their outer spaces.
pub fn filled(text: &str) -> impl Iterator<Item = Field<'_>> + Clone {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| Field::within(text, line))
}

/// A place in a text, always at the start of a line.
#[derive(Clone)]
pub struct Rows<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub fn unread(&self) -> Field<'a> {
        Field { text: &self.text[self.offset..], start: self.offset }
    }

    /// Moves on to the line after the one that ends at `end`.
    #[inline]
    pub fn pass_line_end(&mut self, end: usize) {
        self.offset = match self.text.as_bytes()[end..] {
            [] => end,
            [b'\r', b'\n', ..] => end + 2,
            _ => end + 1,
        };
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while self.offset < self.text.len() {
            let line = self.unread().first_line();
            self.pass_line_end(line.span().end);
            let row = Row::new(line.text, line.start);
            if !row.whole.is_empty() {
                return Some(row);
            }
        }
        None
    }
}

/// The most edges that a text could list: each takes at least `0 1` and a line end.
pub fn most_rows(text: &[u8]) -> usize {
    text.len() / 4 + 1
}
