//! The quick way through words and heights in the form that programs print: `G^(w^2*3+w+7)`.
//!
//! It allocates at most once, and reports no errors. On anything else it gives `None`, and leaves
//! the text to the full parser.

use hackenbush_core::{Colour, Stalk};
use hackenbush_values::Ordinal;

/// A number with this many digits fits in 64 bits.
const MAX_DIGITS: usize = 19;

const MAX_TERMS: usize = 8;

/// A word that is one capital with a count.
pub fn run(word: &str) -> Option<Stalk> {
    let colour = match word.as_bytes().first_chunk()? {
        b"B^" => Colour::Blue,
        b"R^" => Colour::Red,
        b"G^" => Colour::Green,
        _ => return None,
    };
    let count = &word[2..];
    let (height, length) = match count.strip_prefix('(') {
        Some(inside) => sum(inside).map(|(height, length)| (height, length + 2))?,
        None => number(count.as_bytes()).map(|(height, length)| (height.into(), length))?,
    };
    (length == count.len()).then(|| Stalk::run(colour, height))
}

/// The sum that `text` starts with, and its length, if `)` or nothing follows it.
pub fn sum(text: &str) -> Option<(Ordinal, usize)> {
    let (mut terms, mut rest) = ([(0, 0); MAX_TERMS], text.as_bytes());
    for last in 0..MAX_TERMS {
        terms[last] = match rest {
            [b'w', after @ ..] => {
                rest = after;
                (number_after(b'^', &mut rest)?, number_after(b'*', &mut rest)?)
            }
            _ => (0, take_number(&mut rest)?),
        };
        match rest {
            [b'+', after @ ..] => rest = after,
            [] | [b')', ..] => {
                let terms =
                    terms[..=last].iter().map(|&(power, count)| (power.into(), count.into()));
                return Some((Ordinal::from_terms(terms).ok()?, text.len() - rest.len()));
            }
            _ => break,
        }
    }
    None
}

/// The number that `text` starts with, and its length.
#[inline]
pub fn number(text: &[u8]) -> Option<(u64, usize)> {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit());
    let (number, length) = digits.fold((0_u64, 0), |(number, length), digit| {
        (number.wrapping_mul(10).wrapping_add((digit - b'0').into()), length + 1)
    });
    (1..=MAX_DIGITS).contains(&length).then_some((number, length))
}

fn take_number(rest: &mut &[u8]) -> Option<u64> {
    let (number, length) = number(rest)?;
    *rest = &rest[length..];
    Some(number)
}

/// The number after `sign`, or 1 if that sign does not come next.
fn number_after(sign: u8, rest: &mut &[u8]) -> Option<u64> {
    let Some(after) = rest.strip_prefix(&[sign]) else { return Some(1) };
    *rest = after;
    take_number(rest)
}
