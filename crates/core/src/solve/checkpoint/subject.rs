//! What the entries of a page are about.

use rustc_hash::FxHashMap;

use crate::solve::search::hash;
use crate::{Colour, EdgeList, GROUND, Position, Vertex};

/// The kinds of entry. Their numbers are in the file, so if the words of a subject or an entry
/// change their meaning, the kind needs a new number.
#[derive(Clone, Copy)]
pub enum Kind {
    /// The interval of a blue-red block under some loads.
    BlueRed = 1,
    /// Who wins some edges of a jungle.
    Jungle = 2,
    /// The same under misère or childish rules.
    Variant = 3,
    /// The canonical form of a piece of a jungle.
    Value = 4,
    /// Who wins what is left of such a piece, less one game.
    Difference = 5,
    /// A position that a search has been in. It only orders moves.
    Path = 6,
}

/// A kind, and then lists of words. Each list has its length first, so no two subjects are alike.
pub struct Subject(pub(super) Vec<u64>);

impl Subject {
    pub fn new(kind: Kind) -> Self {
        Self(vec![kind as u64])
    }

    pub fn words(mut self, words: impl IntoIterator<Item = u64>) -> Self {
        let start = self.0.len();
        self.0.extend([0].into_iter().chain(words));
        self.0[start] = (self.0.len() - start - 1) as u64;
        self
    }

    pub fn edges(self, edges: impl Iterator<Item = ([Vertex; 2], Colour)>) -> Self {
        self.words(edges.flat_map(|([from, to], colour)| {
            [u64::from(from) << 32 | u64::from(to), char::from(colour).into()]
        }))
    }

    /// For entries that name edges but no vertices, so that the numbers of those do not matter.
    pub fn graph(self, edges: &EdgeList) -> Self {
        let mut names = FxHashMap::from_iter([(GROUND, GROUND)]);
        let mut rename = |vertex| {
            let next = names.len() as Vertex;
            *names.entry(vertex).or_insert(next)
        };
        self.edges(edges.iter().map(|(ends, colour)| (ends.map(&mut rename), colour)))
    }

    pub fn text(self, text: impl ToString) -> Self {
        self.words(text.to_string().chars().map(u64::from))
    }
}

/// A hash of the rules and the edges that stand, in their order, whatever their vertices are called.
pub fn fingerprint(position: &Position) -> u64 {
    let mut subject = Subject(Vec::new()).text(position.rules()).graph(position.graph().edges());
    for long in position.long_edges() {
        subject = subject.words([long.edge.into()]).text(long.word());
    }
    hash(&subject.0)
}
