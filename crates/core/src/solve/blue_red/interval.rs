//! What is known about a number, and the questions that narrow it down.

use std::ops::Bound;

use hackenbush_values::{ByPlayer, Dyadic, Outcome, Player};

use super::number::Number;
use crate::solve::{Bounds, Findings};

/// What one player is sure of: the value is at least this good, or strictly better if `open`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct End<N> {
    pub at: N,
    pub open: bool,
}

/// An interval that holds a value. Blue's end is the lower one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interval<N>(pub ByPlayer<End<N>>);

/// Is the value at least as good as `target` for `player`?
#[derive(Clone, Debug)]
pub struct Question<N> {
    pub player: Player,
    pub target: N,
}

impl<N: Number> Interval<N> {
    pub fn point(value: N) -> Self {
        Self(ByPlayer::from_fn(|_| End { at: value.clone(), open: false }))
    }

    /// The image under a function that strictly preserves order.
    pub fn map<M>(&self, image: impl Fn(&N) -> M) -> Interval<M> {
        Interval(ByPlayer::from_fn(|p| End { at: image(&self.0[p].at), open: self.0[p].open }))
    }

    /// Takes in everything that `other` tells.
    #[inline]
    pub fn intersect(&mut self, Self(other): Self) {
        self.tighten(Player::Blue, other.blue);
        self.tighten(Player::Red, other.red);
    }

    #[inline]
    pub fn exact(&self) -> Option<&N> {
        (self.0.blue.at == self.0.red.at).then_some(&self.0.blue.at)
    }

    /// Whether the value is at least as good as `target` for `player`, if the interval tells.
    #[inline]
    pub fn answer(&self, player: Player, target: &N) -> Option<bool> {
        if self.0[player].at.versus(target, player).is_ge() {
            return Some(true);
        }
        let best = &self.0[!player];
        let margin = best.at.versus(target, player);
        (margin.is_lt() || margin.is_eq() && best.open).then_some(false)
    }

    /// Takes in one more thing that `player` is sure of.
    #[inline]
    pub fn tighten(&mut self, player: Player, end: End<N>) {
        let old = &mut self.0[player];
        if end.at.versus(&old.at, player).then(end.open.cmp(&old.open)).is_gt() {
            *old = end;
        }
    }

    pub fn learn(&mut self, Question { player, target }: Question<N>, answer: bool) {
        self.tighten(if answer { player } else { !player }, End { at: target, open: !answer });
    }

    /// The next thing to ask about a value that is not yet exact: first the closed ends, then the
    /// simplest number inside. `None` if that number does not fit the type.
    pub fn next_question(&self) -> Option<Question<N>> {
        if let Some(owner) = Player::BOTH.into_iter().find(|&player| !self.0[player].open) {
            return Some(Question { player: !owner, target: self.0[owner].at.clone() });
        }
        let (low, high) = (&self.0.blue.at, &self.0.red.at);
        let target = low.simplest_below(high)?;
        // A "no" passes the target in one question and a "yes" needs two, so aim for a "no".
        let nearer_low = target.minus(low) < high.minus(&target);
        Some(Question { player: if nearer_low { Player::Red } else { Player::Blue }, target })
    }
}

impl Interval<Dyadic> {
    /// Records this as what is known of a picture's value.
    pub fn record(self, found: &mut Findings) {
        found.outcome = self.outcome().or(found.outcome);
        match self.exact() {
            Some(value) => found.settle_value(value.clone().into()),
            None => found.bounds = Some(self.into()),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let behind = |player| self.answer(player, &Dyadic::ZERO).map(|level| !level);
        match (behind(Player::Red), behind(Player::Blue)) {
            (Some(true), _) => Some(Outcome::Blue),
            (_, Some(true)) => Some(Outcome::Red),
            (Some(false), Some(false)) => Some(Outcome::Second),
            _ => None,
        }
    }
}

impl From<Interval<Dyadic>> for Bounds {
    fn from(Interval(ends): Interval<Dyadic>) -> Self {
        let bound = |End { at, open }| if open { Bound::Excluded(at) } else { Bound::Included(at) };
        Self { low: bound(ends.blue), high: bound(ends.red) }
    }
}
