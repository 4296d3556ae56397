//! Sums, products, powers and braces, for finite and infinite values alike.

use hackenbush_values::{Dyadic, Game, IBig, Limit, Ordinal, Surreal, Unsolved, Value};

use super::operators::short;
use super::{Evaluator, Operand, loopy};
use crate::error::CalcCause;
use crate::syntax::program::Binary;

impl Evaluator {
    pub(super) fn binary(
        &mut self,
        function: Binary,
        one: &Operand,
        other: &Operand,
    ) -> Result<Operand, CalcCause> {
        Ok(match function {
            Binary::Sum => self.sum(one, other)?,
            Binary::Difference => {
                let negative = self.negative(other)?;
                self.sum(one, &negative)?
            }
            Binary::Product => self.product(one, other)?,
            Binary::Quotient => {
                let (one, other) = self.numbers(one, other, "only numbers can be divided")?;
                self.hold(quotient(&one, &other)?)?
            }
            Binary::Power => {
                let (base, exponent) = self.numbers(one, other, "only numbers have powers")?;
                self.hold(base.checked_pow(&exponent)?)?
            }
            Binary::OrdinalSum => {
                self.hold(self.value(one)?.ordinal_sum(&self.value(other)?, &self.budget)?)?
            }
            Binary::Pow | Binary::PowTo => self.uptimal(function, one, other)?,
            Binary::Cool => self.cool(one, other)?,
            Binary::Heat => Operand::Short(self.games.heat(short(one)?, short(other)?)?),
            Binary::NimSum => self.of_heaps([one, other], Self::sum)?,
            Binary::NimProduct => self.of_heaps([one, other], Self::conway_product)?,
            Binary::NortonProduct => {
                Operand::Short(self.games.norton_product(short(one)?, short(other)?)?)
            }
            Binary::ConwayProduct => self.conway_product(one, other)?,
        })
    }

    fn sum(&mut self, one: &Operand, other: &Operand) -> Result<Operand, CalcCause> {
        Ok(match (one, other) {
            (&Operand::Short(one), &Operand::Short(other)) => {
                Operand::Short(self.games.add(one, other)?)
            }
            (Operand::Loopy(loopy), other) | (other, Operand::Loopy(loopy)) => {
                self.loopy_sum(loopy, other)?
            }
            _ => self.hold(self.value(one)?.checked_add(&self.value(other)?, &self.budget)?)?,
        })
    }

    pub(super) fn negative(&mut self, operand: &Operand) -> Result<Operand, Limit> {
        match operand {
            Operand::Short(game) => self.games.neg(*game).map(Operand::Short),
            Operand::Infinite(value) => Ok(Operand::Infinite(-value)),
            Operand::Loopy(value) => Ok(Operand::Loopy(-value)),
        }
    }

    pub(super) fn braces(
        &mut self,
        blue: &[Operand],
        red: &[Operand],
    ) -> Result<Operand, Unsolved> {
        let short =
            |side: &[Operand]| side.iter().map(Operand::as_short).collect::<Option<Vec<Game>>>();
        if let Some((blue, red)) = short(blue).zip(short(red)) {
            return Ok(Operand::Short(self.games.from_options(&blue, &red)?));
        }
        let [blue, red] = [blue, red].map(|side| {
            side.iter().map(|option| self.value(option)).collect::<Result<Vec<_>, _>>()
        });
        self.hold(Value::from_options(&blue?, &red?, &self.budget)?)
    }

    pub(super) fn switch(&mut self, blue: &[Operand]) -> Result<Operand, Unsolved> {
        let red: Result<Vec<_>, _> = blue.iter().map(|option| self.negative(option)).collect();
        self.braces(blue, &red?)
    }

    fn product(&mut self, one: &Operand, other: &Operand) -> Result<Operand, CalcCause> {
        let (factor, game) = match (self.number(one), self.number(other)) {
            (Some(one), Some(other)) => return Ok(self.hold(one.checked_mul(&other)?)?),
            (factor, None) => (factor, other),
            (None, factor) => (factor, one),
        };
        let count = factor.and_then(|factor| factor.as_dyadic()).filter(Dyadic::is_integer);
        let undefined = "a game that is not a number can be multiplied only by an integer";
        self.multiple(count.ok_or(CalcCause::Undefined(undefined))?.numerator(), game)
    }

    fn multiple(&mut self, count: &IBig, game: &Operand) -> Result<Operand, CalcCause> {
        if let Operand::Loopy(value) = game {
            return loopy::multiple(count, value);
        }
        let factor = Surreal::from(Dyadic::from(count.clone()));
        let value = self.value(game)?;
        let Some((number, ups, heap)) = value.as_number_up_star() else {
            return self.multiple_of_form(count, &value);
        };
        let ups = Surreal::from(Dyadic::from(ups)).checked_mul(&factor)?;
        let (ups, _) = ups.as_ratio().expect("a product of integers is one");
        let heap = if count.trailing_zeros() == Some(0) { heap } else { Ordinal::ZERO };
        let value = Value::from(number.checked_mul(&factor)?)
            .checked_add(&Value::number_up_star(Dyadic::ZERO, ups, 0u8.into()), &self.budget)?
            .checked_add(&Value::ordinal_nimber(heap), &self.budget)?;
        Ok(self.hold(value)?)
    }

    /// The number and the game in braces are multiplied apart, since only the number may be infinite.
    fn multiple_of_form(&mut self, count: &IBig, value: &Value) -> Result<Operand, CalcCause> {
        let (number, game) = value.split_number();
        let number = self.hold(number.checked_mul(&Dyadic::from(count.clone()).into())?)?;
        let game = self.games.import(&game)?;
        let game = Operand::Short(self.games.multiple(count, game)?);
        self.sum(&number, &game)
    }

    fn numbers(
        &self,
        one: &Operand,
        other: &Operand,
        why: &'static str,
    ) -> Result<(Surreal, Surreal), CalcCause> {
        self.number(one).zip(self.number(other)).ok_or(CalcCause::Undefined(why))
    }
}

/// Dividing by a power of two is a shift, which lets the longest printed fraction be read back.
fn quotient(dividend: &Surreal, divisor: &Surreal) -> Result<Surreal, Unsolved> {
    if let Some((whole, divisor)) = dividend.as_dyadic().zip(divisor.as_dyadic())
        && whole.is_integer()
        && let Some(twos) = divisor.numerator().trailing_zeros().filter(|_| divisor.is_integer())
        && (divisor.numerator() >> twos).is_one()
    {
        return Ok(Dyadic::new(whole.numerator().clone(), twos).into());
    }
    dividend.checked_div(divisor)
}
