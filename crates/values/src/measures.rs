//! The numbers that describe a value: stops, mean, temperature, birthday and atomic weight.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::form::Form;
use crate::thermograph::mast;
use crate::up_star::UpStar;
use crate::value::Shape;
use crate::{Budget, ByPlayer, Dyadic, Games, Limit, Ordinal, Surreal, Unsolved, Value};

impl Value {
    /// The number that best play first reaches, when each player starts.
    pub fn stops(&self) -> ByPlayer<Surreal> {
        let stops = self.short_stops();
        ByPlayer::from_fn(|player| &self.infinite_part() + &stops[player].clone().into())
    }

    /// What each copy is worth when very many are played side by side.
    pub fn mean(&self, budget: &Budget) -> Result<Surreal, Limit> {
        Ok(match self.shape() {
            Shape::UpStar(value) => value.number.clone().into(),
            Shape::Form(form) => mast(form, budget)?.mean.into(),
            Shape::Transfinite(sum) => &sum.number + &sum.game.mean(budget)?,
        })
    }

    /// The tax on each move at which nobody wants to start: −1 for an integer, −1/2ⁿ for a
    /// fraction with that denominator, and `None` for a number that is not dyadic.
    pub fn temperature(&self, budget: &Budget) -> Result<Option<Dyadic>, Limit> {
        Ok(match self.shape() {
            Shape::UpStar(value) => Some(match value.as_number() {
                Some(number) => Dyadic::new(IBig::NEG_ONE, number.exponent()),
                None => Dyadic::ZERO,
            }),
            Shape::Form(form) => Some(mast(form, budget)?.temperature),
            Shape::Transfinite(sum) if !sum.heap.is_zero() => Some(Dyadic::ZERO),
            Shape::Transfinite(sum) if sum.game.as_number().is_some() => None,
            Shape::Transfinite(sum) => sum.game.temperature(budget)?,
        })
    }

    /// The height of the canonical form's tree. Of infinite values, only numbers and nimbers have
    /// one that is worked out; the rest give `None`.
    pub fn birthday(&self, budget: &Budget) -> Result<Option<Ordinal>, Limit> {
        match self.shape() {
            Shape::UpStar(value) => Ok(Some(leaf_birthday(value).into())),
            Shape::Form(form) => Ok(Some(form_birthday(form).into())),
            Shape::Transfinite(_) => {
                match self.as_surreal().map(|number| number.birthday(budget)) {
                    Some(Err(Unsolved::Unsupported(_))) => Ok(None),
                    Some(Err(Unsolved::Limit(limit))) => Err(limit),
                    Some(Ok(birthday)) => Ok(Some(birthday)),
                    None => Ok(self.as_ordinal_nimber()),
                }
            }
        }
    }

    /// The atomic weight, or `None` unless the value is all-small.
    pub fn atomic_weight(&self, budget: &Budget) -> Result<Option<Self>, Limit> {
        if let Shape::Transfinite(sum) = self.shape() {
            // Every nimber weighs nothing.
            return if sum.number.is_zero() { sum.game.atomic_weight(budget) } else { Ok(None) };
        }
        let mut games = Games::new(budget);
        let game =
            games.import(self).map_err(|cause| cause.limit().expect("the value is short"))?;
        games.atomic_weight(game)?.map(|weight| games.export(weight)).transpose()
    }

    fn infinite_part(&self) -> Surreal {
        match self.shape() {
            Shape::Transfinite(sum) => sum.number.clone(),
            _ => Surreal::ZERO,
        }
    }
}

/// With n ups, each step down the tree takes away `↑*`, until a nimber is left on the number.
/// If that would be `*0`, the last step is from `↑*`, which has the option `*` too.
fn leaf_birthday(UpStar { number, ups, nimber }: &UpStar) -> UBig {
    let whole = if number.sign().is_lt() { number.floor() } else { number.ceil() };
    let ups = ups.unsigned_abs();
    let last = nimber ^ UBig::from(ups.bit(0));
    let last = if ups.is_zero() { last } else { last.max(UBig::ONE) };
    whole.unsigned_abs() + number.exponent() + ups + last
}

fn form_birthday(form: &Form) -> UBig {
    let mut days: Vec<UBig> = form.leaves.iter().map(leaf_birthday).collect();
    for options in &form.braces {
        let latest = options.blue.iter().chain(&options.red).map(|&to| &days[to as usize]).max();
        days.push(latest.map_or(UBig::ZERO, |day| day + UBig::ONE));
    }
    days.swap_remove(form.root())
}
