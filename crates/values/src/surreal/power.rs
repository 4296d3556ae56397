//! Powers that have a finite normal form.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::{Rational, Surreal};
use crate::{Dyadic, Limit, Refusal, Unsolved};

impl Surreal {
    /// Any number to a whole power, ω to any power, or a power of ω to a rational one.
    pub fn checked_pow(&self, exponent: &Self) -> Result<Self, Unsolved> {
        if let Some(whole) = exponent.as_dyadic().filter(Dyadic::is_integer) {
            let count = whole.numerator().unsigned_abs();
            return Ok(match whole.sign().is_lt() {
                true => Self::from(1).checked_div(self)?.whole_power(&count)?,
                false => self.whole_power(&count)?,
            });
        }
        match self.terms() {
            [term]
                if term.coefficient == Dyadic::from(1).into()
                    && (exponent.as_real().is_some() || term.exponent == 1.into()) =>
            {
                Ok(Self::omega_power(&term.exponent.checked_mul(exponent)?)?)
            }
            _ => Err(Refusal::Power.into()),
        }
    }

    fn whole_power(&self, count: &UBig) -> Result<Self, Limit> {
        match self.terms() {
            _ if count.is_zero() => Ok(1.into()),
            [] => Ok(Self::ZERO),
            [term] => {
                let times = Dyadic::new(count.clone().into(), 0).into();
                Ok(Self::term(power(&term.coefficient, count)?, term.exponent.checked_mul(&times)?))
            }
            _ => (0..count.bit_len()).rev().try_fold(Self::from(1), |half, bit| {
                let square = half.checked_mul(&half)?;
                if count.bit(bit) { square.checked_mul(self) } else { Ok(square) }
            }),
        }
    }
}

fn power(base: &Rational, count: &UBig) -> Result<Rational, Limit> {
    // The binary digits that each factor adds, at least. Only 1 and −1 add none.
    let growth = base.digits() - 1;
    if growth == 0 {
        return Ok(base.power(usize::from(count.bit(0))));
    }
    let fits = |count: &usize| {
        count.saturating_mul(growth) <= Surreal::MAX_DIGITS
            && count.saturating_mul(base.odd_digits()) <= Surreal::MAX_ODD_DIGITS
    };
    Ok(base.power(usize::try_from(count).ok().filter(fits).ok_or(Limit::Size)?))
}
