//! The named functions.

use hackenbush_values::{Dyadic, Game, Limit, Player, Surreal, Unsolved, Value};

use super::{Evaluator, Operand};
use crate::error::CalcCause;
use crate::syntax::program::{Binary, Unary};

/// The greatest n in `^<n>` and `^[n]`, whose forms are n deep.
const MAX_INDEX: i64 = 1000;

impl Evaluator {
    pub(super) fn unary(
        &mut self,
        function: Unary,
        operand: &Operand,
    ) -> Result<Operand, CalcCause> {
        let defined = |value: Option<Value>, why| value.ok_or(CalcCause::Undefined(why));
        let budget = &self.budget;
        let value = match function {
            Unary::Same => return Ok(operand.clone()),
            Unary::Negative => return Ok(self.negative(operand)?),
            Unary::Freeze => return self.freeze(operand),
            Unary::View(_) => {
                return Err(CalcCause::Undefined(
                    "this gives no value, so nothing more can be done with it",
                ));
            }
            Unary::Tiny => return Ok(self.tiny(operand)?),
            Unary::Miny => {
                return Ok(self.tiny(operand).and_then(|tiny| Ok(self.negative(&tiny)?))?);
            }
            Unary::Nimber => {
                let heap = self.number(operand).and_then(|size| size.as_ordinal());
                defined(
                    heap.map(Value::ordinal_nimber),
                    "a heap's size is a whole number or an ordinal",
                )?
            }
            Unary::Root => {
                let half = Dyadic::new(1.into(), 1).into();
                let root =
                    self.number(operand).map(|number| number.checked_pow(&half)).transpose()?;
                defined(root.map(Value::from), "only numbers have powers")?
            }
            Unary::LeftStop => self.value(operand)?.stops().blue.into(),
            Unary::RightStop => self.value(operand)?.stops().red.into(),
            Unary::Mean => self.value(operand)?.mean(budget)?.into(),
            Unary::Temperature => defined(
                self.value(operand)?.temperature(budget)?.map(Value::from),
                "a number has a temperature only if it is dyadic",
            )?,
            Unary::Birthday => defined(
                self.value(operand)?.birthday(budget)?.map(|day| Surreal::from(&day).into()),
                "the birthday of this infinite value is not worked out",
            )?,
            Unary::AtomicWeight => defined(
                self.value(operand)?.atomic_weight(budget)?,
                "only an all-small game has an atomic weight",
            )?,
        };
        Ok(self.hold(value)?)
    }

    /// `{0||0|-game}`.
    fn tiny(&mut self, game: &Operand) -> Result<Operand, Unsolved> {
        let (zero, negative) = ([Operand::Short(Game::ZERO)], self.negative(game)?);
        let threat = self.braces(&zero, &[negative])?;
        self.braces(&zero, &[threat])
    }

    /// For `g = {0|h}`, the sum `g[n]` is `{g[n-1]|h}`, and the power `g<n>` is `{0|h - g[n-1]}`.
    /// For `{h|0}` they are the mirror images. For a fraction n they are `g:(n-1)` and
    /// `{0|h:(1-n)}`, and the first of these serves for any other g too.
    pub(super) fn uptimal(
        &mut self,
        function: Binary,
        base: &Operand,
        index: &Operand,
    ) -> Result<Operand, CalcCause> {
        let index = self.number(index).and_then(|index| index.as_dyadic());
        let height =
            index.map(|index| index - Dyadic::from(1)).filter(|height| height.sign().is_ge());
        let undefined =
            "the index is a whole number from 1, or a fraction above 1 over a power of 2";
        let height = height.ok_or(CalcCause::Undefined(undefined))?;
        if height >= Dyadic::from(MAX_INDEX) || height.exponent() as i64 > MAX_INDEX {
            return Err(Limit::Size.into());
        }
        let shape =
            || CalcCause::Undefined("this needs a game of the form {0|h} or {h|0}, such as ^");
        let base = base.as_short().ok_or_else(shape)?;
        let games = &mut self.games;
        let (blue, red) = (games.options(base, Player::Blue)?, games.options(base, Player::Red)?);
        let mirrored = blue != [Game::ZERO] && red == [Game::ZERO];
        let base = if mirrored { games.neg(base)? } else { base };
        let (blue, red) = (games.options(base, Player::Blue)?, games.options(base, Player::Red)?);
        let game = match (function, &blue[..], &red[..], usize::try_from(height.floor())) {
            (_, [Game::ZERO], &[reply], Ok(steps)) if height.is_integer() => {
                let earlier = (0..steps)
                    .try_fold(Game::ZERO, |sum, _| games.from_options(&[sum], &[reply]))?;
                if let Binary::PowTo = function {
                    games.from_options(&[earlier], &[reply])?
                } else {
                    let reply = games.subtract(reply, earlier)?;
                    games.from_options(&[Game::ZERO], &[reply])?
                }
            }
            (Binary::PowTo, ..) => {
                let stalk = games.number(&height)?;
                games.ordinal_sum(base, stalk)?
            }
            (_, [Game::ZERO], &[reply], _) => {
                let stalk = games.number(&-height)?;
                let reply = games.ordinal_sum(reply, stalk)?;
                games.from_options(&[Game::ZERO], &[reply])?
            }
            _ => return Err(shape()),
        };
        Ok(Operand::Short(if mirrored { games.neg(game)? } else { game }))
    }
}
