//! Long edges: those that stand for a whole stalk, finite or not.

use std::sync::Arc;

use hackenbush_values::{Ordinal, Player, Word};

use super::{EdgeId, Position};
use crate::{Colour, EdgeList, GROUND, Vertex};

/// The colours of a stalk, from an edge's first end to its second.
pub type Stalk = Word<Colour>;

/// A standing part of a long edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch<'a> {
    /// The height of its first letter in the edge's own word.
    pub start: &'a Ordinal,
    /// Its letters.
    pub word: &'a Stalk,
}

/// Why an edge cannot stand for a stalk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StalkError {
    /// An infinite stalk lies on a cycle.
    #[error("edge {0} is infinite and lies on a cycle, where it could be cut for ever")]
    OnCycle(EdgeId),
    /// An infinite stalk reaches the ground through its second end.
    #[error("edge {0} is infinite and hangs from its far end, where it could be cut for ever")]
    UpsideDown(EdgeId),
    /// The word has no letters.
    #[error("the word of edge {0} is empty")]
    Empty(EdgeId),
    /// The second end of infinitely many twigs is on another edge, or on the ground.
    #[error("edge {0} is infinitely many twigs, so nothing else may touch its second end")]
    TwigsTouched(EdgeId),
}

impl StalkError {
    /// The edge at fault.
    pub fn edge(self) -> EdgeId {
        let (Self::OnCycle(edge)
        | Self::UpsideDown(edge)
        | Self::Empty(edge)
        | Self::TwigsTouched(edge)) = self;
        edge
    }
}

/// An edge of the graph that is a stretch of a stalk. Its word is never empty.
#[derive(Clone, Debug)]
pub(crate) struct LongEdge {
    pub edge: u32,
    pub start: Ordinal,
    /// Where the word is kept. Words are shared with the drawing, and never copied in bulk.
    words: Arc<Vec<(EdgeId, Stalk)>>,
    place: u32,
}

impl LongEdge {
    pub fn new(edge: u32, start: Ordinal, id: EdgeId, word: Stalk) -> Self {
        Self { edge, start, words: Arc::new(vec![(id, word)]), place: 0 }
    }

    pub fn renumbered(self, edge: u32) -> Self {
        Self { edge, ..self }
    }

    pub fn word(&self) -> &Stalk {
        &self.words[self.place as usize].1
    }

    /// Whether `player` may cut some letter of it.
    pub fn is_open_to(&self, player: Player) -> bool {
        self.word().contains(Colour::Green) || self.word().contains(player.into())
    }
}

impl Position {
    /// Like [`Position::new`], but some edges stand for stalks, and take their colours from those.
    /// An infinite stalk must be a bridge, with its first end the lower.
    ///
    /// # Panics
    ///
    /// If there are more than 2³⁰ edges, or the stalks' numbers do not ascend.
    pub fn with_stalks(
        edges: impl Into<Arc<EdgeList>>,
        stalks: impl Into<Arc<Vec<(EdgeId, Stalk)>>>,
    ) -> Result<Self, StalkError> {
        let (mut edges, stalks) = (edges.into(), stalks.into());
        assert!(stalks.is_sorted_by(|a, b| a.0 < b.0), "stalks come in the order of their edges");
        for (id, word) in stalks.iter() {
            let first = word.first().ok_or(StalkError::Empty(*id))?;
            if edges.colours().get(id.index()).is_some_and(|&colour| colour != first) {
                Arc::make_mut(&mut edges).recolour(id.index(), first);
            }
        }
        let position = Self::new(edges);
        let mut long_edges = Vec::with_capacity(stalks.len());
        long_edges.extend((0..).zip(stalks.iter()).filter_map(|(place, (id, _))| {
            let (edge, words) = (position.graph_edge(*id)?, Arc::clone(&stalks));
            Some(LongEdge { edge, start: Ordinal::ZERO, words, place })
        }));
        let position = Self { long_edges: Arc::new(long_edges), ..position };
        position.check_infinite_stalks()?;
        Ok(position)
    }

    /// Whether some long edge still stands.
    pub fn has_stalks(&self) -> bool {
        !self.long_edges.is_empty()
    }

    /// Whether some cut needs a height: a long edge stands, other than infinitely many twigs.
    pub fn has_heights(&self) -> bool {
        self.long_edges.iter().any(|long| !long.word().is_twigs())
    }

    /// Whether infinitely many twigs stand somewhere, so that play can go on for ever.
    pub fn has_twigs(&self) -> bool {
        self.long_edges.iter().any(|long| long.word().is_twigs())
    }

    /// Whether `edge` stands, and is infinitely many twigs. Its cut needs no height, and changes
    /// nothing.
    pub fn is_twigs(&self, edge: EdgeId) -> bool {
        self.stretches(edge).any(|stretch| stretch.word.is_twigs())
    }

    /// What stands of a long edge, by ascending height: one stretch, or two after a cut on a
    /// cycle. An ordinary edge has none.
    #[doc(hidden)]
    pub fn stretches(&self, edge: EdgeId) -> impl Iterator<Item = Stretch<'_>> {
        let long_edges = self.graph_edges(edge).filter_map(|edge| self.long_edge(edge));
        long_edges.map(|long| Stretch { start: &long.start, word: long.word() })
    }

    /// The ends of each of the [`stretches`](Self::stretches) of a long edge, or those of an
    /// ordinary edge that stands.
    #[doc(hidden)]
    pub fn stretch_ends(&self, edge: EdgeId) -> impl Iterator<Item = [Vertex; 2]> {
        self.graph_edges(edge).map(|edge| self.graph.ends(edge))
    }

    pub(crate) fn long_edges(&self) -> &[LongEdge] {
        &self.long_edges
    }

    pub(crate) fn long_edge(&self, edge: u32) -> Option<&LongEdge> {
        let found = self.long_edges.binary_search_by_key(&edge, |long| long.edge);
        found.ok().map(|found| &self.long_edges[found])
    }

    fn check_infinite_stalks(&self) -> Result<(), StalkError> {
        let infinite = self.long_edges.iter().filter(|long| !long.word().len().is_finite());
        let mut infinite = infinite.peekable();
        if infinite.peek().is_none() {
            return Ok(());
        }
        let (tops, degrees) = (self.graph.bridge_tops(), self.graph.degrees());
        let is_tip = |end: Vertex| end != GROUND && degrees[end as usize] == 1;
        infinite.try_for_each(|long| match tops[long.edge as usize] {
            _ if long.word().is_twigs() && !is_tip(self.graph.ends(long.edge)[1]) => {
                Err(StalkError::TwigsTouched(self.id_of(long.edge)))
            }
            None => Err(StalkError::OnCycle(self.id_of(long.edge))),
            Some(top) if top == self.graph.ends(long.edge)[1] => Ok(()),
            Some(_) => Err(StalkError::UpsideDown(self.id_of(long.edge))),
        })
    }
}
