//! What stands in `uptimal(…)`: digits with commas, as in `1,0,-2`, or the books' `1/2*.102-`.

use hackenbush_values::{Dyadic, IBig, Surreal, UBig, Uptimal};

use super::cursor::Cursor;
use crate::error::{CalcCause, CalcError};

/// Reads up to the closing bracket, and past it.
pub fn uptimal(cursor: &mut Cursor) -> Result<Uptimal, CalcError> {
    let has_point = cursor.rest().chars().find(|next| ".)".contains(*next)) == Some('.');
    cursor.skip_space(true);
    let uptimal = if has_point { with_point(cursor)? } else { with_commas(cursor)? };
    cursor.skip_space(true);
    if cursor.eat(")") { Ok(uptimal) } else { Err(cursor.expected("`)`")) }
}

fn with_commas(cursor: &mut Cursor) -> Result<Uptimal, CalcError> {
    let mut digits = Vec::new();
    while digits.is_empty() || cursor.eat(",") {
        cursor.skip_space(true);
        digits.push(signed(cursor)?);
        cursor.skip_space(true);
    }
    Ok(Uptimal::new(Dyadic::ZERO, digits, UBig::ZERO))
}

/// A minus follows the digit that it belongs to.
fn with_point(cursor: &mut Cursor) -> Result<Uptimal, CalcError> {
    if cursor.sees("-−") && cursor.onward().sees("0") {
        let ambiguous =
            "the minus would belong to the 0 alone; write -uptimal(0.12) for the negative";
        return Err(CalcCause::Ambiguous(ambiguous).at(cursor.onward().since(cursor.offset)));
    }
    let number = if cursor.sees("*.") { Dyadic::ZERO } else { fraction(cursor)? };
    let nimber = if cursor.eat("*") { cursor.integer()?.unwrap_or(UBig::ONE) } else { UBig::ZERO };
    if !cursor.eat(".") {
        return Err(cursor.expected("`.`"));
    }
    let mut digits = Vec::new();
    while let Some(digit) = cursor.peek().and_then(|next| next.to_digit(10)).map(IBig::from) {
        *cursor = cursor.onward();
        digits.push(if cursor.eat_any(&["-", "−"]) { -digit } else { digit });
    }
    Ok(Uptimal::new(number, digits, nimber))
}

fn fraction(cursor: &mut Cursor) -> Result<Dyadic, CalcError> {
    let (start, above) = (cursor.offset, signed(cursor)?);
    let below = if cursor.eat("/") { cursor.integer()? } else { Some(UBig::ONE) };
    let number = below.filter(|below| !below.is_zero()).map(|below| Surreal::ratio(above, below));
    let undefined = CalcCause::Undefined("an uptimal's number is a fraction over a power of 2");
    number.and_then(|number| number.as_dyadic()).ok_or_else(|| undefined.at(cursor.since(start)))
}

fn signed(cursor: &mut Cursor) -> Result<IBig, CalcError> {
    let is_negative = cursor.eat_any(&["-", "−"]);
    let size = IBig::from(cursor.integer()?.ok_or_else(|| cursor.expected("a whole number"))?);
    Ok(if is_negative { -size } else { size })
}
