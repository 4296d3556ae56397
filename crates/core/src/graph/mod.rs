//! The standing edges of a picture, and the structure that every method reads from them.

mod adjacency;
mod blocks;
mod depth_first;
mod edge_list;
mod renaming;
mod sets;
mod spanning;

use std::sync::Arc;

pub use adjacency::{Adjacency, Groups};
pub use blocks::{Block, Blocks};
pub use depth_first::{DepthFirstBlock, visit_blocks};
pub use edge_list::{EdgeList, GROUND, MAX_EDGES, Vertex};
use hackenbush_values::Player;
pub use renaming::Renaming;
pub use sets::find_leader;
pub use spanning::Link;
use spanning::SpanningTree;

use crate::{Colour, Palette};

/// A multigraph in which every edge reaches the ground. Its edges are indexed from 0.
/// Some vertices may have no edge.
#[derive(Debug)]
pub struct Graph {
    edges: Arc<EdgeList>,
    tree: SpanningTree,
}

impl Graph {
    /// What stands of `edges`. If some fall, the second result has each survivor's old index.
    pub fn standing(edges: Arc<EdgeList>) -> (Self, Option<Vec<u32>>) {
        let tree = SpanningTree::new(&edges);
        if tree.standing_count() == edges.len() {
            return (Self { edges, tree }, None);
        }
        let stands = |(_, (ends, _)): &(u32, ([Vertex; 2], Colour))| tree.reaches(ends[0]);
        let (kept, survivors): (Vec<_>, Vec<_>) = (0..).zip(edges.iter()).filter(stands).unzip();
        (Self::new(survivors), Some(kept))
    }

    /// What stands of `edges`, for callers who do not track indices or know that nothing falls.
    pub fn new(edges: impl IntoIterator<Item = ([Vertex; 2], Colour)>) -> Self {
        Self::standing(Arc::new(edges.into_iter().collect())).0
    }

    /// What stands after `edge` is cut, and each survivor's index in this graph.
    pub fn without(&self, edge: u32) -> (Self, Vec<u32>) {
        let others = (0..).zip(self.edges.iter()).filter(|&(other, _)| other != edge);
        let (graph, kept) = Self::standing(Arc::new(others.map(|(_, rest)| rest).collect()));
        let mut kept = kept.unwrap_or_else(|| (0..graph.edge_count() as u32).collect());
        kept.iter_mut().for_each(|index| *index += u32::from(*index >= edge));
        (graph, kept)
    }

    pub fn edges(&self) -> &EdgeList {
        &self.edges
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn vertex_count(&self) -> usize {
        self.edges.vertex_count()
    }

    #[inline]
    pub fn ends(&self, edge: u32) -> [Vertex; 2] {
        self.edges.ends()[edge as usize]
    }

    #[inline]
    pub fn colour(&self, edge: u32) -> Colour {
        self.edges.colours()[edge as usize]
    }

    /// Who may cut a blue or red edge.
    #[inline]
    pub fn owner(&self, edge: u32) -> Player {
        self.colour(edge).sole_owner()
    }

    /// Whether some edge has this colour.
    pub fn has(&self, colour: Colour) -> bool {
        // With no early exit inside a run, the compiler compares many edges at once.
        let is_in = |run: &[Colour]| run.iter().fold(false, |any, &own| any | (own == colour));
        self.edges.colours().chunks(256).any(is_in)
    }

    pub fn palette(&self) -> Palette {
        Palette::of(|colour| self.has(colour))
    }

    /// The links of a spanning tree, parents before children.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = Link> + ExactSizeIterator + Clone {
        self.tree.links(self.edges.ends())
    }

    /// The edges outside the spanning tree, loops among them. Each closes one cycle.
    pub fn chords(&self) -> &[u32] {
        self.tree.chords()
    }

    /// For each edge that is a bridge, its end that is further from the ground.
    pub fn bridge_tops(&self) -> Vec<Option<Vertex>> {
        let mut tops = vec![None; self.edge_count()];
        self.links().for_each(|link| tops[link.edge as usize] = Some(link.child));
        if !self.chords().is_empty() {
            for block in Blocks::new(self).ground_up().filter(|block| block.edges.len() > 1) {
                block.edges.iter().for_each(|&edge| tops[edge as usize] = None);
            }
        }
        tops
    }

    /// By vertex: how many ends of edges are at it.
    pub fn degrees(&self) -> Vec<u32> {
        let mut degrees = vec![0; self.vertex_count()];
        self.edges.ends().as_flattened().iter().for_each(|&end| degrees[end as usize] += 1);
        degrees
    }

    pub fn adjacency(&self) -> Adjacency {
        Adjacency::of_edges(self.vertex_count(), self.edges.ends(), 0..self.edge_count() as u32)
    }
}

/// The graph of a picture from the test kit.
#[cfg(test)]
pub fn graph_of(edges: &[hackenbush_testkit::Edge]) -> Graph {
    let colour = |letter| match letter {
        b'b' => Colour::Blue,
        b'r' => Colour::Red,
        _ => Colour::Green,
    };
    Graph::new(edges.iter().map(|&(ends, letter)| (ends, colour(letter))))
}
