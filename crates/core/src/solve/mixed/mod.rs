//! Pictures in which green meets blue or red. `docs/theory/three-colours.md` has the proofs.

mod flow;
mod jungle;
mod moves;
mod portfolio;
mod prover;
mod record;
mod split;
mod value;
mod winner;
mod winning;

use hackenbush_values::{Limit, Outcome, Value};
use jungle::Jungle;
pub use moves::value_cuts;
use prover::MixedProver;
pub use split::Split;

use super::scheduler::Scheduler;
use super::{Findings, Goal, Work, blue_red};
use crate::graph::Graph;

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    let (split, scheduler) = (Split::new(graph), Scheduler::new(work));
    let main_block = match goal.wants_cuts() {
        true => blue_red::main_block(&split.mountain, &scheduler.work().on_a_piece())?,
        false => None,
    };
    let mut mountain = Findings::new(&split.mountain, goal);
    if main_block.is_none() {
        solve_mountain(&split, goal, work, &mut mountain, found)?;
    }
    if goal == Goal::Outcome && found.outcome.is_some() {
        return Ok(());
    }
    let may_be_level = matches!(mountain.outcome, None | Some(Outcome::Second));
    let jungle = match goal.wants_cuts() && may_be_level {
        true => Jungle::with_cuts(&split.jungle, work)?,
        false => Jungle::new(&split.jungle),
    };
    let mut prover =
        MixedProver::new(graph, &split, &jungle, (mountain, main_block), scheduler.work());
    scheduler.solve(&mut prover, goal, found)
}

/// Solves a mountain in bulk, and records all that follows from it alone.
fn solve_mountain(
    split: &Split,
    goal: Goal,
    work: &Work,
    mountain: &mut Findings,
    found: &mut Findings,
) -> Result<(), Limit> {
    let piece = &work.on_a_piece();
    let solved = match split.mountain.edge_count() {
        0 => {
            mountain.settle_value(Value::from(0));
            Ok(())
        }
        _ => blue_red::solve(&split.mountain, goal, piece, mountain),
    };
    record::record_mountain(mountain, found);
    if goal.wants_cuts() {
        winning::settle_by_the_mountain(split, mountain, found);
    }
    solved?;
    work.progress.report(found.bounds.clone());
    match mountain.value.as_ref().and_then(Value::as_number) {
        Some(height) if goal.wants_cuts() && !height.is_zero() => {
            winning::settle_mountain_cuts(split, height, piece, found)
        }
        _ => Ok(()),
    }
}
