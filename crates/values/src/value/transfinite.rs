//! Values that no finite game has: a surreal number, plus a short game, plus an ordinal nimber.

use dashu_int::{IBig, UBig};

use crate::up_star::UpStar;
use crate::value::Shape;
use crate::{Budget, ByPlayer, Dyadic, Ordinal, Outcome, Refusal, Surreal, Unsolved, Value};

/// `number + game + *heap`.
///
/// In a [`Value`] the game's stops are opposite, and the heap is 0 or infinite; an infinite heap
/// has only ups or downs beside it. Then different triples are different values. For if two are
/// equal, their numbers differ by a stop of a short game, as `outcome` shows, and their heaps by a
/// finite nimber. So the games differ by a number and a nimber, which those rules force to be 0.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Transfinite {
    pub number: Surreal,
    pub game: Value,
    pub heap: Ordinal,
}

impl Transfinite {
    /// Any value as such a sum.
    pub fn of(value: &Value) -> Self {
        match value.shape() {
            Shape::Transfinite(sum) => sum.clone(),
            _ => Self { number: Surreal::ZERO, game: value.clone(), heap: Ordinal::ZERO },
        }
    }

    /// The one representation of `number + ups·↑ + *heap`.
    pub fn number_up_star(number: Surreal, ups: IBig, heap: Ordinal) -> Value {
        let (nimber, heap) = match heap.as_finite() {
            Some(finite) => (finite, Ordinal::ZERO),
            None => (UBig::ZERO, heap),
        };
        if let Some(number) = number.as_dyadic().filter(|_| heap.is_zero()) {
            return Value::number_up_star(number, ups, nimber);
        }
        let game = Value::number_up_star(Dyadic::ZERO, ups, nimber);
        Value::from_transfinite(Self { number, game, heap })
    }

    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Value, Unsolved> {
        let (number, heap) = (&self.number + &other.number, &self.heap ^ &other.heap);
        let mut game = self.game.checked_add(&other.game, budget)?;
        if let Some(UpStar { number: shift, ups, nimber }) = game.as_up_star() {
            let (number, heap) = (&number + &shift.clone().into(), &heap ^ &nimber.clone().into());
            return Ok(Self::number_up_star(number, ups.clone(), heap));
        }
        let nimber = heap.as_finite().ok_or(Refusal::InfiniteNimberInSum)?;
        if !nimber.is_zero() {
            game = game.checked_add(&Value::from_up_star(nimber.into()), budget)?;
        }
        if let Some(number) = number.as_dyadic() {
            return Ok(game.shifted(&number));
        }
        let (middle, game) = game.split_number();
        Ok(Value::from_transfinite(Self { number: &number + &middle, game, heap: Ordinal::ZERO }))
    }

    pub fn negative(&self) -> Self {
        Self { number: -&self.number, game: -&self.game, heap: self.heap.clone() }
    }

    /// The stops L ≥ R of a game G settle how it compares with any other number x, however near.
    ///
    /// By induction on G, not a number: if x > R, Red has an option whose stop L is below x, so
    /// that option is ≤ x, and G ≱ x. If x > L, no option of Blue's is ≥ x, by the first claim, nor
    /// is G ≥ a right option of x, which exceeds R; so G ≤ x. Likewise with the players swapped.
    /// So 1/ω exceeds ↑ and every tiny. The same holds for ups plus any nimber, whose stops are 0.
    ///
    /// A number that is not dyadic is no stop. That leaves ups plus an infinite nimber: Blue wins
    /// by taking the heap, and Red can only leave ups and a nimber, or a nimber other than 0.
    pub fn outcome(&self) -> Outcome {
        if self.number.is_zero() {
            return match self.game.outcome() {
                Outcome::Second => Outcome::First,
                outcome => outcome,
            };
        }
        let stops = self.game.short_stops();
        let stop = |stop: Dyadic| (&self.number + &stop.into()).sign();
        Outcome::from_starts(ByPlayer {
            blue: stop(stops.blue).is_gt(),
            red: stop(stops.red).is_lt(),
        })
    }
}
