//! Heights and counts of repeats: whole numbers and ordinals, such as `10^18` and `w^2+w*3+1`.

use std::sync::LazyLock;

use hackenbush_values::{Limit, Ordinal, UBig, Unsolved};

use super::cursor::Cursor;
use super::usual;
use crate::error::{Cause, Fault};

/// The most digits in a number. One that was worked out with more could not be read back.
const MAX_DIGITS: usize = 100_000;
const TOO_MANY_DIGITS: Cause = Cause::TooMany { items: "digits in a number", most: MAX_DIGITS };

/// The most binary digits in a power. Reading has no budget, so a few signs must not stand for much.
const MAX_POWER_BITS: usize = 1 << 14;

/// What a term of an ordinal counts as, besides its digits.
const TERM_BITS: usize = 128;

/// The most terms in an ordinal. Each addition copies them.
const MAX_TERMS: usize = 256;

const OMEGAS: [&str; 3] = ["w", "ω", "omega"];
const TIMES: [&str; 3] = ["*", "·", "×"];

/// Sums, products and powers, by the arithmetic of ordinals.
pub fn sum(cursor: &mut Cursor) -> Result<Ordinal, Fault> {
    let start = cursor.offset();
    if let Some((sum, length)) = usual::sum(cursor.rest) {
        cursor.advance(length);
        return Ok(sum);
    }
    let mut sum = product(cursor)?;
    while cursor.eat("+") {
        sum = &sum + &product(cursor)?;
        check_size(&sum, cursor, start)?;
    }
    Ok(sum)
}

/// Refuses an ordinal, written from `start` up to the cursor, that has too many terms or digits.
pub fn check_size(ordinal: &Ordinal, cursor: &Cursor, start: usize) -> Result<(), Fault> {
    if ordinal.as_u64().is_some() {
        return Ok(());
    }
    excess(ordinal).map_or(Ok(()), |cause| Err(cause.at(cursor.since(start))))
}

fn excess(ordinal: &Ordinal) -> Option<Cause> {
    // Working this out takes milliseconds, so only a number of many words is held against it.
    static LEAST_TOO_LONG: LazyLock<UBig> = LazyLock::new(|| UBig::from(10_u8).pow(MAX_DIGITS));
    if ordinal.terms().len() > MAX_TERMS {
        return Some(Cause::TooMany { items: "powers of ω in a height", most: MAX_TERMS });
    }
    ordinal.terms().find_map(|(exponent, count)| match exponent.as_u64() {
        _ if count.as_words().len() > 1000 && count >= *LEAST_TOO_LONG => Some(TOO_MANY_DIGITS),
        Some(_) => None,
        None => excess(&exponent),
    })
}

/// About how many binary digits it takes to hold an ordinal.
fn bits(ordinal: &Ordinal) -> usize {
    let term = |(exponent, count): (Ordinal, UBig)| {
        TERM_BITS + bits(&exponent) + 8 * size_of_val(count.as_words())
    };
    ordinal.terms().map(term).sum()
}

fn product(cursor: &mut Cursor) -> Result<Ordinal, Fault> {
    let start = cursor.offset();
    let mut product = power(cursor)?;
    while TIMES.iter().any(|sign| cursor.eat(sign)) {
        let factor = power(cursor)?;
        // Values are printed as `2*omega`, so whoever writes that here hardly means ω.
        if product.is_finite() && product > Ordinal::ONE && !factor.is_finite() {
            let fault = Cause::Ambiguous("as an ordinal, a number times ω is just ω");
            return Err(fault.at(cursor.since(start)).help("put the number last, as in w*2"));
        }
        product = product.checked_mul(&factor).map_err(|limit| beyond(limit, cursor, start))?;
        check_size(&product, cursor, start)?;
    }
    Ok(product)
}

fn power(cursor: &mut Cursor) -> Result<Ordinal, Fault> {
    let start = cursor.offset();
    let base = atom(cursor)?;
    if !cursor.eat("^") {
        return Ok(base);
    }
    let exponent = cursor.nested(power)?;
    let power = base.checked_pow(&exponent).map_err(|limit| beyond(limit, cursor, start))?;
    // A power of ω holds no more than its exponent does.
    if base != Ordinal::omega() && bits(&power) > MAX_POWER_BITS {
        return Err(beyond(Limit::Size, cursor, start));
    }
    Ok(power)
}

/// A number, ω, or a sum in parentheses.
pub fn atom(cursor: &mut Cursor) -> Result<Ordinal, Fault> {
    if cursor.eat("(") {
        return cursor.enclosed(sum);
    }
    if let Some((number, length)) = usual::number(cursor.rest.as_bytes()) {
        cursor.advance(length);
        return Ok(number.into());
    }
    if OMEGAS.iter().any(|omega| cursor.eat(omega)) {
        return Ok(Ordinal::omega());
    }
    let digits = &cursor.rest[..cursor.rest.bytes().take_while(u8::is_ascii_digit).count()];
    if digits.len() > MAX_DIGITS {
        return Err(TOO_MANY_DIGITS.at(cursor.offset()..cursor.offset() + digits.len()));
    }
    let number = digits.parse::<UBig>().map_err(|_| cursor.expected("a whole number or w"))?;
    cursor.advance(digits.len());
    Ok(number.into())
}

/// The error for what is written from `start` up to the cursor, when it cannot be held.
pub fn beyond(cause: impl Into<Unsolved>, cursor: &Cursor, start: usize) -> Fault {
    Cause::Beyond(cause.into()).at(cursor.since(start))
}
