//! How values are written: `docs/reference/notation.md` describes the notations.

mod infinite;
mod latex;
pub(crate) mod plain;
pub(crate) mod pretty;
mod uptimal;
mod value;

use std::iter::once;

use crate::form::{Braces, Form};

/// A part of the text of a form.
#[derive(Clone, Copy)]
enum Piece {
    Mark(&'static str),
    Subform(usize),
}

/// One level of a form: `{a,b|c}`.
fn pieces(options: &Braces) -> impl Iterator<Item = Piece> {
    fn list(options: &[u32]) -> impl Iterator<Item = Piece> {
        options.iter().flat_map(|&to| [Piece::Mark(","), Piece::Subform(to as usize)]).skip(1)
    }
    once(Piece::Mark("{"))
        .chain(list(&options.blue))
        .chain(once(Piece::Mark("|")))
        .chain(list(&options.red))
        .chain(once(Piece::Mark("}")))
}

/// The text of a form, bit by bit, with braces below the first `depth` levels shown as `{…}`.
fn unfold<'a>(form: &'a Form, leaves: &'a [String], depth: usize) -> impl Iterator<Item = &'a str> {
    let mut open = vec![pieces(&form.braces[form.braces.len() - 1])];
    std::iter::from_fn(move || {
        loop {
            match open.last_mut()?.next() {
                None => drop(open.pop()),
                Some(Piece::Mark(mark)) => return Some(mark),
                Some(Piece::Subform(index)) => match leaves.get(index) {
                    Some(leaf) => return Some(leaf.as_str()),
                    None if open.len() >= depth => return Some("{…}"),
                    None => open.push(pieces(&form.braces[index - leaves.len()])),
                },
            }
        }
    })
}
