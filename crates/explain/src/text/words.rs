//! Values and places, as they are written in the steps.

use std::fmt::Display;

use hackenbush_core::{Cut, Stalk};
use hackenbush_figures::shortened;
use hackenbush_formats::Drawing;
use hackenbush_values::{Ordinal, Outcome, Surreal, Unsolved, Value};

use crate::english::counted;
use crate::graph::Node;
use crate::report::{is_named, summary};

/// The room for a value in symbols and in words, a stalk's word and a vertex's name.
const VALUE_CHARS: usize = 48;
const SUMMARY_CHARS: usize = 80;
const WORD_CHARS: usize = 32;
const NAME_CHARS: usize = 24;

/// Longer lists and sums are abridged.
pub const MAX_LISTED: usize = 8;

/// A value, with `*1` for `*` so that it shows its heap.
pub fn value(value: &Value) -> String {
    match value.as_nimber() {
        Some(1) => "*1".to_owned(),
        _ => summary(value, if is_named(value) { VALUE_CHARS } else { SUMMARY_CHARS })
            .replace('-', "−"),
    }
}

pub fn number(number: &Surreal) -> String {
    value(&number.clone().into())
}

pub fn whole(number: i64) -> String {
    value(&number.into())
}

/// What a value says about the winner, for a reader who may not know its signs.
pub fn meaning(value: &Value) -> String {
    let sign = match value.outcome() {
        Outcome::Blue => "That is positive, so",
        Outcome::Red => "That is negative, so",
        Outcome::First => "That is fuzzy, neither positive, negative nor 0, so",
        Outcome::Second => "At 0,",
    };
    format!("{sign} {}.", winner(value.outcome()))
}

/// The size of a heap.
pub fn heap(heap: &Ordinal) -> String {
    shortened(&heap.pretty().to_string(), VALUE_CHARS)
}

/// `2,000 edges`, for a count that may have any number of digits.
pub fn many(count: impl Display, noun: &str) -> String {
    counted(shortened(&count.to_string(), VALUE_CHARS), noun)
}

pub fn nimber(heap: &Ordinal) -> String {
    value(&Value::ordinal_nimber(heap.clone()))
}

/// A stalk's word, letter by letter if it is short.
pub fn word(stalk: &Stalk) -> String {
    if stalk.len().as_u64().is_some_and(|length| length <= MAX_LISTED as u64) {
        return stalk.letters().map(|colour| char::from(colour).to_ascii_uppercase()).collect();
    }
    shortened(&stalk.to_string().replace('w', "ω"), WORD_CHARS)
}

/// The first few lines, and a count of the rest.
pub fn some_lines(lines: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let left_out = lines.len().saturating_sub(MAX_LISTED);
    let rest = (left_out > 0).then(|| format!("… and {}", counted(left_out, "other")));
    lines.take(MAX_LISTED).chain(rest).collect()
}

/// What is written beside a vertex off the ground: `vertex 3` or `waist`.
pub fn name(drawing: &Drawing, node: &Node) -> Option<String> {
    let (edge, side) = node.origin.filter(|_| !node.ground)?;
    let name = shortened(&drawing.edge(edge)?.ends[usize::from(side)], NAME_CHARS);
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    Some(if is_number { format!("vertex {name}") } else { name })
}

/// `the ground`, `vertex 3` or `“waist”`.
pub fn place(drawing: &Drawing, node: &Node) -> String {
    match name(drawing, node) {
        Some(name) if name.starts_with("vertex ") => name,
        Some(name) => format!("“{name}”"),
        None if node.ground => "the ground".to_owned(),
        None => "a joint".to_owned(),
    }
}

/// `edge 9`, or `edge 2 at height ω+1`.
pub fn cut(cut: &Cut) -> String {
    match &cut.height {
        Some(height) => format!("edge {} at height {}", cut.edge, heap(height)),
        None => format!("edge {}", cut.edge),
    }
}

/// The text with its first letter in upper case.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn stop(limit: Unsolved) -> String {
    format!("The working stops here: {limit}.")
}

pub fn winner(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Blue => "Blue wins, whoever starts",
        Outcome::Red => "Red wins, whoever starts",
        Outcome::First => "whoever cuts first wins",
        Outcome::Second => "whoever cuts first loses",
    }
}
