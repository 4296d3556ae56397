//! The notation for people: arrows, powers of two, and `…` wherever something is left out.
//!
//! Nothing is converted to decimal unless it might fit, so huge values print quickly.

use std::f64::consts::LOG10_2;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{Sign, UBig};

use super::unfold;
use crate::Dyadic;
use crate::form::Form;
use crate::up_star::UpStar;

/// Denominators up to 2 to this power are written as they are.
pub(super) const MAX_PLAIN_EXPONENT: usize = 16;

/// How many final digits an abridged integer keeps.
pub(super) const KEPT_DIGITS: usize = 6;

/// The room for each number inside an abridged form.
const LEAF_CHARS: usize = 24;

pub(crate) fn up_star(value: &UpStar, max_chars: usize) -> String {
    let whole = spell(value, max_chars);
    if fits(&whole, max_chars) && !whole.contains('…') {
        return whole;
    }
    let abridged = spell(value, 2 * KEPT_DIGITS);
    let sized =
        (!value.number.is_zero()).then(|| format!("{abridged} ≈ {}", approximately(&value.number)));
    first_that_fits(sized.into_iter().chain([abridged]), max_chars)
}

pub(crate) fn form(form: &Form, max_chars: usize) -> String {
    let leaves = |room| form.leaves.iter().map(|leaf| up_star(leaf, room)).collect::<Vec<_>>();
    if let Some(whole) = within(unfold(form, &leaves(max_chars), usize::MAX), max_chars) {
        return whole;
    }
    let size = format!(" ({} subforms)", form.root() + 1);
    let size = if size.len() <= max_chars / 2 { &size } else { "" };
    let (leaves, room) = (leaves(LEAF_CHARS), max_chars - size.len());
    let to_depth = |depth| within(unfold(form, &leaves, depth), room);
    // Each further level makes the text longer.
    let depths: Vec<usize> = (1..=form.braces.len().min(room)).collect();
    let deepest = depths.partition_point(|&depth| to_depth(depth).is_some());
    let text = to_depth(deepest).unwrap_or_else(|| {
        let start = fitting(unfold(form, &leaves, 1), room.saturating_sub(2)).0;
        if start.is_empty() { "…".to_owned() } else { start + "…}" }
    });
    text + size
}

/// As many of the parts as fit, and whether that is all of them.
fn fitting<'a>(mut parts: impl Iterator<Item = &'a str>, mut room: usize) -> (String, bool) {
    let mut text = String::new();
    let all = parts.all(|part| {
        let Some(left) = room.checked_sub(part.chars().count()) else { return false };
        room = left;
        text.push_str(part);
        true
    });
    (text, all)
}

fn within<'a>(parts: impl Iterator<Item = &'a str>, room: usize) -> Option<String> {
    let (text, all) = fitting(parts, room);
    all.then_some(text)
}

pub(super) fn fits(text: &str, max_chars: usize) -> bool {
    text.chars().count() <= max_chars
}

fn first_that_fits(mut texts: impl Iterator<Item = String>, max_chars: usize) -> String {
    texts.find(|text| fits(text, max_chars)).unwrap_or_else(|| "…".to_owned())
}

/// The value, with each integer of over `max_digits` abridged.
fn spell(value: &UpStar, max_digits: usize) -> String {
    let mut text = String::new();
    let number = &value.number;
    if !number.is_zero() || value.as_number().is_some() {
        text += minus(number);
        text += &digits(&number.numerator().unsigned_abs(), max_digits);
        match number.exponent() {
            0 => {}
            small @ ..=MAX_PLAIN_EXPONENT => text += &format!("/{}", 1 << small),
            large => text += &format!("/2{}", superscript(large as i64)),
        }
        if value.as_number().is_none() {
            // Side by side, as in `2*3` or `2↑`, the parts would look like a product.
            text += " + ";
        }
    }
    let (single, double) =
        if value.ups.sign() == Sign::Positive { ("↑", "⇑") } else { ("↓", "⇓") };
    let ups = (&value.ups).unsigned_abs();
    text += &if ups == UBig::from(2u8) { double.into() } else { counted(single, &ups, max_digits) };
    text + &counted("*", &value.nimber, max_digits)
}

fn minus(number: &Dyadic) -> &'static str {
    if number.sign().is_lt() { "−" } else { "" }
}

fn counted(symbol: &str, count: &UBig, max_digits: usize) -> String {
    match u8::try_from(count) {
        Ok(0) => String::new(),
        Ok(1) => symbol.to_owned(),
        _ => format!("{symbol}{}", digits(count, max_digits)),
    }
}

/// The integer in decimal or, if that is too long, its last digits.
pub(super) fn digits(integer: &UBig, max_digits: usize) -> String {
    let max_digits = max_digits.max(KEPT_DIGITS);
    let whole = (integer.bit_len() / 4 <= max_digits).then(|| integer.to_string());
    whole
        .filter(|whole| whole.len() <= max_digits)
        .unwrap_or_else(|| format!("…{:0KEPT_DIGITS$}", integer % 10u32.pow(KEPT_DIGITS as u32)))
}

pub(super) fn superscript(integer: i64) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |digit: char| digit.to_digit(10).map_or('⁻', |digit| DIGITS[digit as usize]);
    integer.to_string().chars().map(raise).collect()
}

/// A nonzero number to four significant digits, from its leading bits.
fn approximately(number: &Dyadic) -> String {
    let magnitude = number.numerator().unsigned_abs();
    let dropped = magnitude.bit_len().saturating_sub(f64::MANTISSA_DIGITS as usize);
    let leading = (magnitude >> dropped).to_f64().value();
    let log = leading.log10() + (dropped as f64 - number.exponent() as f64) * LOG10_2;
    let mut power = log.floor() as i64;
    let mut thousandths = (10f64.powf(log - log.floor()) * 1000.0).round();
    if thousandths >= 10_000.0 {
        (thousandths, power) = (1000.0, power + 1);
    }
    let (sign, mantissa) = (minus(number), thousandths / 1000.0);
    match power {
        -3..=3 => format!("{sign}{:.*}", (3 - power) as usize, mantissa * 10f64.powi(power as i32)),
        _ => format!("{sign}{mantissa:.3}×10{}", superscript(power)),
    }
}
