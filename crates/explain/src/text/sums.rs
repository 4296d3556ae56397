//! Sums, written out.

use hackenbush_core::{Colour, Stalk};
use hackenbush_values::{Budget, Limit, Ordinal, Player, Surreal, UBig};

use super::words::{MAX_LISTED, heap, number, some_lines, whole, word};
use crate::english::counted;

/// Wider binary columns help nobody.
const MAX_DIGITS: usize = 24;

/// `3 ⊕ 1 = 2`.
pub fn nim_sum(heaps: &[Ordinal]) -> String {
    let total = heap(&heaps.iter().fold(Ordinal::ZERO, |sum, heap| &sum ^ heap));
    let bracketed = |size: &Ordinal| match heap(size) {
        text if text.contains('+') => format!("({text})"),
        text => text,
    };
    let terms: Vec<_> = heaps.iter().take(MAX_LISTED).map(bracketed).collect();
    match heaps.len() {
        0 | 1 => total,
        2..=MAX_LISTED => format!("{} = {total}", terms.join(" ⊕ ")),
        _ => format!("{} ⊕ … = {total}", terms.join(" ⊕ ")),
    }
}

/// `1 − 1/2 + ↑`, from terms as they are written alone.
pub fn sum(terms: impl Iterator<Item = String>) -> String {
    let mut text = String::new();
    for (place, term) in terms.take(MAX_LISTED + 1).enumerate() {
        let is_sum = term.chars().skip(1).any(|sign| "+−".contains(sign)) && !term.starts_with('{');
        text += &match (place, term.strip_prefix('−')) {
            (0, _) => term,
            (MAX_LISTED, _) => " + …".to_owned(),
            _ if is_sum => format!(" + ({term})"),
            (_, Some(size)) => format!(" − {size}"),
            (_, None) => format!(" + {term}"),
        };
    }
    text
}

/// The heaps and their Nim-sum in binary, one under another. Each power of ω has its own columns.
pub fn columns(heaps: &[Ordinal]) -> Vec<String> {
    let xor = |heaps: &[Ordinal]| heaps.iter().fold(Ordinal::ZERO, |sum, heap| &sum ^ heap);
    let (shown, rest) = heaps.split_at(heaps.len().min(MAX_LISTED));
    let mut rows: Vec<_> = shown.iter().map(|size| (heap(size), size.clone())).collect();
    rows.extend((!rest.is_empty()).then(|| (counted(rest.len(), "other"), xor(rest))));
    rows.push((heap(&xor(heaps)), xor(heaps)));

    let mut powers: Vec<_> = rows.iter().flat_map(|row| row.1.terms().map(|term| term.0)).collect();
    powers.sort_by(|one, other| other.cmp(one));
    powers.dedup();
    let count = |size: &Ordinal, power: &Ordinal| {
        size.terms().find(|term| term.0 == *power).map_or(UBig::ZERO, |term| term.1)
    };
    let (mut heads, mut digits) = (Vec::new(), vec![Vec::new(); rows.len()]);
    for power in &powers {
        let counts: Vec<_> = rows.iter().map(|row| format!("{:b}", count(&row.1, power))).collect();
        let width = counts.iter().map(String::len).max().unwrap_or(0);
        if heads.len() + width > MAX_DIGITS {
            return Vec::new();
        }
        let unit =
            |bit| Ordinal::from_terms([(power.clone(), UBig::ONE << bit)]).unwrap_or_default();
        heads.extend((0..width).rev().map(|bit| heap(&unit(bit))));
        for (row, count) in digits.iter_mut().zip(counts) {
            row.extend(format!("{count:0>width$}").chars().map(String::from));
        }
    }
    // The place values are left off where they would make the table too wide.
    let headed = heads.len() <= MAX_LISTED;
    let cell = heads.iter().map(|head| head.chars().count()).max().filter(|_| headed).unwrap_or(1);
    let margin = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
    let line = |name: &str, sign: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|digit| format!(" {digit:>cell$}")).collect();
        format!("{name:>margin$} {sign}{cells}")
    };
    let mut lines: Vec<_> =
        rows.iter().zip(&digits).map(|(row, cells)| line(&row.0, "=", cells)).collect();
    lines.insert(lines.len() - 1, "-".repeat(lines[0].chars().count()));
    headed.then(|| line("", " ", &heads)).into_iter().chain(lines).collect()
}

/// What the edge at `height` of a blue-red stalk counts, if `change` edges come before the first
/// change of colour: `+1`, or `−1/4`.
pub fn term(colour: Colour, height: usize, change: usize) -> String {
    let sign = if colour == Colour::Red { '−' } else { '+' };
    match (height + 1).saturating_sub(change) {
        0 => format!("{sign}1"),
        halvings @ ..32 => format!("{sign}1/{}", 1_u32 << halvings),
        halvings => format!("{sign}1/2^{halvings}"),
    }
}

/// How a blue-red stalk comes to its value: `BRR = 1 − 1/2 − 1/4 = 1/4`. Where no such series
/// gives the value, there is a line for each longer start of the stalk.
pub fn reading(stalk: &Stalk, target: &Surreal, budget: &Budget) -> Result<Vec<String>, Limit> {
    let (name, value_text) = (word(stalk), number(target));
    let first = stalk.first();
    let Some(change) = stalk.position_from(&Ordinal::ZERO, |colour| Some(colour) != first) else {
        return Ok(vec![format!("{name} = {value_text}")]);
    };
    if target.as_ratio().is_none() {
        return starts(stalk, budget);
    }
    let lead = if first == Some(Colour::Red) { "−" } else { "" };
    let ones = match change.as_u64() {
        Some(count @ ..=3) => vec![format!("{lead}1"); count as usize],
        _ => vec![format!("{lead}{}", heap(&change))],
    };
    let rest = stalk.suffix(&change);
    let halves = rest.letters().enumerate().map(|(height, colour)| term(colour, height, 0));
    let series = sum(ones.into_iter().chain(halves.map(|term| term.replace('+', ""))));
    Ok(vec![format!("{name} = {series} = {value_text}")])
}

fn starts(stalk: &Stalk, budget: &Budget) -> Result<Vec<String>, Limit> {
    let (mut lines, mut height) = (Vec::new(), Ordinal::ZERO);
    let pieces = stalk.pieces();
    for (place, piece) in pieces.iter().enumerate() {
        height = &height + &piece.length();
        if place + 1 < MAX_LISTED || place + 1 == pieces.len() {
            let start = stalk.prefix(&height);
            let signs = start.map(|colour| colour.owner().unwrap_or(Player::Blue));
            lines.push(format!(
                "{} = {}",
                word(&start),
                number(&Surreal::from_signs(&signs, budget)?)
            ));
        }
    }
    Ok(some_lines(lines.into_iter()))
}

/// `1 − 1 + 0 = 0`, or a lone weight.
pub fn weights(weights: &[i64]) -> String {
    let total = whole(weights.iter().sum());
    match weights {
        [_] => total,
        _ => format!("{} = {total}", sum(weights.iter().map(|&weight| whole(weight)))),
    }
}
