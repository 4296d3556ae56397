//! Normal play on pictures in which some edges stand for long or infinite stalks.
//! `docs/theory/long-stalks.md` has the proofs.

mod flowers;
mod forest;
mod heaps;
mod loaded;
mod loopy;
mod margins;
mod mixed;
mod numbers;
mod remote;
mod signs;
mod skeleton;
mod skipped;
mod subdivision;
mod thresholds;
mod trials;
mod valuation;
mod verdict;

use hackenbush_values::{Ordinal, Player, Surreal, Unsolved};
use skeleton::Skeleton;
pub use subdivision::Subdivision;
use valuation::{ComponentValue, Valuation};

use super::{CutValues, Findings, Goal, Work, finite};
use crate::{Palette, Position};

/// Heights count from the start of each stretch. A subdivision may have no long edge left.
fn solve_stretches(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Unsolved> {
    if !position.has_stalks() {
        return Ok(finite::solve(position.graph(), goal, work, found)?);
    }
    let (palette, is_loopy) = (position.palette(), position.has_twigs());
    if palette == Palette::Green && !is_loopy && position.graph().chords().is_empty() {
        return Ok(forest::solve(position, goal, work, found)?);
    }
    if let Some(subdivision) = Subdivision::minimal(position, &work.budget)? {
        return subdivision
            .solve(goal, found, |pieces, found| solve_stretches(pieces, goal, work, found));
    }
    match palette {
        _ if is_loopy => loopy::solve(position, goal, work, found, solve_stretches),
        Palette::Green => heaps::solve(position, goal, &work.on_a_piece(), found),
        Palette::BlueRed => numbers::solve(position, goal, &work.on_a_piece(), found),
        Palette::Mixed => mixed::solve(position, goal, work, found, solve_stretches),
    }
}

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Unsolved> {
    let mut finished = solve_stretches(position, goal, work, found);
    match finished.err().and_then(Unsolved::refusal) {
        _ if position.has_twigs() => {}
        Some(refusal) if refusal.is_about_form() && goal.wants_cuts() && found.is_decided() => {
            (found.why_no_value, finished) = (Some(refusal), Ok(()));
        }
        Some(_) if found.outcome.is_none() && position.palette() == Palette::Mixed => {
            finished = match goal {
                Goal::Value => finished,
                Goal::Outcome => {
                    let mut tried = Findings::about(position, Goal::Everything);
                    trials::solve(position, work, &mut tried, solve_stretches)?;
                    found.outcome = tried.outcome;
                    found.outcome.map_or(finished, |_| Ok(()))
                }
                _ => trials::solve(position, work, found, solve_stretches).and(finished),
            };
        }
        _ => {}
    }
    lift_heights(position, found);
    finished
}

/// Makes heights count from the start of each edge's word, where they counted from its stretch's.
pub fn lift_heights(position: &Position, found: &mut Findings) {
    if position.long_edges().iter().any(|long| !long.start.is_zero()) {
        for player in Player::BOTH {
            for (edge, heights) in &mut found.heights[player] {
                *heights = heights.above(&position.long_edge(*edge).expect("it is long").start);
            }
        }
    }
}

/// The value that each ordinary edge's cut leaves.
pub fn value_cuts(
    position: &Position,
    work: &Work,
    values: &mut CutValues,
) -> Result<(), Unsolved> {
    if !position.has_stalks() {
        return Ok(finite::value_cuts(position.graph(), work, values)?);
    }
    if position.long_edges().len() == position.graph().edge_count() {
        return Ok(());
    }
    let carry = match position.palette() {
        _ if position.has_twigs() => {
            return mixed::value_cuts(position, work, values, solve_stretches);
        }
        Palette::Mixed => return mixed::value_cuts(position, work, values, solve_stretches),
        Palette::Green => carry_cuts_down::<Ordinal>,
        Palette::BlueRed => carry_cuts_down::<Surreal>,
    };
    match Subdivision::minimal(position, &work.budget)? {
        Some(subdivision) => {
            subdivision.value_cuts(values, |pieces, values| value_cuts(pieces, work, values))
        }
        None => carry(position, work, values),
    }
}

fn carry_cuts_down<W: ComponentValue>(
    position: &Position,
    work: &Work,
    values: &mut CutValues,
) -> Result<(), Unsolved> {
    let skeleton = Skeleton::new(position, &work.budget)?;
    let mut results = vec![None; position.graph().edge_count()];
    let valued = Valuation::<W>::new(&skeleton, work).value_cuts(&mut results);
    *values = CutValues::Values(results);
    valued
}
