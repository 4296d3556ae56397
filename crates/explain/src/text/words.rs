//! Values and places, as they are written in the steps.

use std::fmt::Display;

use hackenbush_core::{Cut, Stalk};
use hackenbush_figures::shortened;
use hackenbush_formats::Drawing;
use hackenbush_values::{Ordinal, Outcome, Surreal, Unsolved, Value};

use crate::english::counted;
use crate::graph::Node;

/// The room for a value, a stalk's word and a vertex's name.
const VALUE_CHARS: usize = 48;
const WORD_CHARS: usize = 32;
const NAME_CHARS: usize = 24;

/// Longer lists and sums are abridged.
pub const MAX_LISTED: usize = 8;

/// A value, with `*1` for `*` so that it shows its heap.
pub fn value(value: &Value) -> String {
    match value.as_nimber() {
        Some(1) => "*1".to_owned(),
        _ => value.pretty(VALUE_CHARS).replace('-', "−"),
    }
}

pub fn number(number: &Surreal) -> String {
    value(&number.clone().into())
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

/// A stalk's word.
pub fn word(stalk: &Stalk) -> String {
    shortened(&stalk.to_string().replace('w', "ω"), WORD_CHARS)
}

/// The first few lines, and a count of the rest.
pub fn some_lines(lines: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let left_out = lines.len().saturating_sub(MAX_LISTED);
    let rest = (left_out > 0).then(|| format!("… and {}", counted(left_out, "other")));
    lines.take(MAX_LISTED).chain(rest).collect()
}

/// `the ground`, `vertex 3` or `“waist”`.
pub fn place(drawing: &Drawing, node: &Node) -> String {
    if node.ground {
        return "the ground".to_owned();
    }
    let name = |(edge, side)| Some(drawing.edge(edge)?.ends[usize::from(side)].clone());
    match node.origin.and_then(name).map(|name| shortened(&name, NAME_CHARS)) {
        Some(name) if name.bytes().all(|byte| byte.is_ascii_digit()) => format!("vertex {name}"),
        Some(name) => format!("“{name}”"),
        None => "a joint".to_owned(),
    }
}

/// `edge 9 (hip – elbow)`, or `edge 2 at height ω+1`.
pub fn cut(drawing: &Drawing, cut: &Cut) -> String {
    let edge = cut.edge;
    match (&cut.height, drawing.edge(edge).map(|edge| edge.ends)) {
        (Some(height), _) => format!("edge {edge} at height {}", heap(height)),
        (None, Some(ends)) if !ends.iter().any(|name| name.contains('#')) => {
            let [from, to] = ends.map(|name| shortened(&name, NAME_CHARS));
            format!("edge {edge} ({from} – {to})")
        }
        (None, _) => format!("edge {edge}"),
    }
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
