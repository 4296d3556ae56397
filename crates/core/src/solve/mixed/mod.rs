//! Pictures in which green meets blue or red. `docs/theory/three-colours.md` has the proofs.

mod jungle;
mod moves;
mod portfolio;
mod split;
mod value;
mod winner;
mod winning;

use std::ops::Bound;

use hackenbush_values::{Dyadic, Limit, Outcome, Value};
use jungle::Jungle;
pub use moves::value_cuts;
use portfolio::Portfolio;
pub use split::Split;

use super::{Bounds, Findings, Goal, Reason, Work, blue_red};
use crate::graph::Graph;

/// How many checks of the budget the value may take before the winning cuts have their turn.
const QUICK_VALUE_CHECKS: usize = 64;

/// Bounds stand 2⁻¹⁰ from the mountain. Any positive margin would be true.
const MARGIN_EXPONENT: usize = 10;

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    let split = Split::new(graph);
    let mut mountain = Findings::new(&split.mountain, goal);
    let climbed = match split.mountain.edge_count() {
        0 => {
            mountain.settle_value(Value::from(0));
            Ok(())
        }
        _ => blue_red::solve(&split.mountain, goal, &work.on_a_piece(), &mut mountain),
    };
    record_mountain(&mountain, found);
    if goal == Goal::Everything {
        winning::settle_by_the_mountain(&split, &mountain, found);
    }
    climbed?;
    work.progress.report(found.bounds.clone());
    if goal == Goal::Outcome && found.outcome.is_some() {
        return Ok(());
    }

    let jungle = match (goal, found.outcome) {
        (Goal::Everything, None) => Jungle::with_cuts(&split.jungle, work)?,
        _ => Jungle::new(&split.jungle),
    };
    let mut portfolio = Portfolio::new(&jungle, &work.on_a_piece());
    let is_level = found.outcome.is_none();
    if is_level && goal != Goal::Value {
        record_winner(portfolio.outcome()?, found);
        work.progress.report(found.bounds.clone());
    }
    if goal == Goal::Outcome {
        return Ok(());
    }

    let height = mountain.value.as_ref().and_then(Value::as_number).expect("it has been solved");
    let mut cuts = Ok(());
    if goal == Goal::Everything {
        let checks = QUICK_VALUE_CHECKS + jungle.core.len() / 1024;
        if found.value.is_none()
            && let Some(values) = portfolio.quick_values(height, checks)?
        {
            record_value(height, values, found);
        }
        cuts = match is_level {
            true => winning::settle_jungle_cuts(&split, &jungle, &mut portfolio, found),
            false => winning::settle_mountain_cuts(
                graph,
                &split,
                height,
                &mut portfolio,
                &work.on_a_piece(),
                found,
            ),
        };
    }
    // The value may still be in reach when the cuts lacked only room.
    if found.value.is_none() && !matches!(cuts, Err(Limit::Time | Limit::Interrupted)) {
        record_value(height, portfolio.into_values(height)?, found);
    }
    cuts
}

/// The jungle is infinitesimal, so a mountain that is not zero wins, and is all but the value.
fn record_mountain(mountain: &Findings, found: &mut Findings) {
    found.outcome = mountain.outcome.filter(|&outcome| outcome != Outcome::Second);
    let height = mountain.value.as_ref().and_then(Value::as_number).cloned();
    let exact = |height: &Dyadic| {
        let end = Bound::Included(height.clone());
        Bounds { low: end.clone(), high: end }
    };
    let widened = |end, direction: i64| match end {
        Bound::Included(end) => {
            let exponent = Dyadic::exponent(&end).saturating_add(1).max(MARGIN_EXPONENT);
            Bound::Excluded(&end + &Dyadic::new(direction.into(), exponent))
        }
        open => open,
    };
    let bounds = height.as_ref().map(exact).or_else(|| mountain.bounds.clone());
    found.bounds =
        bounds.map(|Bounds { low, high }| Bounds { low: widened(low, -1), high: widened(high, 1) });
    found.reason =
        Some(Reason::MountainAndJungle { mountain: height.map(Value::from), jungle: None });
}

/// Records who wins a picture whose mountain is zero.
fn record_winner(outcome: Outcome, found: &mut Findings) {
    found.outcome = Some(outcome);
    match (outcome, &mut found.bounds) {
        (Outcome::Second, _) => record_value(&Dyadic::ZERO, [0.into(), 0.into()], found),
        (Outcome::Blue, Some(bounds)) => bounds.low = Bound::Excluded(Dyadic::ZERO),
        (Outcome::Red, Some(bounds)) => bounds.high = Bound::Excluded(Dyadic::ZERO),
        _ => {}
    }
}

fn record_value(height: &Dyadic, [whole, jungle]: [Value; 2], found: &mut Findings) {
    found.settle_value(whole);
    let (mountain, jungle) = (Some(height.clone().into()), Some(jungle));
    found.reason = Some(Reason::MountainAndJungle { mountain, jungle });
}
