//! A place in the text, and the smallest things that can stand there.

use std::ops::Range;

use hackenbush_values::{Limit, Surreal, UBig};

use crate::error::{CalcCause, CalcError, clipped};

/// A decimal digit holds over three binary ones, so this is more than any value prints.
const MAX_DIGITS: usize = Surreal::MAX_DIGITS / 3;

pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
pub const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a str,
    pub offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn passed(&self) -> &'a str {
        &self.text[..self.offset]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn sees(&self, characters: &str) -> bool {
        self.peek().is_some_and(|next| characters.contains(next))
    }

    pub fn sees_digit(&self) -> bool {
        self.peek().is_some_and(|next| next.is_ascii_digit())
    }

    /// Whether `.5` starts here.
    pub fn sees_decimals(&self) -> bool {
        self.sees(".") && self.onward().sees_digit()
    }

    pub fn sees_numeral(&self) -> bool {
        self.sees_digit() || self.sees_decimals()
    }

    /// The cursor one character later.
    pub fn onward(mut self) -> Self {
        self.offset += self.peek().map_or(0, char::len_utf8);
        self
    }

    /// The cursor after any spaces on this line.
    pub fn spaced(mut self) -> Self {
        self.take_while(|next| next.is_whitespace() && next != '\n');
        self
    }

    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.offset
    }

    pub fn eat(&mut self, spelling: &str) -> bool {
        let found = self.rest().starts_with(spelling);
        self.offset += if found { spelling.len() } else { 0 };
        found
    }

    pub fn eat_any(&mut self, spellings: &[&str]) -> bool {
        spellings.iter().any(|spelling| self.eat(spelling))
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|next| !wanted(next)).unwrap_or(rest.len())];
        self.offset += taken.len();
        taken
    }

    /// Skips spaces and comments, and line ends too if asked. Tells whether there were any.
    pub fn skip_space(&mut self, line_ends: bool) -> bool {
        let start = self.offset;
        loop {
            self.take_while(|next| next.is_whitespace() && (line_ends || next != '\n'));
            if !self.eat("#") {
                return self.offset > start;
            }
            self.take_while(|next| next != '\n');
        }
    }

    /// The name that starts here, which is empty if none does.
    pub fn word(mut self) -> &'a str {
        if self.sees_digit() {
            return "";
        }
        self.take_while(|next| next.is_ascii_alphanumeric() || next == '_')
    }

    /// Whether `v`, `vv` or `v3` starts here.
    pub fn sees_downs(&self) -> bool {
        self.word().strip_prefix('v').is_some_and(|rest| {
            rest.bytes().all(|byte| byte == b'v') || rest.bytes().all(|byte| byte.is_ascii_digit())
        })
    }

    pub fn sees_arrow(&self) -> bool {
        self.sees("^↑↓⇑⇓") || self.sees_downs()
    }

    pub fn sees_omega(&self) -> bool {
        self.sees("ω") || matches!(self.word(), "w" | "omega")
    }

    /// Whether a name, ω or a bracket starts here: something that no star or up is made of.
    pub fn sees_symbol(&self) -> bool {
        self.sees("ω√({⧾⧿…") || !(self.word().is_empty() || self.sees_downs())
    }

    /// The whole number that starts here, if one does.
    pub fn integer(&mut self) -> Result<Option<UBig>, CalcError> {
        self.integer_in("0123456789")
    }

    /// The same, with these ten characters as digits.
    pub fn integer_in(&mut self, digits: &str) -> Result<Option<UBig>, CalcError> {
        let start = self.offset;
        let plain = |digit| Some(char::from(b'0' + digits.chars().position(|d| d == digit)? as u8));
        let written: String =
            self.take_while(|next| digits.contains(next)).chars().filter_map(plain).collect();
        if written.len() > MAX_DIGITS {
            return Err(CalcCause::Limit(Limit::Size).at(self.since(start)));
        }
        Ok(written.parse().ok())
    }

    pub fn expected(&self, expected: &'static str) -> CalcError {
        let mut end = *self;
        if end.take_while(|next| next.is_ascii_alphanumeric()).is_empty() && !self.sees("\n") {
            end = end.onward();
        }
        let found = match &self.text[end.since(self.offset)] {
            "" => "nothing".to_owned(),
            found => format!("`{}`", clipped(&found.escape_debug().to_string())),
        };
        let help = (self.sees("…≈"))
            .then_some("this value was abridged; --only value and --json give it in full");
        CalcCause::Expected { expected, found }.at(end.since(self.offset)).with_help(help)
    }
}
