//! Arithmetic on values that stand alone. Each operation on forms uses a store of its own.

use std::cmp::Ordering;
use std::ops::Neg;

use crate::value::{Shape, Transfinite};
use crate::{
    Budget, ByPlayer, Dyadic, Game, Games, Limit, Outcome, Player, Refusal, Surreal, Unsolved,
    Value,
};

impl Value {
    /// The sum: the value of two games side by side.
    ///
    /// ```
    /// use hackenbush_values::{Budget, Value};
    ///
    /// let sum = Value::from(3).checked_add(&Value::nimber(2), &Budget::unlimited())?;
    /// assert_eq!(sum.to_string(), "3*2");
    /// # Ok::<(), hackenbush_values::Unsolved>(())
    /// ```
    pub fn checked_add(&self, other: &Self, budget: &Budget) -> Result<Self, Unsolved> {
        match self.as_up_star().zip(other.as_up_star()) {
            Some((one, other)) => Ok(Self::from_up_star(one.plus(other))),
            None if self.is_short() && other.is_short() => self.combine(other, budget, Games::add),
            None => Transfinite::of(self).plus(&Transfinite::of(other), budget),
        }
    }

    /// `self:branch`, in which a move in this value's canonical form removes the branch.
    ///
    /// Infinite values can stand as a nimber on a nimber, or as a number, ups and a nimber on a
    /// number.
    pub fn ordinal_sum(&self, branch: &Self, budget: &Budget) -> Result<Self, Unsolved> {
        if let Some((base, heap)) = self.as_ordinal_nimber().zip(branch.as_ordinal_nimber()) {
            return Ok(Self::ordinal_nimber(&base + &heap));
        }
        // A number's canonical form is its stalk without dominated cuts, and in a picture the
        // part that stands on green adds to the rest.
        if let Some((base, (load, ups, heap))) = self.as_surreal().zip(branch.as_number_up_star()) {
            let number = load.on_stalk(&base.signs(budget)?, budget)?;
            return Ok(Transfinite::number_up_star(number, ups, heap));
        }
        self.combine(branch, budget, Games::ordinal_sum)
    }

    /// The game `{blue | red}`. If an option is infinite, all must be numbers, with Blue's below
    /// Red's.
    pub fn from_options(blue: &[Self], red: &[Self], budget: &Budget) -> Result<Self, Unsolved> {
        if blue.iter().chain(red).all(Self::is_short) {
            let mut games = Games::new(budget);
            let [blue, red] = [blue, red]
                .map(|side| side.iter().map(|to| games.import(to)).collect::<Result<Vec<_>, _>>());
            let game = games.from_options(&blue?, &red?)?;
            return Ok(games.export(game)?);
        }
        let refusal = Unsolved::Unsupported(Refusal::InfiniteOption);
        let [blue, red] = [blue, red].map(|side| {
            side.iter().map(Self::as_surreal).collect::<Option<Vec<_>>>().ok_or(refusal)
        });
        let (low, high) = (blue?.into_iter().max(), red?.into_iter().min());
        if high.is_some() && low >= high {
            return Err(refusal);
        }
        Surreal::simplest_between(low.as_ref(), high.as_ref(), budget).map(Self::from)
    }

    /// The player's options in the canonical form of a finite game, in the order of print.
    pub fn options(&self, player: Player, budget: &Budget) -> Result<Vec<Self>, Unsolved> {
        let mut games = Games::new(budget);
        let options = match self.shape() {
            Shape::Form(form) => {
                let subforms = games.import_subforms(form)?;
                let own = &form.braces[form.braces.len() - 1][player];
                own.iter().map(|&to| subforms[to as usize]).collect()
            }
            _ => {
                let game = games.import(self)?;
                games.options(game, player)?
            }
        };
        let export = |option| budget.check().and_then(|()| games.export(option));
        Ok(options.into_iter().map(export).collect::<Result<_, _>>()?)
    }

    /// How the values compare, greater being better for Blue; `None` if they are confused.
    pub fn compare(&self, other: &Self, budget: &Budget) -> Result<Option<Ordering>, Unsolved> {
        if !(self.is_short() && other.is_short()) {
            return Ok(match self.checked_add(&-other, budget)?.outcome() {
                Outcome::Blue => Some(Ordering::Greater),
                Outcome::Red => Some(Ordering::Less),
                Outcome::Second => Some(Ordering::Equal),
                Outcome::First => None,
            });
        }
        let mut games = Games::new(budget);
        let (one, other) = (games.import(self)?, games.import(other)?);
        Ok(if one == other {
            Some(Ordering::Equal)
        } else if games.le(one, other)? {
            Some(Ordering::Less)
        } else {
            games.le(other, one)?.then_some(Ordering::Greater)
        })
    }

    /// The number midway between the stops, and the rest, which is short or has an infinite nimber.
    pub fn split_number(&self) -> (Surreal, Self) {
        let Transfinite { number, game, heap } = Transfinite::of(self);
        let stops = game.short_stops();
        let middle = (stops.blue + stops.red).times_power_of_two(-1);
        let rest = match game.as_up_star() {
            Some(game) if !heap.is_zero() => {
                Transfinite::number_up_star(Surreal::ZERO, game.ups.clone(), heap)
            }
            _ => game.shifted(&-&middle),
        };
        (&number + &middle.into(), rest)
    }

    /// The stops of the value's short game.
    pub(crate) fn short_stops(&self) -> ByPlayer<Dyadic> {
        match self.shape() {
            Shape::UpStar(value) => ByPlayer::from_fn(|_| value.number.clone()),
            Shape::Form(form) => form.stops(),
            Shape::Transfinite(sum) => sum.game.short_stops(),
        }
    }

    /// The value plus a number, which needs no search.
    pub(crate) fn shifted(&self, number: &Dyadic) -> Self {
        match self.shape() {
            Shape::UpStar(value) => Self::from_up_star(value.plus(&number.clone().into())),
            Shape::Form(form) => Self::from_form(form.shifted(number)),
            Shape::Transfinite(sum) => {
                let number = &sum.number + &number.clone().into();
                Self::from_transfinite(Transfinite { number, ..sum.clone() })
            }
        }
    }

    fn combine(
        &self,
        other: &Self,
        budget: &Budget,
        operation: fn(&mut Games, Game, Game) -> Result<Game, Limit>,
    ) -> Result<Self, Unsolved> {
        let mut games = Games::new(budget);
        let (one, other) = (games.import(self)?, games.import(other)?);
        let result = operation(&mut games, one, other)?;
        Ok(games.export(result)?)
    }
}

/// The value with the players' roles swapped. It is no larger, so it needs no budget.
impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        match self.shape() {
            Shape::UpStar(value) => Value::from_up_star(value.negative()),
            Shape::Form(form) => Value::from_form(form.negative()),
            Shape::Transfinite(sum) => Value::from_transfinite(sum.negative()),
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        -&self
    }
}
