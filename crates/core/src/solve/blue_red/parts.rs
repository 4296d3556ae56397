//! Questions about one part of a larger picture.

use hackenbush_values::{Dyadic, Limit, Player};

use super::cuts::{Cuts, Keep};
use super::knot::Knot;
use super::shape::Shape;
use super::stack::{STACK_BYTES, Stack};
use crate::graph::{Blocks, Graph};
use crate::solve::Work;

/// Marks which of `player`'s cuts leave `target` or better. The graph's value must be better.
pub fn mark_cuts_reaching(
    graph: &Graph,
    (player, target): (Player, Dyadic),
    work: &Work,
    wins: &mut [Option<bool>],
) -> Result<(), Limit> {
    let _lease = work.budget.lease(STACK_BYTES * graph.edge_count())?;
    Cuts::new(&mut Stack::new(graph), Keep::Needed, work)?.mark_cuts(player, target, wins)
}

/// The value of one block with cycles, whose vertices carry `loads`.
pub fn loaded_value(block: &Graph, loads: &[Dyadic], work: &Work) -> Result<Dyadic, Limit> {
    let (mut knot, _) = loaded_knot(block, loads);
    knot.solve(work, &|_| {})?;
    Ok(knot.known.exact().expect("it is solved").clone())
}

/// The value that each cut leaves of such a block: for both players, or `only` for one.
pub fn loaded_options(
    block: &Graph,
    loads: &[Dyadic],
    only: Option<Player>,
    work: &Work,
) -> Result<Vec<Option<Dyadic>>, Limit> {
    let (mut knot, edges) = loaded_knot(block, loads);
    let mut options = vec![None; edges.len()];
    knot.value_cuts(only, work, |edge, value| {
        options[edges[edge as usize] as usize] = Some(value);
        work.budget.check()
    })?;
    Ok(options)
}

/// The knot, and the graph's index for each of its edges.
fn loaded_knot(graph: &Graph, loads: &[Dyadic]) -> (Knot, Vec<u32>) {
    let blocks = Blocks::new(graph);
    let shape = Shape::new(graph, blocks.get(0), &mut vec![0; graph.vertex_count()]);
    let loads = shape.vertices.iter().map(|&vertex| loads[vertex as usize].clone()).collect();
    (Knot::new(shape, loads), blocks.get(0).edges.to_vec())
}
