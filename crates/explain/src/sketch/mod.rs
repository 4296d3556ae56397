//! The picture that the steps rewrite.

mod arrange;
mod branches;
mod grow;
mod load;
mod marks;
mod place;
mod plane;
mod worth;

use std::collections::HashMap;

pub use branches::{Base, Branches};
use hackenbush_core::{Colour, EdgeId, EdgeList, GROUND, Position, Stalk};
use hackenbush_values::Ordinal;
pub use marks::Marks;
pub use plane::Xy;

/// Stalks up to this length go to the solver edge by edge, so that it lists each cut.
const MAX_SPELT_FOR_SOLVER: u64 = 1000;

/// Vertices and edges with lasting ids.
#[derive(Clone, Debug)]
pub struct Sketch {
    /// By id. None is ever removed, and the first is on the ground.
    pub spots: Vec<Spot>,
    pub lines: Vec<Line>,
    /// Whether the coordinates mean anything. A large picture has none until it has shrunk.
    pub placed: bool,
    /// For each long line of the drawing, by id: its edge, and its height in that edge's word.
    stretches: HashMap<u32, (EdgeId, Ordinal)>,
    last_id: u32,
}

/// A vertex.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    pub at: Xy,
    pub ground: bool,
    /// Whether it is the end that a cut has left in a long edge.
    pub is_loose: bool,
    /// The edge of the drawing that it ends, and which end.
    pub origin: Option<(EdgeId, u8)>,
}

/// An edge.
#[derive(Clone, Debug)]
pub struct Line {
    pub id: u32,
    pub ends: [u32; 2],
    pub colour: Colour,
    /// Its word, if that has more than one letter.
    pub long: Option<Box<Stalk>>,
    pub curve: [Xy; 2],
}

impl Line {
    pub fn word(&self) -> Stalk {
        self.long.as_deref().cloned().unwrap_or_else(|| Stalk::run(self.colour, Ordinal::ONE))
    }

    pub fn length(&self) -> Ordinal {
        self.long.as_ref().map_or(Ordinal::ONE, |word| word.len().clone())
    }

    pub fn has(&self, colour: Colour) -> bool {
        self.long.as_ref().map_or(self.colour == colour, |word| word.contains(colour))
    }

    /// Gives the line a word that is not empty.
    pub fn spell(&mut self, word: Stalk) {
        self.colour = word.first().expect("a line has a letter");
        self.long = (*word.len() > Ordinal::ONE).then(|| word.into());
    }
}

impl Sketch {
    pub fn spot(&self, vertex: u32) -> &Spot {
        &self.spots[vertex as usize]
    }

    pub fn at(&self, vertex: u32) -> Xy {
        self.spot(vertex).at
    }

    /// The vertex as the game sees it, for which all the ground is one.
    pub fn node(&self, vertex: u32) -> u32 {
        if self.spot(vertex).ground { GROUND } else { vertex }
    }

    pub fn add_spot(&mut self, spot: Spot) -> u32 {
        self.spots.push(spot);
        self.spots.len() as u32 - 1
    }

    /// A new vertex off the ground.
    pub fn add_tip(&mut self, at: Xy) -> u32 {
        self.add_spot(Spot { at, ..Spot::default() })
    }

    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// Removes the lines at these indices.
    pub fn remove(&mut self, indices: impl IntoIterator<Item = usize>) {
        let mut kept = vec![true; self.lines.len()];
        indices.into_iter().for_each(|index| kept[index] = false);
        let mut kept = kept.into_iter();
        self.lines.retain(|_| kept.next() == Some(true));
    }

    /// Divides a long line before its letter at `place`, and returns the index of the part that
    /// starts there.
    pub fn divide(&mut self, index: usize, place: &Ordinal) -> usize {
        let (word, mut upper) = (self.lines[index].word(), self.lines[index].clone());
        if place.is_zero() || place >= word.len() {
            return index;
        }
        let [lower_curve, upper_curve] = plane::halves(self.path(index));
        let joint = self.add_tip(lower_curve[3]);
        (upper.id, upper.ends[0]) = (self.new_id(), joint);
        upper.curve = [upper_curve[1], upper_curve[2]];
        upper.spell(word.suffix(place));
        let lower = &mut self.lines[index];
        (lower.ends[1], lower.curve) = (joint, [lower_curve[1], lower_curve[2]]);
        lower.spell(word.prefix(place));
        self.lines.push(upper);
        self.lines.len() - 1
    }

    /// The game that these lines make with `root` as ground, and the line of each of its edges.
    pub fn position(&self, root: u32, lines: &[usize]) -> (Position, Vec<usize>) {
        let mut numbers = HashMap::from([(self.node(root), GROUND)]);
        let mut last = GROUND;
        let mut fresh = || {
            last += 1;
            last
        };
        let (mut edges, mut stalks, mut owners) = (EdgeList::default(), Vec::new(), Vec::new());
        for &index in lines {
            let line = &self.lines[index];
            let [mut from, to] =
                line.ends.map(|end| *numbers.entry(self.node(end)).or_insert_with(&mut fresh));
            let length = line.length().as_u64().filter(|&length| length <= MAX_SPELT_FOR_SOLVER);
            match (&line.long, length) {
                (None, _) => edges.push([from, to], line.colour),
                (Some(word), Some(length)) => {
                    for (height, colour) in (1..).zip(word.letters()) {
                        let next = if height == length { to } else { fresh() };
                        edges.push([std::mem::replace(&mut from, next), next], colour);
                    }
                }
                (Some(_), None) => {
                    stalks.push((EdgeId::from_index(edges.len()), line.word()));
                    edges.push([from, to], line.colour);
                }
            }
            owners.resize(edges.len(), index);
        }
        let position = Position::with_stalks(edges, stalks);
        (position.expect("no step moves an infinite stalk onto a cycle or turns it over"), owners)
    }
}
