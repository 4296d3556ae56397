//! How a long or infinite stalk is shown along one edge.

use hackenbush_core::{Colour, Stalk};
use hackenbush_values::{Ordinal, Piece};

use crate::geometry::Xy;

/// Each letter of an infinite run is this much of the one before.
const SHRINKING: f64 = 0.74;
/// Parts that would get less of the edge than this are left out.
const SMALLEST: f64 = 0.012;
/// A finite run of more letters has its middle left out.
const LONGEST_WHOLE: u64 = 4;
/// A word with more pieces, or a length with more terms, has its middle left out.
const MAX_PARTS: usize = 7;

/// How many pairs of twigs are shown, and the angle in radians that they tend to.
const TWIG_PAIRS: usize = 5;
const WIDEST_TWIG: f64 = 0.85;

/// One letter of a long edge as it is shown, or a row of letters that are left out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Letter {
    /// How many letters come before it.
    pub height: Ordinal,
    /// Its colour, or that of the row's first letter.
    pub colour: Colour,
    /// Where it starts and ends, as shares of the edge's length. See [`Curve::part`](crate::Curve::part).
    pub span: [f64; 2],
    /// Whether it stands for all the letters up to the next one shown.
    pub is_row: bool,
}

/// What is shown of a stalk, from end to end: infinite runs shrink towards their limits, and long
/// finite ones have their middles left out. There are never more than a few hundred.
pub fn letters(stalk: &Stalk) -> Vec<Letter> {
    let mut parts = Vec::new();
    let mut height = Ordinal::ZERO;
    for piece in stalk.pieces() {
        let length = piece.length();
        let period = if let Piece::Repeat(body, _) = piece { body.len().as_u64() } else { None };
        split(&height, &length, period.unwrap_or(1).clamp(2, 4), &mut parts);
        height = &height + &length;
    }
    if parts.len() > 4 * MAX_PARTS {
        parts.drain(2 * MAX_PARTS + 1..parts.len() - MAX_PARTS);
        parts[2 * MAX_PARTS].1 = Part::Row;
    }
    let total: f64 = parts.iter().map(|(_, part)| part.size()).sum();
    let (mut shown, mut at) = (Shown { stalk, letters: Vec::new() }, 0.0);
    for (height, part) in parts {
        let span = [at / total, (at + part.size()) / total];
        at += part.size();
        match part {
            Part::Limit(exponent) => shown.shrinking(height, &exponent, span),
            _ => shown.push(height, span, part == Part::Row),
        }
    }
    shown.letters
}

/// Infinitely many twigs are shown as their own edge, and pairs on either side of it that shrink
/// and crowd together. These are their tips: how far along and how far across, in that edge's lengths.
pub fn twig_tips() -> impl Iterator<Item = [f64; 2]> {
    let sizes = std::iter::successors(Some(SHRINKING), |size| Some(size * SHRINKING));
    sizes.take(TWIG_PAIRS).flat_map(|size| {
        let tip = Xy::heading(WIDEST_TWIG * (1.0 - size)) * (0.1 + 0.9 * size);
        [[tip.y, tip.x], [tip.y, -tip.x]]
    })
}

#[derive(PartialEq)]
enum Part {
    One,
    Row,
    /// ω to this power letters.
    Limit(Ordinal),
}

impl Part {
    fn size(&self) -> f64 {
        if matches!(self, Self::Limit(_)) { 1.0 / (1.0 - SHRINKING) } else { 1.0 }
    }
}

/// Splits a piece by the terms of its length. A long finite one shows `lead` letters, then its last.
fn split(start: &Ordinal, length: &Ordinal, lead: u64, parts: &mut Vec<(Ordinal, Part)>) {
    let mut height = start.clone();
    for (exponent, count) in length.terms() {
        let times =
            |count| Ordinal::from_terms([(exponent.clone(), count)]).unwrap_or(Ordinal::ZERO);
        let one = || if exponent.is_zero() { Part::One } else { Part::Limit(exponent.clone()) };
        let whole =
            u64::try_from(&count).ok().filter(|&count| count <= LONGEST_WHOLE.max(lead + 1));
        let first = whole.unwrap_or(lead);
        parts.extend((0..first).map(|copy| (&height + &times(copy.into()), one())));
        if whole.is_none() {
            parts.push((&height + &times(first.into()), Part::Row));
            parts.push((&height + &times(&count - 1_u8), one()));
        }
        height = &height + &times(count);
    }
}

struct Shown<'a> {
    stalk: &'a Stalk,
    letters: Vec<Letter>,
}

impl Shown<'_> {
    fn push(&mut self, height: Ordinal, span: [f64; 2], is_row: bool) {
        let colour = self.stalk.letter_at(&height);
        self.letters.extend(colour.map(|colour| Letter { height, colour, span, is_row }));
    }

    /// Shows ω^`exponent` letters as shrinking letters, or as shrinking runs of ω letters.
    fn shrinking(&mut self, mut height: Ordinal, exponent: &Ordinal, [mut from, to]: [f64; 2]) {
        let is_plain = *exponent == Ordinal::ONE;
        let (kept, smallest) =
            if is_plain { (SHRINKING, SMALLEST) } else { (0.55, 4.0 * SMALLEST) };
        while (to - from) * (1.0 - kept) >= smallest {
            let next = to - (to - from) * kept;
            if is_plain {
                self.push(height.clone(), [from, next], false);
            } else {
                self.shrinking(height.clone(), &Ordinal::ONE, [from, next]);
            }
            height = &height + &if is_plain { Ordinal::ONE } else { Ordinal::omega() };
            from = next;
        }
        self.push(height, [from, to], true);
    }
}
