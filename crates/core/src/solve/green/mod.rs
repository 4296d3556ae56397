//! Green pictures: the value, the winning cuts, and the value after every cut.
//! `docs/theory/green.md` has the proofs.

mod bijection;
mod costs;
mod cuts;
mod fusion;
mod rings;
mod tree;

use hackenbush_values::{Budget, Limit, Value};

use self::tree::Tree;
use super::{CutValues, Findings, Goal, Reason, Work};
use crate::graph::Graph;

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    let budget = &work.budget;
    if !goal.wants_cuts() {
        found.settle_value(Value::nimber(fusion::heap(graph, budget)?.into()));
        return Ok(());
    }
    let tree = Tree::new(graph, budget)?;
    found.settle_value(Value::nimber(tree.heap().into()));
    found.reason = Some(Reason::Heaps(tree.ground_heaps()));
    let winning = cuts::winning(&tree, budget)?;
    for wins in [&mut found.cut_wins.blue, &mut found.cut_wins.red] {
        wins.fill(Some(false));
        winning.iter().for_each(|&edge| wins[edge as usize] = Some(true));
    }
    Ok(())
}

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    *values = CutValues::Nimbers(heaps_left(graph, &work.budget)?);
    Ok(())
}

/// For each edge, the heap that its cut leaves.
pub fn heaps_left(graph: &Graph, budget: &Budget) -> Result<Vec<u32>, Limit> {
    cuts::heaps_left(&Tree::new(graph, budget)?, budget)
}

/// The heap of each part that stands alone on the ground, in the order of their ground edges.
pub fn ground_heaps(graph: &Graph, budget: &Budget) -> Result<Vec<u32>, Limit> {
    Ok(Tree::new(graph, budget)?.ground_heaps())
}
