//! Cooling and heating, and the products that only finite games have.

use hackenbush_values::{Dyadic, Game, Refusal, Surreal, Value};

use super::{Evaluator, Operand};
use crate::error::CalcCause;

impl Evaluator {
    pub(super) fn cool(&mut self, game: &Operand, tax: &Operand) -> Result<Operand, CalcCause> {
        let tax = self.number(tax).and_then(|tax| tax.as_dyadic());
        let undefined = "a game is cooled by a fraction over a power of 2 that is above -1";
        let tax =
            tax.filter(|tax| *tax > Dyadic::from(-1)).ok_or(CalcCause::Undefined(undefined))?;
        Ok(Operand::Short(self.games.cool(short(game)?, &tax)?))
    }

    /// The game cooled by its own temperature. A number stays as it is.
    pub(super) fn freeze(&mut self, game: &Operand) -> Result<Operand, CalcCause> {
        let temperature = self.value(game)?.temperature(&self.budget)?.unwrap_or_default();
        Ok(Operand::Short(self.games.cool(short(game)?, &temperature.max(Dyadic::ZERO))?))
    }

    pub(super) fn overheat(&mut self, operands: &[Operand]) -> Result<Operand, CalcCause> {
        let [game, unit, gain] = [0, 1, 2].map(|place| short(&operands[place]));
        Ok(Operand::Short(self.games.overheat(game?, unit?, &[gain?])?))
    }

    /// The sum or the product of two Nim heaps, which are both nimbers or both their sizes.
    pub(super) fn of_heaps(
        &mut self,
        both: [&Operand; 2],
        operation: fn(&mut Self, &Operand, &Operand) -> Result<Operand, CalcCause>,
    ) -> Result<Operand, CalcCause> {
        let [one, other] = [self.value(both[0])?, self.value(both[1])?];
        if one.as_ordinal_nimber().and(other.as_ordinal_nimber()).is_some() {
            return operation(self, both[0], both[1]);
        }
        let undefined = CalcCause::Undefined("this takes two nimbers, or two whole numbers");
        let [one, other] =
            [one, other].map(|size| Some(Value::ordinal_nimber(size.as_surreal()?.as_ordinal()?)));
        let (one, other) = one.zip(other).ok_or(undefined)?;
        let (one, other) = (self.hold(one)?, self.hold(other)?);
        let nimber = operation(self, &one, &other)?;
        let heap = self.value(&nimber)?.as_ordinal_nimber().expect("the nimbers are a field");
        Ok(self.hold(Surreal::from(&heap))?)
    }

    pub(super) fn conway_product(
        &mut self,
        one: &Operand,
        other: &Operand,
    ) -> Result<Operand, CalcCause> {
        match self.number(one).zip(self.number(other)) {
            Some((one, other)) => Ok(self.hold(one.checked_mul(&other)?)?),
            None => Ok(Operand::Short(self.games.conway_product(short(one)?, short(other)?)?)),
        }
    }
}

pub(super) fn short(operand: &Operand) -> Result<Game, CalcCause> {
    operand.as_short().ok_or(CalcCause::Refused(Refusal::NotShort))
}
