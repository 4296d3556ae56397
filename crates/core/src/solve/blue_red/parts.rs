//! Questions about one part of a larger picture.

use hackenbush_values::{Dyadic, Limit, Player};

use super::block_tree::{BLOCK_TREE_BYTES, BlockTree};
use super::cuts::{Cuts, Keep};
use super::cyclic_block::CyclicBlock;
use super::shape::Shape;
use crate::graph::{Blocks, Graph};
use crate::solve::Work;

/// Marks which of `player`'s cuts leave `target` or better. The graph's value must be better.
pub fn mark_cuts_reaching(
    graph: &Graph,
    (player, target): (Player, Dyadic),
    work: &Work,
    wins: &mut [Option<bool>],
) -> Result<(), Limit> {
    let _reservation = work.budget.reserve(BLOCK_TREE_BYTES * graph.edge_count())?;
    Cuts::new(&mut BlockTree::new(graph), Keep::Needed, work)?.mark_cuts(player, target, wins)
}

/// The value of one block with cycles, whose vertices carry `loads`.
pub fn loaded_value(block: &Graph, loads: &[Dyadic], work: &Work) -> Result<Dyadic, Limit> {
    let (mut cyclic, _) = loaded_block(block, loads);
    cyclic.solve(work, &|_| {})?;
    Ok(cyclic.known.exact().expect("it is solved").clone())
}

/// The value that each cut leaves of such a block: for both players, or `only` for one.
pub fn loaded_options(
    block: &Graph,
    loads: &[Dyadic],
    only: Option<Player>,
    work: &Work,
) -> Result<Vec<Option<Dyadic>>, Limit> {
    let (mut cyclic, edges) = loaded_block(block, loads);
    let mut options = vec![None; edges.len()];
    cyclic.value_cuts(only, work, |edge, value| {
        options[edges[edge as usize] as usize] = Some(value);
        work.budget.check()
    })?;
    Ok(options)
}

/// The cyclic block, and the graph's index for each of its edges.
fn loaded_block(graph: &Graph, loads: &[Dyadic]) -> (CyclicBlock, Vec<u32>) {
    let blocks = Blocks::new(graph);
    let shape = Shape::new(graph, blocks.get(0), &mut vec![0; graph.vertex_count()]);
    let loads = shape.vertices.iter().map(|&vertex| loads[vertex as usize].clone()).collect();
    (CyclicBlock::new(shape, loads), blocks.get(0).edges.to_vec())
}
