//! Blue-red pictures with long edges, which are surreal numbers.

use hackenbush_values::{Budget, Dyadic, Limit, Outcome, Player, Surreal, Unsolved, Value};

use super::margins;
use super::signs::signs;
use super::skeleton::{Part, Skeleton};
use super::skipped::INFINITE_LOAD;
use super::thresholds::{Threshold, judge};
use super::valuation::{ComponentValue, Valuation};
use super::verdict::{self, Verdict};
use crate::solve::{Findings, Goal, Work, blue_red};
use crate::{Position, Stalk};

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Unsolved> {
    let skeleton = Skeleton::new(position, &work.budget)?;
    let Some(valuation) = evaluate(&skeleton, goal, work, found)? else { return Ok(()) };
    let Some(player) = leader(found.outcome) else { return Ok(()) };
    let mut verdicts = vec![Verdict::Unknown; skeleton.words.len()];
    let judged =
        judge(&valuation, Threshold { player, strict: false }, &Surreal::ZERO, &mut verdicts);
    verdict::record(&skeleton, (player, &verdicts), |edge| edge, found);
    judged
}

/// Records the winner and the value, and that no other player has a winning cut.
/// Returns the values of the components if the goal asks for more.
pub fn evaluate<'a>(
    skeleton: &'a Skeleton<'a>,
    goal: Goal,
    work: &'a Work,
    found: &mut Findings,
) -> Result<Option<Valuation<'a, Surreal>>, Unsolved> {
    if goal == Goal::Outcome {
        found.outcome = margins::winner(skeleton, |_| None, &work.budget);
        if found.outcome.is_some() {
            return Ok(None);
        }
    }
    let valuation = Valuation::<Surreal>::new(skeleton, work);
    let valued = valuation.record(found);
    if valued.is_err() {
        found.outcome =
            margins::winner(skeleton, |component| valuation.value(component).ok(), &work.budget);
    }
    match (goal, found.outcome) {
        (Goal::Outcome, Some(_)) => return Ok(None),
        (Goal::Everything, Some(outcome)) => {
            let losers =
                Player::BOTH.into_iter().filter(|&player| outcome.winner(player) != player);
            losers.for_each(|loser| found.other_cuts_lose(loser));
        }
        _ => {}
    }
    valued.map(|()| (goal == Goal::Everything).then_some(valuation))
}

/// The player who wins whoever starts.
pub fn leader(outcome: Option<Outcome>) -> Option<Player> {
    match outcome? {
        Outcome::Blue => Some(Player::Blue),
        Outcome::Red => Some(Player::Red),
        Outcome::First | Outcome::Second => None,
    }
}

impl ComponentValue for Surreal {
    const COMPONENTS_PER_CHECK: usize = 1;

    fn from_value(value: &Value) -> Self {
        value.as_surreal().expect("a blue-red picture is a number")
    }

    fn into_value(self) -> Value {
        self.into()
    }

    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }

    fn on(&self, word: &Stalk, budget: &Budget) -> Result<Self, Unsolved> {
        self.on_stalk(&signs(word), budget)
    }

    fn of_ring(ring: &Part<'_>, loads: &[Self], work: &Work) -> Result<Self, Unsolved> {
        Ok(blue_red::loaded_value(&ring.graph, &searchable(ring, loads)?, work)?.into())
    }

    fn ring_options(
        ring: &Part<'_>,
        loads: &[Self],
        only: Option<Player>,
        work: &Work,
    ) -> Result<Vec<Option<Self>>, Unsolved> {
        let options = blue_red::loaded_options(&ring.graph, &searchable(ring, loads)?, only, work)?;
        Ok(options.into_iter().map(|left| left.map(Self::from)).collect())
    }
}

/// The loads of a ring that can be searched: one of ordinary edges, under finite pictures' values.
fn searchable(ring: &Part<'_>, loads: &[Surreal]) -> Result<Vec<Dyadic>, Unsolved> {
    let loads: Option<Vec<_>> = loads.iter().map(Surreal::as_dyadic).collect();
    let loads = loads.ok_or(INFINITE_LOAD)?;
    if ring.words.iter().any(Option::is_some) { Err(Limit::Size.into()) } else { Ok(loads) }
}
