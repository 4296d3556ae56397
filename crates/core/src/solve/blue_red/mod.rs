//! Blue-red pictures, whose values are numbers. `docs/theory/blue-red.md` has the proofs.

mod arch;
mod cuts;
mod interval;
mod knot;
mod lever;
mod loads;
mod number;
mod parts;
mod search;
mod shape;
mod stack;

use std::cmp::Ordering;

use cuts::{Cuts, Keep};
use hackenbush_values::{Dyadic, Limit, Outcome, Player};
use interval::{Interval, Question};
use loads::Loads;
pub use parts::{loaded_options, loaded_value, mark_cuts_reaching};
use stack::{STACK_BYTES, Stack};

use super::{CutValues, Findings, Goal, Reason, Work};
use crate::graph::{GROUND, Graph};

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    if graph.chords().is_empty() && goal != Goal::Everything {
        found.settle_value(forest_value(graph, work)?.into());
        return Ok(());
    }
    let _lease = work.budget.lease(STACK_BYTES * graph.edge_count())?;
    let mut stack = Stack::new(graph);
    let mut known = stack.known();
    let mut searched = Ok(());
    if known.exact().is_none() && (goal != Goal::Outcome || known.outcome().is_none()) {
        work.progress.report(Some(known.into()));
        searched = search(&mut stack, goal, work);
        known = stack.known();
    }
    work.progress.report(Some(known.clone().into()));
    record(known, found);
    if let (Some(outcome), Goal::Everything) = (found.outcome, goal) {
        let losers = Player::BOTH.into_iter().filter(|&player| outcome.winner(player) != player);
        losers.for_each(|loser| found.other_cuts_lose(loser));
    }
    searched?;
    if goal == Goal::Everything {
        find_cuts(&mut stack, work, found)?;
    }
    Ok(())
}

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    let _lease = work.budget.lease(2 * STACK_BYTES * graph.edge_count())?;
    let mut results = vec![None; graph.edge_count()];
    let valued = Cuts::new(&mut Stack::new(graph), Keep::All, work)
        .and_then(|mut cuts| cuts.value_all(&mut results));
    *values = CutValues::Values(results);
    valued
}

/// The value of a graph with no green edge.
pub fn value(graph: &Graph, work: &Work) -> Result<Dyadic, Limit> {
    let mut found = Findings::new(graph, Goal::Value);
    solve(graph, Goal::Value, work, &mut found)?;
    Ok(found.value.and_then(|value| value.as_number().cloned()).expect("the goal was reached"))
}

/// How the value of a graph with no green edge compares with zero.
pub fn sign(graph: &Graph, work: &Work) -> Result<Ordering, Limit> {
    let mut found = Findings::new(graph, Goal::Outcome);
    solve(graph, Goal::Outcome, work, &mut found)?;
    Ok(match found.outcome.expect("the goal was reached") {
        Outcome::Blue => Ordering::Greater,
        Outcome::Red => Ordering::Less,
        Outcome::First | Outcome::Second => Ordering::Equal,
    })
}

/// A forest needs no blocks: its links already run from the ground up.
fn forest_value(graph: &Graph, work: &Work) -> Result<Dyadic, Limit> {
    let _lease = work.budget.lease(8 * graph.vertex_count())?;
    let mut loads = Loads::new(graph.vertex_count());
    for link in graph.links().rev() {
        let value = loads.take(link.child).on_edge(graph.owner(link.edge));
        loads.add(link.parent, value);
    }
    Ok(loads.take(GROUND).to_dyadic())
}

/// Searches the knots: for the winner first, and then for the value if that is wanted.
fn search(stack: &mut Stack<'_>, goal: Goal, work: &Work) -> Result<(), Limit> {
    let (main, trunk) = stack.isolate_main_knot(work)?;
    let knot = stack.knots.get_mut(&main).expect("the main knot has its loads");
    let watch = |known: &Interval<Dyadic>| {
        work.progress.report(Some(known.map(|end| trunk.lower(end)).into()));
    };
    for player in Player::BOTH {
        if let Ok(question) = trunk.raise(Question { player, target: Dyadic::ZERO }) {
            knot.ask(&question, work, &watch)?;
        }
    }
    if goal == Goal::Outcome { Ok(()) } else { knot.solve(work, &watch) }
}

fn record(known: Interval<Dyadic>, found: &mut Findings) {
    found.outcome = known.outcome();
    match known.exact() {
        Some(value) => found.settle_value(value.clone().into()),
        None => found.bounds = Some(known.into()),
    }
}

fn find_cuts(stack: &mut Stack<'_>, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    let mut parts = Vec::new();
    let on_ground: Vec<bool> = stack.blocks.ground_up().map(|block| block.root == GROUND).collect();
    stack.solve_blocks(
        work,
        |_| false,
        |index, value| {
            parts.extend(on_ground[index].then(|| value.to_dyadic()));
            Ok(())
        },
    )?;
    parts.reverse();
    found.reason = Some(Reason::Numbers(parts));
    let winner = match found.outcome {
        Some(Outcome::Blue) => Player::Blue,
        Some(Outcome::Red) => Player::Red,
        _ => return Ok(()),
    };
    Cuts::new(stack, Keep::Needed, work)?.mark_cuts(
        winner,
        Dyadic::ZERO,
        &mut found.cut_wins[winner],
    )
}
