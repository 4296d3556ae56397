//! A block with cycles, renumbered so that its root is vertex 0.

use hackenbush_values::{ByPlayer, Dyadic, Player};

use super::interval::{End, Interval};
use super::number::Number;
use crate::graph::{Adjacency, Block, GROUND, Graph, Renaming, Vertex};

/// The edges of one block. Its loads are kept apart, since a cut above the block changes them.
pub struct Shape {
    /// In the order of [`Block::edges`]. Edge `i` links vertex `i + 1` to an earlier one, for as
    /// long as there are vertices.
    pub ends: Vec<[Vertex; 2]>,
    pub owners: Vec<Player>,
    /// The graph's name for each vertex.
    pub vertices: Vec<Vertex>,
    pub adjacency: Adjacency,
}

impl Shape {
    /// `local` is scratch space with a place for each of the graph's vertices.
    pub fn new(graph: &Graph, block: Block<'_>, local: &mut [Vertex]) -> Self {
        let mut renaming = Renaming::new(block.root, local);
        let renamed = |&edge: &u32| graph.ends(edge).map(|end| renaming.rename(end));
        let ends: Vec<_> = block.edges.iter().map(renamed).collect();
        let vertices = renaming.into_vertices();
        let owners = block.edges.iter().map(|&edge| graph.owner(edge)).collect();
        let adjacency = Adjacency::of_edges(vertices.len(), &ends, 0..ends.len() as u32);
        Self { ends, owners, vertices, adjacency }
    }

    /// The edges in order round the block, if it is a single cycle.
    pub fn ring(&self) -> Option<Vec<(u32, Player)>> {
        let (mut vertex, mut last) = (GROUND, u32::MAX);
        let step = |_| {
            (last, vertex) = *self.adjacency.of(vertex).iter().find(|&&(edge, _)| edge != last)?;
            Some((last, self.owners[last as usize]))
        };
        (self.ends.len() == self.vertices.len())
            .then(|| (0..self.ends.len()).map(step).collect())?
    }

    /// The counting bounds (see `docs/theory/blue-red.md`) after an optional cut, in linear time.
    pub fn count(&self, loads: &[Dyadic], cut: Option<u32>) -> Interval<Dyadic> {
        Interval(ByPlayer::from_fn(|player| {
            let (held, _) = self.held_by(player, cut);
            let mut moves = 0;
            for edge in (0..self.ends.len()).filter(|&edge| Some(edge as u32) != cut) {
                let is_held = held[self.ends[edge][0] as usize];
                moves += if self.owners[edge] == player { i64::from(is_held) } else { -1 };
            }
            let mut at = Dyadic::moves_for(player, moves);
            for (load, held) in loads.iter().zip(held) {
                if held || load.versus(&Dyadic::ZERO, player).is_lt() {
                    at += load;
                }
            }
            End { at, open: false }
        }))
    }

    /// Which vertices `player`'s edges alone hold up, and which edges form a tree that does so.
    pub fn held_by(&self, player: Player, cut: Option<u32>) -> (Vec<bool>, Vec<bool>) {
        let (mut held, mut links) =
            (vec![false; self.vertices.len()], vec![false; self.ends.len()]);
        held[GROUND as usize] = true;
        let mut todo = vec![GROUND];
        while let Some(vertex) = todo.pop() {
            for &(edge, far) in self.adjacency.of(vertex) {
                if self.owners[edge as usize] == player && !held[far as usize] && Some(edge) != cut
                {
                    (held[far as usize], links[edge as usize]) = (true, true);
                    todo.push(far);
                }
            }
        }
        (held, links)
    }
}
