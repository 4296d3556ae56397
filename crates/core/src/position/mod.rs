//! A picture in play: which edges stand, and what a cut does.

mod cut;
mod edge_id;
mod rules;
mod stalks;

use std::ops::Range;
use std::sync::Arc;

pub use cut::{Cut, CutError};
pub use edge_id::EdgeId;
pub use rules::{Rules, UnknownRules};
pub(crate) use stalks::LongEdge;
pub use stalks::{Stalk, StalkError, Stretch};

use crate::graph::{EdgeList, Graph, MAX_EDGES};
use crate::{Colour, Palette, Vertex};

/// The edges of a picture that still stand, and the rules of play. It is immutable, and cheap to
/// clone.
#[derive(Clone, Debug)]
pub struct Position {
    graph: Arc<Graph>,
    /// The picture's index for each of the graph's edges, ascending; `None` while all stand.
    /// A long edge that has been cut on a cycle stands in two stretches, so its index repeats.
    indices: Option<Arc<Vec<u32>>>,
    /// The graph's edges that stand for stalks, ascending.
    long_edges: Arc<Vec<LongEdge>>,
    edge_count: usize,
    rules: Rules,
}

impl Position {
    /// Stands `edges` on vertex 0, the ground. Edges that do not reach it fall at once.
    ///
    /// # Panics
    ///
    /// If there are more than 2³⁰ edges.
    #[doc(hidden)]
    pub fn new(edges: impl Into<Arc<EdgeList>>) -> Self {
        let edges = edges.into();
        let edge_count = edges.len();
        assert!(edge_count <= MAX_EDGES, "a picture has at most {MAX_EDGES} edges");
        let (graph, indices) = Graph::standing(edges);
        let (graph, indices) = (Arc::new(graph), indices.map(Arc::new));
        Self { graph, indices, long_edges: Arc::default(), edge_count, rules: Rules::Normal }
    }

    /// How many edges the picture has, standing or not.
    pub fn edge_count(&self) -> usize {
        self.edge_count
    }

    /// How many edges still stand. A long edge counts once.
    pub fn standing_count(&self) -> usize {
        let repeats = self.long_edges.iter().filter(|long| self.is_second_stretch(long.edge));
        self.graph.edge_count() - repeats.count()
    }

    /// The edges that still stand, ascending.
    pub fn standing(&self) -> impl Iterator<Item = EdgeId> + '_ {
        let edges = 0..self.graph.edge_count() as u32;
        edges.filter(|&edge| !self.is_second_stretch(edge)).map(|edge| self.id_of(edge))
    }

    /// Whether `edge`, or some stretch of it, still stands.
    pub fn stands(&self, edge: EdgeId) -> bool {
        self.graph_edge(edge).is_some()
    }

    /// The colour of `edge`, if it still stands. For a long edge it is that of the first letter.
    pub fn colour(&self, edge: EdgeId) -> Option<Colour> {
        self.graph_edge(edge).map(|edge| self.graph.colour(edge))
    }

    /// The ends of `edge`, if it still stands. Vertex 0 is the whole ground. Where a long edge
    /// has been cut, these are the ends of its first stretch, and the loose one is a new vertex.
    #[doc(hidden)]
    pub fn ends(&self, edge: EdgeId) -> Option<[Vertex; 2]> {
        self.graph_edge(edge).map(|edge| self.graph.ends(edge))
    }

    /// The colours that still stand, in edges or in the letters of long ones.
    pub fn palette(&self) -> Palette {
        let is_letter = |colour| self.long_edges.iter().any(|long| long.word().contains(colour));
        Palette::of(|colour| self.graph.has(colour) || is_letter(colour))
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The picture's name for an edge of the graph.
    pub(crate) fn id_of(&self, edge: u32) -> EdgeId {
        let index = self.indices.as_ref().map_or(edge, |indices| indices[edge as usize]);
        EdgeId::from_index(index as usize)
    }

    /// The graph's index for `edge`, if it still stands.
    pub(crate) fn graph_edge(&self, edge: EdgeId) -> Option<u32> {
        self.graph_edges(edge).next()
    }

    /// The graph's indices for `edge`: two if it stands in two stretches, and none if it is gone.
    pub(crate) fn graph_edges(&self, edge: EdgeId) -> Range<u32> {
        let index = edge.index() as u32;
        match &self.indices {
            Some(indices) => {
                let start = indices.partition_point(|&other| other < index);
                let count = indices[start..].iter().take_while(|&&other| other == index).count();
                start as u32..(start + count) as u32
            }
            None => index..index + u32::from(edge.index() < self.edge_count),
        }
    }

    fn is_second_stretch(&self, edge: u32) -> bool {
        edge > 0 && self.id_of(edge) == self.id_of(edge - 1)
    }
}
