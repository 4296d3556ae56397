//! The blocks of a picture: its bridges, and its pieces that no one vertex splits.

use hackenbush_core::{Vertex, visit_blocks};

use super::skeleton::Skeleton;

pub struct Block {
    /// The node that it stands on, or `None` for the ground.
    pub root: Option<usize>,
    /// Ascending, and without loops above the ground.
    pub edges: Vec<usize>,
}

/// Every block, each before the one that it stands on. A floating part stands on its first node.
pub fn blocks(skeleton: &Skeleton) -> Vec<Block> {
    let (nodes, ground) = (&skeleton.nodes, skeleton.nodes.len() as Vertex);
    let merged = |node: usize| if nodes[node].is_foot { ground } else { node as Vertex };
    let ends: Vec<_> = skeleton.edges.iter().map(|edge| edge.ends.map(merged)).collect();
    let mut blocks = Vec::new();
    visit_blocks(nodes.len() + 1, &ends, [ground].into_iter().chain(0..ground), |block| {
        let root = (block.root != ground).then_some(block.root as usize);
        if root.is_none() || ends[block.edges[0]] != [block.root; 2] {
            let mut edges = block.edges.to_vec();
            edges.sort_unstable();
            blocks.push(Block { root, edges });
        }
    });
    blocks
}
