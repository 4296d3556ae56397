//! A place in a short text, where spaces between signs do not matter.

use std::ops::Range;

use crate::error::{Cause, Fault};

/// How deeply parentheses and powers may be nested. Parsing recurses this deep. It reads back
/// any word: 64 groups around a tower of 64 powers, each of which is printed with parentheses.
const DEEPEST: usize = 200;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// What is unread. It never starts with a space.
    pub rest: &'a str,
    /// Where the text ends in the input.
    end: usize,
    depth: usize,
}

impl<'a> Cursor<'a> {
    /// A cursor on a text that begins at `start` in the input.
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { rest: text.trim_start(), end: start + text.len(), depth: 0 }
    }

    pub fn eat(&mut self, sign: &str) -> bool {
        let found = self.rest.starts_with(sign);
        if found {
            self.advance(sign.len());
        }
        found
    }

    pub fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }

    pub fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.offset()
    }

    /// Parses something one level further in.
    pub fn nested<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.depth == DEEPEST {
            let cause = Cause::TooMany { items: "levels of parentheses and powers", most: DEEPEST };
            return Err(cause.at(self.since(self.offset())));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Parses what follows an opening parenthesis, and the closing one.
    pub fn enclosed<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let parsed = self.nested(parse)?;
        if self.eat(")") { Ok(parsed) } else { Err(self.expected("`)`")) }
    }

    /// Gives `parsed` if nothing is left. `more` is what could have come next.
    pub fn finish<T>(&self, parsed: T, more: &'static str) -> Result<T, Fault> {
        if self.rest.is_empty() { Ok(parsed) } else { Err(self.expected(more)) }
    }

    pub fn expected(&self, what: &'static str) -> Fault {
        let length = self.rest.chars().next().map_or(0, char::len_utf8);
        let fault =
            Cause::expected(what, &self.rest[..length]).at(self.offset()..self.offset() + length);
        if self.rest.starts_with(['.', '…']) {
            return fault.help("write what repeats for ever with ^w, as in B (RB)^w");
        }
        fault
    }
}
