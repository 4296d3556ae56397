//! Blue-red pictures, whose values are numbers. `docs/theory/blue-red.md` has the proofs.

mod arch;
mod block_tree;
mod cuts;
mod cyclic_block;
mod interval;
mod linear_piece;
mod loads;
mod main_block;
mod number;
mod parts;
mod search;
mod shape;
mod solved_blocks;
mod trunk;

use std::cmp::Ordering;

use block_tree::{BLOCK_TREE_BYTES, BlockTree};
use cuts::{Cuts, Keep};
use hackenbush_values::{Dyadic, Limit, Outcome, Player};
use loads::Loads;
pub use main_block::MainBlock;
pub use parts::{loaded_options, loaded_value, mark_cuts_reaching};

use super::scheduler::Scheduler;
use super::{CutValues, Findings, Goal, Reason, Work};
use crate::graph::{GROUND, Graph};

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    if goal.wants_cuts() {
        let scheduler = Scheduler::new(work);
        if let Some(mut main) = main_block(graph, scheduler.work())? {
            scheduler.solve(&mut main, goal, found)?;
            found.reason = main.reason()?;
            return Ok(());
        }
    } else if graph.chords().is_empty() {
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
    known.record(found);
    found.losers_cuts_lose();
    searched?;
    if goal.wants_cuts() {
        find_cuts(&mut tree, work, found)?;
    }
    Ok(())
}

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    let _reservation = work.budget.reserve(2 * BLOCK_TREE_BYTES * graph.edge_count())?;
    let (mut results, scheduler) = (vec![None; graph.edge_count()], Scheduler::new(work));
    let valued = match main_block(graph, scheduler.work())? {
        Some(mut main) => scheduler.in_rounds((0..results.len()).collect(), |edge| {
            results[edge] = Some(main.value_after(Some(edge as u32))?.into());
            Ok(())
        }),
        None => Cuts::new(&mut BlockTree::new(graph), Keep::All, work)
            .and_then(|mut cuts| cuts.value_all(&mut results)),
    };
    *values = CutValues::Values(results);
    valued
}

/// The prover for a graph with no green edge, if its questions are worth asking one by one.
pub fn main_block<'a>(graph: &'a Graph, work: &Work) -> Result<Option<MainBlock<'a>>, Limit> {
    MainBlock::of(graph, value, work)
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
    let path = tree.path_to_main_block().expect("only an unsolved block leaves a value unknown");
    let trunk = tree.isolate(&path, work)?;
    let cyclic = tree.cyclic_blocks.get_mut(&path[path.len() - 1]).expect("it has been isolated");
    trunk.search(cyclic, goal != Goal::Outcome, work)
}

fn find_cuts(tree: &mut BlockTree<'_>, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    found.reason = Some(Reason::Numbers(tree.parts(work)?));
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
