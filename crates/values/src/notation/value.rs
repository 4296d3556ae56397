//! A whole value, in either notation.

use std::fmt;

use super::{infinite, plain, pretty};
use crate::Value;
use crate::value::Shape;

impl Value {
    /// The plain notation, unless it is a form in braces of over 100,000 characters.
    pub fn plain(&self) -> Option<String> {
        match self.shape() {
            Shape::UpStar(value) => Some(value.to_string()),
            Shape::Form(form) => plain::unfolded(form),
            Shape::Transfinite(sum) => sum.game.plain().map(|game| infinite::plain(sum, game)),
        }
    }

    /// Names and definitions in plain notation. Each uses only earlier names; the last is the
    /// value.
    pub fn subforms(&self) -> Vec<(String, String)> {
        match self.shape() {
            Shape::UpStar(value) => vec![(plain::name(0), value.to_string())],
            Shape::Form(form) => plain::subforms(form),
            Shape::Transfinite(sum) => {
                let mut parts = sum.game.subforms();
                let (name, game) = parts.pop().expect("the last subform is the game");
                parts.push((name, infinite::plain(sum, game)));
                parts
            }
        }
    }

    /// The shorter notation for people, abridged with `…` to `max_chars` characters (at least one).
    pub fn pretty(&self, max_chars: usize) -> String {
        match self.shape() {
            Shape::UpStar(value) => pretty::up_star(value, max_chars),
            Shape::Form(form) => pretty::form(form, max_chars),
            Shape::Transfinite(sum) => infinite::for_people(sum, max_chars),
        }
    }
}

/// Writes the plain notation, or for an oversized form its subforms: `g1 = {…}; g2 = {g1|…}; {…}`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape() {
            Shape::UpStar(value) if f.width().is_none() => value.fmt(f),
            _ => f.pad(&self.plain().unwrap_or_else(|| plain::with_names(self.subforms()))),
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
