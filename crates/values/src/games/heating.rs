//! Cooling, which taxes every move, and heating, which rewards it.

use dashu_int::IBig;
use rustc_hash::FxHashMap;

use super::{Game, Games};
use crate::thermograph::masts;
use crate::value::Shape;
use crate::{ByPlayer, Dyadic, Limit, Player};

impl Games {
    /// The game with `tax` on every move, until it has frozen to its mean. The tax is above −1.
    pub fn cool(&mut self, game: Game, tax: &Dyadic) -> Result<Game, Limit> {
        let gain = self.number(&-tax)?;
        if tax.sign().is_lt() {
            // Only a number can be colder than this.
            let is_frozen = |games: &Self, game| {
                games
                    .as_number(game)
                    .is_some_and(|it| Dyadic::new(IBig::NEG_ONE, it.exponent()) < *tax)
            };
            return self.reward(game, &[gain], is_frozen, |_, number| Ok(number));
        }
        if tax.is_zero() {
            return Ok(game);
        }
        let value = self.export(game)?;
        let Shape::Form(form) = value.shape() else { return Ok(self.node(game).stops.blue) };
        let leaves = form.leaves.iter().map(|leaf| self.number(&leaf.number));
        let mut cooled = leaves.collect::<Result<Vec<_>, _>>()?;
        for (options, mast) in form.braces.iter().zip(masts(form, &self.budget)?) {
            let side = |player| options[player].iter().map(|&to| cooled[to as usize]).collect();
            cooled.push(match mast.temperature < *tax {
                true => self.number(&mast.mean)?,
                false => self.with_gains(ByPlayer::from_fn(side), &[gain])?,
            });
        }
        Ok(cooled[form.root()])
    }

    /// The game in which every move gains `gain`, until a number is reached.
    pub fn heat(&mut self, game: Game, gain: Game) -> Result<Game, Limit> {
        self.reward(game, &[gain], Self::is_number, |_, number| Ok(number))
    }

    /// The game in which every move gains one of `gains`, until an integer n is reached, which
    /// becomes n copies of `unit`.
    pub fn overheat(&mut self, game: Game, unit: Game, gains: &[Game]) -> Result<Game, Limit> {
        self.reward(game, gains, Self::is_integer, |games, integer| {
            games.multiple(&games.number_of(integer).numerator().clone(), unit)
        })
    }

    fn reward(
        &mut self,
        root: Game,
        gains: &[Game],
        is_end: impl Fn(&Self, Game) -> bool,
        at_end: impl Fn(&mut Self, Game) -> Result<Game, Limit>,
    ) -> Result<Game, Limit> {
        let mut results = FxHashMap::<Game, Game>::default();
        for game in self.followers(root, &is_end)? {
            let result = if is_end(self, game) {
                at_end(self, game)?
            } else {
                let options = self.both_options(game)?;
                let side = |player| options[player].iter().map(|to| results[to]).collect();
                self.with_gains(ByPlayer::from_fn(side), gains)?
            };
            results.insert(game, result);
        }
        Ok(results[&root])
    }

    /// `{blue + gains | red − gains}`.
    fn with_gains(&mut self, options: ByPlayer<Vec<Game>>, gains: &[Game]) -> Result<Game, Limit> {
        let mut rewarded = ByPlayer::<Vec<Game>>::default();
        for &gain in gains {
            for (player, gain) in [(Player::Blue, gain), (Player::Red, self.neg(gain)?)] {
                for &option in &options[player] {
                    rewarded[player].push(self.add(option, gain)?);
                }
            }
        }
        self.from_options(&rewarded.blue, &rewarded.red)
    }
}
