//! Sign expansions, with Blue for plus: the colours of the one blue-red stalk that has each value.
//!
//! Gonshor's rule (An Introduction to the Theory of Surreal Numbers, 5.11 and 5.12) joins the
//! signs of the terms `r·ω^y` end to end. For positive `r` a term gives, in order:
//!
//! 1. one plus;
//! 2. each sign of `y`, ω^(p+1) times, where p counts the pluses of `y` before that sign;
//! 3. each sign of `r` but the first, ω^p times, where p counts all the pluses of `y`.
//!
//! For negative `r` all of these are reversed. But first `y` is *reduced*: it loses the minuses in
//! the start that it shares with the exponent before it. If that start is the whole of the earlier
//! exponent, and the earlier coefficient is not dyadic, `y` loses the next minus too.
//!
//! So a [`Word`] spells a number just when each exponent has finitely many runs of signs, and each
//! coefficient is dyadic or has an exponent without pluses. Sums keep both properties, and `read`
//! takes any word apart, so only size can keep a tree of stalks from having a [`Surreal`] value.

mod between;
mod read;
mod real;
mod write;

use super::{Rational, Surreal};
use crate::{Budget, Limit, Ordinal, Piece, Player, Unsolved, Word};

type Signs = Word<Player>;

impl Surreal {
    /// The number with these signs: the value of a blue-red stalk.
    ///
    /// ```
    /// use hackenbush_values::{Budget, Ordinal, Player, Surreal, Word};
    ///
    /// let mut stalk = Word::run(Player::Blue, Ordinal::ONE);
    /// stalk.append(&Word::run(Player::Red, Ordinal::omega()));
    /// assert_eq!(Surreal::from_signs(&stalk, &Budget::unlimited())?.to_string(), "1/omega");
    /// # Ok::<(), hackenbush_values::Limit>(())
    /// ```
    #[doc(hidden)]
    pub fn from_signs(signs: &Word<Player>, budget: &Budget) -> Result<Self, Limit> {
        if signs.len().is_finite() {
            return Ok(real::finite_value(signs)?.into());
        }
        read::number(signs, Self::MAX_HEIGHT, &mut Effort::new(budget))?.within_limits()
    }

    /// The sign expansion, or [`crate::Refusal::NoFiniteForm`] if no word spells it, as for ω/3.
    #[doc(hidden)]
    pub fn signs(&self, budget: &Budget) -> Result<Word<Player>, Unsolved> {
        write::signs(self, &mut Effort::new(budget))
    }

    /// The length of the sign expansion. Only the exponents need words that spell them.
    pub fn birthday(&self, budget: &Budget) -> Result<Ordinal, Unsolved> {
        write::length(self, &mut Effort::new(budget))
    }

    /// The value of `stalk` with this number on top, whose signs follow those of the stalk.
    #[doc(hidden)]
    pub fn on_stalk(&self, stalk: &Word<Player>, budget: &Budget) -> Result<Self, Unsolved> {
        if stalk.is_empty() {
            return Ok(self.clone());
        }
        if self.is_zero() {
            return Ok(Self::from_signs(stalk, budget)?);
        }
        if let Some(value) = self.on_stalk_without_signs(stalk, budget)? {
            return Ok(value);
        }
        let mut signs = stalk.clone();
        signs.append(&self.signs(budget)?);
        Ok(Self::from_signs(&signs, budget)?)
    }

    fn on_stalk_without_signs(
        &self,
        stalk: &Signs,
        budget: &Budget,
    ) -> Result<Option<Self>, Unsolved> {
        let Some((real, infinitesimal)) = self.split_finite() else {
            // An infinite number starts with an infinite run, which absorbs a finite one.
            let absorbed =
                stalk.len().is_finite() && !stalk.contains(!sign_of(&self.terms()[0].coefficient));
            return Ok(absorbed.then(|| self.clone()));
        };
        if stalk.len().is_finite() {
            // The signs of the infinitesimal terms depend only on whether the real part is dyadic.
            let real = Self::real(real::on_stalk(real, stalk)?);
            return Ok(Some(Self::from_terms([real.terms(), infinitesimal].concat())));
        }
        let limit = Ordinal::from_terms(stalk.len().terms().filter(|(power, _)| !power.is_zero()))?;
        let base = Self::from_signs(&stalk.prefix(&limit), budget)?;
        // A positive exponent shares no start with those of a finite number, and so reduces none.
        if base.terms().last().is_some_and(|term| term.exponent.sign().is_gt()) {
            return Ok(Some(&base + &self.on_stalk(&stalk.suffix(&limit), budget)?));
        }
        Ok(None)
    }
}

/// The first sign of a number other than 0.
fn sign_of(number: &Rational) -> Player {
    if number.sign().is_gt() { Player::Blue } else { Player::Red }
}

/// The product of two signs.
fn times(one: Player, other: Player) -> Player {
    if one == other { Player::Blue } else { Player::Red }
}

/// The number of pluses.
fn pluses(signs: &Signs) -> Ordinal {
    signs.pieces().iter().fold(Ordinal::ZERO, |count, piece| match piece {
        Piece::Run(Player::Red, _) => count,
        Piece::Repeat(body, times) if times.is_finite() => {
            &count + &(pluses(body).finite_part() * times.finite_part()).into()
        }
        _ => &count + &piece.length(),
    })
}

/// A finite word, repeated a finite number of times or ω times.
fn repeated(body: &Signs, times: &Ordinal) -> Result<Signs, Limit> {
    body.repeat(times).map_err(|cause| cause.limit().expect("such a repeat is never refused"))
}

/// ω^`power` · `count`.
fn blocks(power: &Ordinal, count: &Ordinal) -> Result<Ordinal, Limit> {
    Ordinal::from_terms(count.terms().map(|(exponent, count)| (power + &exponent, count)))
}

/// Counts the runs that one conversion makes or copies, and asks the budget now and then.
struct Effort<'a> {
    budget: &'a Budget,
    runs: usize,
}

impl<'a> Effort<'a> {
    const MAX_RUNS: usize = 1 << 21;
    const RUNS_PER_CHECK: usize = 1 << 10;

    fn new(budget: &'a Budget) -> Self {
        Self { budget, runs: 0 }
    }

    fn spend(&mut self, runs: usize) -> Result<(), Limit> {
        let checks = self.runs / Self::RUNS_PER_CHECK;
        self.runs += runs;
        if self.runs > Self::MAX_RUNS {
            return Err(Limit::Size);
        }
        if self.runs / Self::RUNS_PER_CHECK > checks {
            self.budget.reserve(self.runs * size_of::<Piece<Player>>())?;
            self.budget.check()?;
        }
        Ok(())
    }

    fn push(&mut self, signs: &mut Signs, sign: Player, length: Ordinal) -> Result<(), Limit> {
        signs.append(&Word::run(sign, length));
        self.spend(1)
    }
}
