//! The picture that the steps rewrite.

mod arrange;
mod branches;
mod grow;
mod load;
mod marks;
mod place;
mod plane;
mod values;

use std::collections::HashMap;

pub use branches::{Base, Branches};
use hackenbush_core::{Colour, EdgeId, EdgeList, GROUND, Position, Stalk};
use hackenbush_values::Ordinal;
pub use marks::{MAX_LABELS, Marks};
pub use plane::Xy;

/// Stalks up to this length go to the solver edge by edge, so that it lists each cut.
const MAX_SPELT_FOR_SOLVER: u64 = 1000;

/// Vertices and edges with lasting ids.
#[derive(Clone, Debug)]
pub struct WorkGraph {
    /// By id. None is ever removed, and the first is on the ground.
    pub nodes: Vec<Node>,
    pub edges: Vec<WorkEdge>,
    /// Whether the coordinates mean anything. A large picture has none until it has shrunk.
    pub placed: bool,
    /// By id, each stretch of a long edge: its edge in the drawing, and its height in that word.
    stretches: HashMap<u32, (EdgeId, Ordinal)>,
    last_id: u32,
}

/// A vertex.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub at: Xy,
    pub ground: bool,
    /// Whether it is the end that a cut has left in a long edge.
    pub is_loose: bool,
    /// The edge of the drawing that it ends, and which end.
    pub origin: Option<(EdgeId, u8)>,
}

/// An edge.
#[derive(Clone, Debug)]
pub struct WorkEdge {
    pub id: u32,
    pub ends: [u32; 2],
    pub colour: Colour,
    /// Its word, if that has more than one letter.
    pub long: Option<Box<Stalk>>,
    pub curve: [Xy; 2],
}

impl WorkEdge {
    pub fn word(&self) -> Stalk {
        self.long.as_deref().cloned().unwrap_or_else(|| Stalk::run(self.colour, Ordinal::ONE))
    }

    pub fn length(&self) -> Ordinal {
        self.long.as_ref().map_or(Ordinal::ONE, |word| word.len().clone())
    }

    pub fn has(&self, colour: Colour) -> bool {
        self.long.as_ref().map_or(self.colour == colour, |word| word.contains(colour))
    }

    /// Gives the edge a word that is not empty.
    pub fn spell(&mut self, word: Stalk) {
        self.colour = word.first().expect("a line has a letter");
        self.long = (*word.len() > Ordinal::ONE).then(|| word.into());
    }
}

impl WorkGraph {
    pub fn node(&self, vertex: u32) -> &Node {
        &self.nodes[vertex as usize]
    }

    pub fn at(&self, vertex: u32) -> Xy {
        self.node(vertex).at
    }

    /// The vertex as the game sees it, for which all the ground is one.
    pub fn merged(&self, vertex: u32) -> u32 {
        if self.node(vertex).ground { GROUND } else { vertex }
    }

    pub fn add_node(&mut self, node: Node) -> u32 {
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    /// A new vertex off the ground.
    pub fn add_tip(&mut self, at: Xy) -> u32 {
        self.add_node(Node { at, ..Node::default() })
    }

    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// Removes the edges at these indices.
    pub fn remove(&mut self, indices: impl IntoIterator<Item = usize>) {
        let mut kept = vec![true; self.edges.len()];
        indices.into_iter().for_each(|index| kept[index] = false);
        let mut kept = kept.into_iter();
        self.edges.retain(|_| kept.next() == Some(true));
    }

    /// Divides a long edge before its letter at `place`, and returns the index of the part that
    /// starts there.
    pub fn divide(&mut self, index: usize, place: &Ordinal) -> usize {
        let (word, mut upper) = (self.edges[index].word(), self.edges[index].clone());
        if place.is_zero() || place >= word.len() {
            return index;
        }
        let [lower_curve, upper_curve] = plane::halves(self.path(index));
        let joint = self.add_tip(lower_curve[3]);
        (upper.id, upper.ends[0]) = (self.new_id(), joint);
        upper.curve = [upper_curve[1], upper_curve[2]];
        upper.spell(word.suffix(place));
        let lower = &mut self.edges[index];
        (lower.ends[1], lower.curve) = (joint, [lower_curve[1], lower_curve[2]]);
        lower.spell(word.prefix(place));
        self.edges.push(upper);
        self.edges.len() - 1
    }

    /// Cuts the letter at `place` in an edge. Returns the indices that the edges which fall had.
    pub fn sever(&mut self, index: usize, place: &Ordinal) -> Vec<usize> {
        let count = self.edges.len();
        let letter = self.divide(index, place);
        self.divide(letter, &Ordinal::ONE);
        self.remove([letter]);
        let mut stands = vec![false; self.edges.len()];
        Branches::of(self).standing().iter().for_each(|&edge| stands[edge] = true);
        let fallen: Vec<_> = (0..stands.len()).filter(|&edge| !stands[edge]).collect();
        self.remove(fallen.iter().copied());
        // The edges after the one that was cut had moved down by one.
        let earlier = fallen.into_iter().map(|edge| edge + usize::from(edge >= letter));
        earlier.filter(|&edge| edge < count && edge != index).collect()
    }

    /// The game that these edges make with `root` as ground, and for each of its edges the index here.
    pub fn position(&self, root: u32, indices: &[usize]) -> (Position, Vec<usize>) {
        let mut numbers = HashMap::from([(self.merged(root), GROUND)]);
        let mut last = GROUND;
        let mut fresh = || {
            last += 1;
            last
        };
        let (mut edges, mut stalks, mut owners) = (EdgeList::default(), Vec::new(), Vec::new());
        for &index in indices {
            let edge = &self.edges[index];
            let [mut from, to] =
                edge.ends.map(|end| *numbers.entry(self.merged(end)).or_insert_with(&mut fresh));
            let length = edge.length().as_u64().filter(|&length| length <= MAX_SPELT_FOR_SOLVER);
            match (&edge.long, length) {
                (None, _) => edges.push([from, to], edge.colour),
                (Some(word), Some(length)) => {
                    for (height, colour) in (1..).zip(word.letters()) {
                        let next = if height == length { to } else { fresh() };
                        edges.push([std::mem::replace(&mut from, next), next], colour);
                    }
                }
                (Some(_), None) => {
                    stalks.push((EdgeId::from_index(edges.len()), edge.word()));
                    edges.push([from, to], edge.colour);
                }
            }
            owners.resize(edges.len(), index);
        }
        let position = Position::with_stalks(edges, stalks);
        (position.expect("no step moves an infinite stalk onto a cycle or turns it over"), owners)
    }
}
