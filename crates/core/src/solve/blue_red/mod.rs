//! Blue-red pictures, whose values are numbers. `docs/theory/blue-red.md` has the proofs.

mod arch;
mod block_tree;
mod cuts;
mod cyclic_block;
mod interval;
mod linear_piece;
mod loads;
mod number;
mod parts;
mod search;
mod shape;

use std::cmp::Ordering;

use block_tree::{BLOCK_TREE_BYTES, BlockTree};
use cuts::{Cuts, Keep};
use hackenbush_values::{Dyadic, Limit, Outcome, Player};
use interval::{Interval, Question};
use loads::Loads;
pub use parts::{loaded_options, loaded_value, mark_cuts_reaching};

use super::{CutValues, Findings, Goal, Reason, Work};
use crate::graph::{GROUND, Graph};

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    if graph.chords().is_empty() && goal != Goal::Everything {
        found.settle_value(forest_value(graph, work)?.into());
        return Ok(());
    }
    let _reservation = work.budget.reserve(BLOCK_TREE_BYTES * graph.edge_count())?;
    let mut tree = BlockTree::new(graph);
    let mut known = tree.known();
    let mut searched = Ok(());
    if known.exact().is_none() && (goal != Goal::Outcome || known.outcome().is_none()) {
        work.progress.report(Some(known.into()));
        searched = search(&mut tree, goal, work);
        known = tree.known();
    }
    work.progress.report(Some(known.clone().into()));
    record(known, found);
    if let (Some(outcome), Goal::Everything) = (found.outcome, goal) {
        let losers = Player::BOTH.into_iter().filter(|&player| outcome.winner(player) != player);
        losers.for_each(|loser| found.other_cuts_lose(loser));
    }
    searched?;
    if goal == Goal::Everything {
        find_cuts(&mut tree, work, found)?;
    }
    Ok(())
}

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    let _reservation = work.budget.reserve(2 * BLOCK_TREE_BYTES * graph.edge_count())?;
    let mut results = vec![None; graph.edge_count()];
    let valued = Cuts::new(&mut BlockTree::new(graph), Keep::All, work)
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
    let _reservation = work.budget.reserve(8 * graph.vertex_count())?;
    let mut loads = Loads::new(graph.vertex_count());
    for link in graph.links().rev() {
        let value = loads.take(link.child).on_edge(graph.owner(link.edge));
        loads.add(link.parent, value);
    }
    Ok(loads.take(GROUND).to_dyadic())
}

/// Searches the cyclic blocks: for the winner first, and then for the value if that is wanted.
fn search(tree: &mut BlockTree<'_>, goal: Goal, work: &Work) -> Result<(), Limit> {
    let (main, trunk) = tree.isolate_main_block(work)?;
    let cyclic = tree.cyclic_blocks.get_mut(&main).expect("the main cyclic block has its loads");
    let watch = |known: &Interval<Dyadic>| {
        work.progress.report(Some(known.map(|end| trunk.lower(end)).into()));
    };
    for player in Player::BOTH {
        if let Ok(question) = trunk.raise(Question { player, target: Dyadic::ZERO }) {
            cyclic.ask(&question, work, &watch)?;
        }
    }
    if goal == Goal::Outcome { Ok(()) } else { cyclic.solve(work, &watch) }
}

fn record(known: Interval<Dyadic>, found: &mut Findings) {
    found.outcome = known.outcome();
    match known.exact() {
        Some(value) => found.settle_value(value.clone().into()),
        None => found.bounds = Some(known.into()),
    }
}

fn find_cuts(tree: &mut BlockTree<'_>, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    let mut parts = Vec::new();
    let on_ground: Vec<bool> = tree.blocks.ground_up().map(|block| block.root == GROUND).collect();
    tree.solve_blocks(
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
    Cuts::new(tree, Keep::Needed, work)?.mark_cuts(
        winner,
        Dyadic::ZERO,
        &mut found.cut_wins[winner],
    )
}
