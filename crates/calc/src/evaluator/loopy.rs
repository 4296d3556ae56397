//! Sums, multiples and comparisons in which a value may be loopy.

use std::cmp::Ordering;

use hackenbush_core::LoopyValue;
use hackenbush_values::{Dyadic, Game, IBig};

use super::{Evaluator, Operand};
use crate::error::CalcCause;

impl Evaluator {
    pub(super) fn loopy_sum(
        &self,
        loopy: &LoopyValue,
        other: &Operand,
    ) -> Result<Operand, CalcCause> {
        let sum = match other {
            Operand::Loopy(other) => Some(loopy + other),
            _ => loopy.plus_value(&self.value(other)?),
        };
        let undefined = "the sum of a hot game and `over` or `under` has no form here";
        sum.map(Operand::Loopy).ok_or(CalcCause::Undefined(undefined))
    }

    /// How two values compare, if either is loopy.
    pub fn loopy_order(&self, both: &[Operand]) -> Result<Option<Ordering>, CalcCause> {
        Ok(match both {
            [Operand::Loopy(one), Operand::Loopy(other)] => one.compare(other),
            [Operand::Loopy(one), other] => one.compare_with_value(&self.value(other)?),
            [one, Operand::Loopy(other)] => {
                other.compare_with_value(&self.value(one)?).map(Ordering::reverse)
            }
            _ => unreachable!("one of the two is loopy"),
        })
    }
}

/// Only the number in a loopy value grows with the copies.
pub fn multiple(count: &IBig, loopy: &LoopyValue) -> Result<Operand, CalcCause> {
    if count.is_zero() {
        return Ok(Operand::Short(Game::ZERO));
    }
    let mut copies = if *count < IBig::ZERO { -loopy } else { loopy.clone() };
    if let LoopyValue::Near { number, .. } = &mut copies {
        *number = number.checked_mul(&Dyadic::from(count * count.signum()).into())?;
    }
    Ok(Operand::Loopy(copies))
}
