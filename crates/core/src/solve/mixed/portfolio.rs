//! Who wins a jungle, by whichever of two methods gets there first.
//!
//! Values are quick on trees and sums, and the win/loss search on tangles. Each is hopeless on
//! some pictures that the other finds easy, so they take turns of doubling length.

use hackenbush_values::{ByPlayer, Dyadic, Limit, Outcome, Player, Value};
use rustc_hash::FxHashMap;

use super::jungle::{Change, Jungle};
use super::value::{Evaluator, Parts};
use super::winner::{self, JungleSearch};
use crate::solve::Work;
use crate::solve::search::NodeLimit;

/// The method that answered last gets turns this many times as long as the other's.
const FAVOUR: usize = 4;

/// The search checks its budget more often, so it gets this many checks for each of the
/// evaluator's.
const SEARCH_CHECKS: usize = 2;

/// A sum of many parts with no more edges than this always has values in favour.
const MAX_SMALL_PART: usize = 28;

/// Answers questions on one jungle, keeping both methods' tables from one to the next.
pub struct Portfolio<'a> {
    jungle: &'a Jungle,
    node_limit: NodeLimit,
    /// `None` once values have proved to be out of reach.
    evaluator: Option<(Evaluator, Parts)>,
    /// Opened on first use. An error once the search has proved to be out of reach.
    search: Option<Result<Box<dyn JungleSearch + 'a>, Limit>>,
    is_sum_of_small_parts: bool,
    values_answered_last: bool,
    answers: FxHashMap<(Change, Player), bool>,
}

impl<'a> Portfolio<'a> {
    pub fn new(jungle: &'a Jungle, work: &Work) -> Self {
        let node_limit = NodeLimit::new(work);
        let evaluator = Some((Evaluator::new(&node_limit.work), Parts::default()));
        let is_small = |part| jungle.part(part).len() <= MAX_SMALL_PART;
        let is_sum_of_small_parts =
            jungle.part_count() > 4 && (0..jungle.part_count()).all(is_small);
        Self {
            jungle,
            node_limit,
            evaluator,
            search: None,
            is_sum_of_small_parts,
            values_answered_last: false,
            answers: FxHashMap::default(),
        }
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
        if let Some(&wins) = self.answers.get(&(change, starter)) {
            return Ok(wins);
        }
        let mut checks: usize = 2;
        loop {
            self.node_limit.work.budget.check()?;
            let by_values = self.values_answered_last
                || self.is_sum_of_small_parts
                || self.jungle.core.is_empty();
            for (by_values, checks) in [(by_values, checks * FAVOUR), (!by_values, checks)] {
                let answer = match by_values {
                    true => self.try_values(checks, change, starter)?,
                    false => self.try_search(checks, change, starter)?,
                };
                if let Some(wins) = answer {
                    self.values_answered_last = by_values;
                    self.answers.insert((change, starter), wins);
                    return Ok(wins);
                }
            }
            if let (None, Some(Err(limit))) = (&self.evaluator, &self.search) {
                return Err(*limit);
            }
            checks = (2 * checks).min(NodeLimit::ENDLESS / FAVOUR);
        }
    }

    /// The value of `mountain` plus the jungle, and of the jungle. If this `is_last`, the search
    /// gives up its memory to it.
    pub fn values(&mut self, mountain: &Dyadic, is_last: bool) -> Result<[Value; 2], Limit> {
        if is_last {
            self.search = None;
            let work = &self.node_limit.work;
            let (evaluator, parts) =
                self.evaluator.get_or_insert_with(|| (Evaluator::new(work), Parts::default()));
            return evaluator.sum_and_jungle(mountain, (self.jungle, parts));
        }
        let values = self.with_evaluator(NodeLimit::ENDLESS, |evaluator, jungle| {
            evaluator.sum_and_jungle(mountain, jungle)
        });
        values?.ok_or(Limit::Memory)
    }

    fn try_values(
        &mut self,
        checks: usize,
        change: Change,
        starter: Player,
    ) -> Result<Option<bool>, Limit> {
        self.with_evaluator(checks, |evaluator, jungle| evaluator.wins(jungle, change, starter))
    }

    fn with_evaluator<T>(
        &mut self,
        checks: usize,
        task: impl FnOnce(&mut Evaluator, (&Jungle, &mut Parts)) -> Result<T, Limit>,
    ) -> Result<Option<T>, Limit> {
        let Some((evaluator, parts)) = &mut self.evaluator else { return Ok(None) };
        match self.node_limit.allow(checks, || task(evaluator, (self.jungle, parts))) {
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
