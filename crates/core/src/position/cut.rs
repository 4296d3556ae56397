//! Cutting, and what falls.

use std::fmt;
use std::sync::Arc;

use hackenbush_values::Ordinal;

use super::{EdgeId, LongEdge, Position};
use crate::graph::Graph;
use crate::{Colour, EdgeList, Vertex};

/// A move: an edge, and for a long edge the place in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cut {
    /// The edge.
    pub edge: EdgeId,
    /// How many letters of a long edge come before the one that is cut. For an upright stalk
    /// this is the height left standing.
    pub height: Option<Ordinal>,
}

impl Cut {
    /// The cut of a long edge at `height`.
    pub fn at(edge: EdgeId, height: Ordinal) -> Self {
        Self { edge, height: Some(height) }
    }
}

impl From<EdgeId> for Cut {
    fn from(edge: EdgeId) -> Self {
        Self { edge, height: None }
    }
}

/// Writes `7`, or `2@w*2+4`.
impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.height {
            Some(height) => write!(f, "{}@{}", self.edge, height.brief()),
            None => self.edge.fmt(f),
        }
    }
}

/// Why a cut cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CutError {
    /// The picture never had this edge.
    #[error("there is no edge {edge}: the picture has {edge_count}")]
    NoSuchEdge {
        /// The edge asked for.
        edge: EdgeId,
        /// How many edges the picture has, standing or not.
        edge_count: usize,
    },
    /// The edge has been cut, or has fallen.
    #[error("edge {0} is no longer standing")]
    Gone(EdgeId),
    /// The edge is long, and no height was given.
    #[error("edge {0} is a whole stalk, so the cut needs a height, as in `{0}@5`")]
    NeedsHeight(EdgeId),
    /// A height was given for an ordinary edge.
    #[error("edge {0} is a single edge, so the cut takes no height")]
    TakesNoHeight(EdgeId),
    /// No letter of the long edge stands at this height.
    #[error("nothing of edge {edge} stands at height {}", height.brief())]
    NoSuchHeight {
        /// The edge asked for.
        edge: EdgeId,
        /// The height asked for.
        height: Ordinal,
    },
    /// Childish rules forbid the cut.
    #[error("cutting edge {0} would drop others, which under childish rules only green may do")]
    WouldDrop(EdgeId),
}

/// An edge of the graph after a cut, before anything falls.
struct Remnant {
    index: u32,
    ends: [Vertex; 2],
    colour: Colour,
    long: Option<LongEdge>,
}

impl Position {
    /// The position after the ordinary edge `edge` is cut and whatever it held up has fallen.
    pub fn cut(&self, edge: EdgeId) -> Result<Self, CutError> {
        self.play(&edge.into())
    }

    /// The position after `cut`, once whatever it held up has fallen.
    pub fn play(&self, cut: &Cut) -> Result<Self, CutError> {
        let (edge, offset, colour) = self.find(cut)?;
        if self.is_twigs(cut.edge) {
            return Ok(self.clone());
        }
        let mut edges = EdgeList::with_capacity(self.graph.edge_count() + 1);
        let (mut indices, mut long_edges) = (Vec::new(), Vec::new());
        let others = |edges: std::ops::Range<u32>| edges.map(|other| self.remnant(other));
        let after = others(edge + 1..self.graph.edge_count() as u32);
        for remnant in others(0..edge).chain(self.stumps(edge, &offset)).chain(after) {
            let edge = indices.len() as u32;
            long_edges.extend(remnant.long.map(|long| long.renumbered(edge)));
            edges.push(remnant.ends, remnant.colour);
            indices.push(remnant.index);
        }
        let (graph, kept) = Graph::standing(Arc::new(edges));
        if let Some(kept) = kept {
            if !self.rules.may_drop(colour) {
                return Err(CutError::WouldDrop(cut.edge));
            }
            indices = kept.iter().map(|&edge| indices[edge as usize]).collect();
            long_edges.retain_mut(|long| {
                kept.binary_search(&long.edge).map(|edge| long.edge = edge as u32).is_ok()
            });
        }
        let (graph, long_edges) = (Arc::new(graph), Arc::new(long_edges));
        Ok(Self { graph, indices: Some(Arc::new(indices)), long_edges, ..*self })
    }

    /// The colour of the edge or letter that `cut` names.
    pub fn colour_at(&self, cut: &Cut) -> Result<Colour, CutError> {
        self.find(cut).map(|(_, _, colour)| colour)
    }

    /// The graph's edge that `cut` names, the place in its word, and the colour there.
    fn find(&self, cut: &Cut) -> Result<(u32, Ordinal, Colour), CutError> {
        let (id, edge_count) = (cut.edge, self.edge_count);
        if id.index() >= edge_count {
            return Err(CutError::NoSuchEdge { edge: id, edge_count });
        }
        let first = self.graph_edge(id).ok_or(CutError::Gone(id))?;
        let height = match (self.long_edge(first), &cut.height) {
            (long, None) if long.is_none_or(|long| long.word().is_twigs()) => {
                return Ok((first, Ordinal::ZERO, self.graph.colour(first)));
            }
            (None, Some(_)) => return Err(CutError::TakesNoHeight(id)),
            (_, None) => return Err(CutError::NeedsHeight(id)),
            (Some(_), Some(height)) => height,
        };
        let within = |edge| {
            let long = self.long_edge(edge)?;
            let offset = height.after(&long.start)?;
            long.word().letter_at(&offset).map(|colour| (edge, offset, colour))
        };
        let found = self.graph_edges(id).find_map(within);
        found.ok_or_else(|| CutError::NoSuchHeight { edge: id, height: height.clone() })
    }

    fn remnant(&self, edge: u32) -> Remnant {
        Remnant {
            index: self.id_of(edge).index() as u32,
            ends: self.graph.ends(edge),
            colour: self.graph.colour(edge),
            long: self.long_edge(edge).cloned(),
        }
    }

    /// The stretches on either side of the letter at `offset`, each with a new loose end.
    fn stumps(&self, edge: u32, offset: &Ordinal) -> Vec<Remnant> {
        let Some(long) = self.long_edge(edge) else { return Vec::new() };
        let ([first, second], loose) = (self.graph.ends(edge), self.graph.vertex_count() as Vertex);
        let (id, next) = (self.id_of(edge), offset + &Ordinal::ONE);
        let halves = [
            ([first, loose], long.start.clone(), long.word().prefix(offset)),
            ([loose + 1, second], &long.start + &next, long.word().suffix(&next)),
        ];
        let stump = |(ends, start, word): (_, _, super::Stalk)| {
            let colour = word.first()?;
            let long = Some(LongEdge::new(edge, start, id, word));
            Some(Remnant { index: id.index() as u32, ends, colour, long })
        };
        halves.into_iter().filter_map(stump).collect()
    }
}
