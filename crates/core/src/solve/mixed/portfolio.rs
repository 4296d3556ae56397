//! Who wins a jungle, by whichever of two methods gets there first.
//!
//! Values are quick on trees and sums, and the win/loss search on tangles. Each is hopeless on
//! some pictures that the other finds easy, so they take turns of doubling length.

use hackenbush_values::{ByPlayer, Dyadic, Limit, Outcome, Player, Value};

use super::jungle::{Change, Jungle};
use super::value::Evaluator;
use super::winner::{self, JungleSearch};
use crate::solve::Work;
use crate::solve::search::NodeLimit;

/// The method that answered last gets turns this many times as long as the other's.
const FAVOUR: usize = 4;

/// The search checks its budget more often, so it gets this many checks for each of the
/// evaluator's.
const SEARCH_CHECKS: usize = 8;

/// Answers questions on one jungle, keeping both methods' tables from one to the next.
pub struct Portfolio<'a> {
    jungle: &'a Jungle,
    node_limit: NodeLimit,
    /// `None` once values have proved to be out of reach.
    evaluator: Option<Evaluator>,
    /// Opened on first use. An error once the search has proved to be out of reach.
    search: Option<Result<Box<dyn JungleSearch + 'a>, Limit>>,
    values_answered_last: bool,
}

impl<'a> Portfolio<'a> {
    pub fn new(jungle: &'a Jungle, work: &Work) -> Self {
        let node_limit = NodeLimit::new(work);
        let evaluator = Some(Evaluator::new(&node_limit.work));
        Self { jungle, node_limit, evaluator, search: None, values_answered_last: false }
    }

    pub fn outcome(&mut self) -> Result<Outcome, Limit> {
        let blue = self.wins(Change::Nothing, Player::Blue)?;
        let red = self.wins(Change::Nothing, Player::Red)?;
        Ok(Outcome::from_starts(ByPlayer { blue, red }))
    }

    /// Whether `starter` wins the jungle after `change`.
    pub fn wins(&mut self, change: Change, starter: Player) -> Result<bool, Limit> {
        if self.jungle.has_one_trunk(change) {
            return Ok(true);
        }
        let mut checks: usize = 2;
        loop {
            self.node_limit.work.budget.check()?;
            let by_values = self.values_answered_last || self.jungle.core.is_empty();
            for (by_values, checks) in [(by_values, checks * FAVOUR), (!by_values, checks)] {
                let answer = match by_values {
                    true => self.try_values(checks, change, starter)?,
                    false => self.try_search(checks, change, starter)?,
                };
                if let Some(wins) = answer {
                    self.values_answered_last = by_values;
                    return Ok(wins);
                }
            }
            if let (None, Some(Err(limit))) = (&self.evaluator, &self.search) {
                return Err(*limit);
            }
            checks = (2 * checks).min(NodeLimit::ENDLESS / FAVOUR);
        }
    }

    /// The value of `mountain` plus the jungle, and of the jungle, if they come within `checks`.
    pub fn quick_values(
        &mut self,
        mountain: &Dyadic,
        checks: usize,
    ) -> Result<Option<[Value; 2]>, Limit> {
        let jungle = self.jungle;
        self.with_evaluator(checks, |evaluator| evaluator.sum_and_jungle(mountain, jungle))
    }

    /// As [`Self::quick_values`], with all the time and memory that are left.
    pub fn into_values(self, mountain: &Dyadic) -> Result<[Value; 2], Limit> {
        drop(self.search);
        let mut evaluator = self.evaluator.unwrap_or_else(|| Evaluator::new(&self.node_limit.work));
        evaluator.sum_and_jungle(mountain, self.jungle)
    }

    fn try_values(
        &mut self,
        checks: usize,
        change: Change,
        starter: Player,
    ) -> Result<Option<bool>, Limit> {
        let jungle = self.jungle;
        let outcome = self.with_evaluator(checks, |evaluator| evaluator.outcome(jungle, change))?;
        Ok(outcome.map(|outcome| outcome.winner(starter) == starter))
    }

    fn with_evaluator<T>(
        &mut self,
        checks: usize,
        task: impl FnOnce(&mut Evaluator) -> Result<T, Limit>,
    ) -> Result<Option<T>, Limit> {
        let Some(evaluator) = &mut self.evaluator else { return Ok(None) };
        match self.node_limit.allow(checks, || task(evaluator)) {
            Err(Limit::Memory | Limit::Size) => {
                self.evaluator = None;
                // The memory that this frees may be all that the search lacked.
                self.search.take_if(|search| search.is_err());
                Ok(None)
            }
            result => result,
        }
    }

    fn try_search(
        &mut self,
        checks: usize,
        change: Change,
        starter: Player,
    ) -> Result<Option<bool>, Limit> {
        let open = || winner::open(self.jungle, &self.node_limit.work);
        let Ok(search) = self.search.get_or_insert_with(open) else { return Ok(None) };
        let checks = checks.saturating_mul(SEARCH_CHECKS);
        match self.node_limit.allow(checks, || search.wins(change, starter)) {
            Err(limit @ (Limit::Memory | Limit::Size)) => {
                self.search = Some(Err(limit));
                Ok(None)
            }
            result => result,
        }
    }
}
