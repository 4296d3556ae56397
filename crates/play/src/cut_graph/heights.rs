//! The few heights in a long stalk that a player thinks of.

use hackenbush_core::{Colour, Stalk};
use hackenbush_values::{Ordinal, UBig};

/// How far a player goes into an endless run: far enough to matter, and near enough to play out.
const INFINITE_RUN_DEPTH: u8 = 12;

/// How many changes of colour, and how many terms of the length, are looked at.
const MAX_BOUNDARIES: usize = 4;

/// Places in `word` with their colours, ascending. They include the first letter of each colour
/// and the last letter, so one of them is legal under any rules if any cut in the word is.
pub fn candidate_heights(word: &Stalk, lengths_to_match: &[&Ordinal]) -> Vec<(Ordinal, Colour)> {
    let mut heights = vec![Ordinal::ZERO, Ordinal::ONE];
    heights.extend(lengths_to_match.iter().copied().cloned());
    heights.extend(running_totals(word.pieces().iter().map(|piece| piece.length())));
    let terms = word.len().terms().filter_map(|term| Ordinal::from_terms([term]).ok());
    heights.extend(running_totals(terms));
    heights.extend(word.len().as_finite().map(|length| Ordinal::from(length / 2_u8)));
    let top = near_the_top(word.len());
    for from in [Some(Ordinal::ZERO), top].into_iter().flatten() {
        let next = |wanted| word.position_from(&from, |colour| colour == wanted);
        heights.extend([Colour::Blue, Colour::Red, Colour::Green].into_iter().filter_map(next));
    }
    heights.sort();
    heights.dedup();
    let with_colour = |height| word.letter_at(&height).map(|colour| (height, colour));
    heights.into_iter().filter_map(with_colour).collect()
}

fn running_totals(lengths: impl Iterator<Item = Ordinal>) -> impl Iterator<Item = Ordinal> {
    lengths.take(MAX_BOUNDARIES).scan(Ordinal::ZERO, |total, length| {
        *total = &*total + &length;
        Some(total.clone())
    })
}

/// The last place in a word of this length or, if there is none, one a good way into its last run.
fn near_the_top(length: &Ordinal) -> Option<Ordinal> {
    let mut terms: Vec<_> = length.terms().collect();
    let (exponent, count) = terms.last_mut()?;
    *count -= 1_u8;
    if !exponent.is_zero() {
        terms.push((Ordinal::ZERO, UBig::from(INFINITE_RUN_DEPTH)));
    }
    Ordinal::from_terms(terms).ok()
}
