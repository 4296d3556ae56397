//! A jungle as a plain list of edges, of which every position in a search is a subset.

use crate::solve::mixed::jungle::{Change, Jungle};
use crate::{Colour, EdgeList, Vertex};

/// A jungle's core, then a green stalk on each vertex that is tall enough for any of its heaps.
pub struct UnfusedJungle<'a> {
    jungle: &'a Jungle,
    pub edges: EdgeList,
    stalk_starts: Vec<u32>,
}

impl<'a> UnfusedJungle<'a> {
    pub fn new(jungle: &'a Jungle) -> Self {
        let mut edges = jungle.core.clone();
        let (mut stalk_starts, mut top) = (Vec::new(), edges.vertex_count() as Vertex);
        for (mut tip, height) in (0..).zip(jungle.tallest_heaps()) {
            stalk_starts.push(edges.len() as u32);
            for _ in 0..height {
                edges.push([tip, top], Colour::Green);
                (tip, top) = (top, top + 1);
            }
        }
        Self { jungle, edges, stalk_starts }
    }

    /// The edges that are not cut after `change`. Some of them may fall.
    pub fn uncut(&self, change: Change) -> impl Iterator<Item = u32> {
        let stalk = move |(vertex, &start)| start..start + self.jungle.heap(vertex, change);
        self.jungle.uncut(change).chain((0..).zip(&self.stalk_starts).flat_map(stalk))
    }
}
