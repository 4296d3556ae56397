//! A piece, and what play leaves of it, in machine words.

use hackenbush_values::ByPlayer;

use super::packed_loads::PackedLoad;
use crate::EdgeList;
use crate::solve::mixed::value::piece::Piece;

pub const MAX_EDGES: usize = 64;

/// What is left of a piece.
#[derive(Clone, Copy)]
pub struct Remains {
    pub edges: u64,
    /// The state of every [`PackedLoad`].
    pub loads: u64,
}

impl Remains {
    #[inline]
    pub fn key(self) -> [u64; 2] {
        [self.edges, self.loads]
    }
}

/// A piece as sets of edges and of vertices. A block has no more vertices than edges.
pub struct Layout {
    pub edges: EdgeList,
    pub own: ByPlayer<u64>,
    pub coloured: u64,
    /// The edges at each vertex.
    pub stars: Vec<u64>,
    /// The two ends of each edge.
    pub tips: Vec<u64>,
    /// The edges at either end of each edge.
    pub around: Vec<u64>,
    pub packed_loads: Vec<PackedLoad>,
}

impl Layout {
    pub fn new(piece: &Piece, packed_loads: Vec<PackedLoad>) -> Self {
        let edges: EdgeList = piece.edges.iter().copied().collect();
        let (mut stars, mut own) = (vec![0; piece.loads.len()], ByPlayer::<u64>::default());
        for (edge, (ends, colour)) in edges.iter().enumerate() {
            ends.into_iter().for_each(|end| stars[end as usize] |= 1 << edge);
            colour.owner().into_iter().for_each(|owner| own[owner] |= 1 << edge);
        }
        let ends = edges.ends().iter();
        let tips = ends.clone().map(|[u, v]| 1 << u | 1 << v).collect();
        let around = ends.map(|&[u, v]| stars[u as usize] | stars[v as usize]).collect();
        Self { edges, own, coloured: own.blue | own.red, stars, tips, around, packed_loads }
    }
}
