//! The plain notation: exact, in ASCII, and the same for equal values.

use std::fmt;

use dashu_int::Sign;
use dashu_int::ops::UnsignedAbs;

use super::{Piece, pieces, unfold};
use crate::form::Form;
use crate::up_star::UpStar;

/// The longest form that is written out without names.
const MAX_CHARS: usize = 100_000;

/// A longer leaf gets a name among the subforms, so that it is written only once.
pub(super) const MAX_UNNAMED_CHARS: usize = 40;

impl fmt::Display for UpStar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.number.is_zero() || self.as_number().is_some() {
            self.number.fmt(f)?;
        }
        if !self.ups.is_zero() {
            let arrow = if self.ups.sign() == Sign::Positive { '^' } else { 'v' };
            let count = (&self.ups).unsigned_abs();
            match u8::try_from(&count) {
                Ok(1) => write!(f, "{arrow}")?,
                Ok(2) => write!(f, "{arrow}{arrow}")?,
                // `1/2^3` would look like an eighth.
                _ if arrow == '^' && !self.number.is_zero() => write!(f, "+^{count}")?,
                _ => write!(f, "{arrow}{count}")?,
            }
        }
        match u64::try_from(&self.nimber) {
            Ok(0) => Ok(()),
            Ok(1) => f.write_str("*"),
            Ok(heap) => write!(f, "*{heap}"),
            Err(_) => write!(f, "*{}", self.nimber),
        }
    }
}

/// Plain notation from a stored file, as it is written today. Version 1 had `1/2^3` for `1/2+^3`.
///
/// Nothing else in plain notation has a caret after a digit and before another.
pub fn upgrade_plain(text: &str) -> String {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut upgraded = String::with_capacity(text.len());
    for (place, character) in text.char_indices() {
        if character == '^'
            && upgraded.ends_with(is_digit)
            && text[place + 1..].starts_with(is_digit)
        {
            upgraded.push('+');
        }
        upgraded.push(character);
    }
    upgraded
}

/// The definitions of all subforms but the last, and then the text of that.
pub(crate) fn with_names(mut subforms: Vec<(String, String)>) -> String {
    let (_, whole) = subforms.pop().expect("the last subform is the value");
    let definitions = subforms.iter().map(|(name, definition)| format!("{name} = {definition}; "));
    definitions.chain([whole]).collect()
}

/// The form written out, unless that is too long.
pub(crate) fn unfolded(form: &Form) -> Option<String> {
    // A digit holds under four bits, so this refuses huge leaves without converting them.
    let digits = form.leaves.iter().map(|leaf| (leaf.bits() + leaf.number.exponent()) / 4);
    if digits.fold(0, usize::saturating_add) > MAX_CHARS {
        return None;
    }
    let leaves: Vec<String> = form.leaves.iter().map(UpStar::to_string).collect();
    let mut lengths: Vec<usize> = leaves.iter().map(String::len).collect();
    for options in &form.braces {
        let parts = pieces(options).map(|piece| match piece {
            Piece::Mark(mark) => mark.len(),
            Piece::Subform(index) => lengths[index],
        });
        lengths.push(parts.fold(0, usize::saturating_add));
    }
    (lengths[form.root()] <= MAX_CHARS).then(|| unfold(form, &leaves, usize::MAX).collect())
}

/// The name of the subform that has `earlier` named ones before it.
pub(crate) fn name(earlier: usize) -> String {
    format!("g{}", earlier + 1)
}

pub(crate) fn subforms(form: &Form) -> Vec<(String, String)> {
    let mut named = Vec::new();
    let mut define = |definition: String| {
        let name = name(named.len());
        named.push((name.clone(), definition));
        name
    };
    let mut mentions: Vec<String> = (form.leaves.iter().map(UpStar::to_string))
        .map(|text| if text.len() > MAX_UNNAMED_CHARS { define(text) } else { text })
        .collect();
    for options in &form.braces {
        let parts = pieces(options).map(|piece| match piece {
            Piece::Mark(mark) => mark,
            Piece::Subform(index) => mentions[index].as_str(),
        });
        mentions.push(define(parts.collect()));
    }
    named
}
