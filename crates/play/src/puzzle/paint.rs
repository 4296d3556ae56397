//! Colouring a picture's parts at random.

use std::ops::Range;

use hackenbush_core::{Colour, EdgeList, Palette, Position, Solver, Vertex};
use hackenbush_values::Value;

use super::Difficulty;
use crate::random::Random;

/// How many times the mountain, or the part with a green stem, is coloured before giving up.
const TRIES: usize = 6;

type Part = Vec<[Vertex; 2]>;
pub type Edges = Vec<([Vertex; 2], Colour)>;

pub fn position(edges: &Edges) -> Position {
    Position::new(edges.iter().copied().collect::<EdgeList>())
}

pub struct Painter<'a> {
    pub solver: &'a Solver,
    pub random: &'a mut Random,
}

impl Painter<'_> {
    /// The edges of all the parts, in order, unless the colours came out badly.
    pub fn paint(
        &mut self,
        parts: &[Part],
        palette: Palette,
        difficulty: Difficulty,
    ) -> Option<Edges> {
        match palette {
            Palette::Green => Some(self.with_stem(&parts.concat(), usize::MAX)),
            Palette::BlueRed => {
                Some(self.with_stem(&parts.concat(), 0)).filter(|edges| has_share(edges, 3))
            }
            Palette::Mixed => self.mixed(parts, difficulty).filter(|edges| has_share(edges, 8)),
        }
    }

    /// Each part is green, or else in a blue-red mountain worth 0, so that green decides. Beyond
    /// easy puzzles, one of the smallest has blue and red on a green stem instead.
    fn mixed(&mut self, parts: &[Part], difficulty: Difficulty) -> Option<Edges> {
        let places = || 0..parts.len();
        let smallest = places().filter(|&at| parts[at].len() > 1).min_by_key(|&at| parts[at].len());
        let stemmed = smallest.filter(|_| difficulty > Difficulty::Easy);
        let (green, mountain): (Vec<_>, Vec<_>) =
            places().filter(|&at| Some(at) != stemmed).partition(|_| self.random.below(2) == 0);
        if green.is_empty() && stemmed.is_none() {
            return None;
        }
        let slopes: Part = mountain.iter().flat_map(|&at| parts[at].iter().copied()).collect();
        let mut slopes =
            self.until(&slopes, 0..1, |value| value.as_nimber() == Some(0))?.into_iter();
        let mut edges = Edges::new();
        for (at, part) in parts.iter().enumerate() {
            if green.contains(&at) {
                edges.extend(self.with_stem(part, usize::MAX));
            } else if mountain.contains(&at) {
                edges.extend(slopes.by_ref().take(part.len()));
            } else {
                edges.extend(self.until(part, 1..part.len() as u32, is_plain_and_small)?);
            }
        }
        Some(edges)
    }

    /// Tries colourings with a stem of one of these lengths, until one has a good value.
    fn until(
        &mut self,
        part: &Part,
        stems: Range<u32>,
        is_good: fn(&Value) -> bool,
    ) -> Option<Edges> {
        (0..TRIES).find_map(|_| {
            let stem = stems.start + self.random.below(stems.end - stems.start);
            let edges = self.with_stem(part, stem as usize);
            self.solver.value(&position(&edges)).ok().filter(is_good).map(|_| edges)
        })
    }

    /// The first `stem` edges are green, and the others blue or red.
    fn with_stem(&mut self, part: &Part, stem: usize) -> Edges {
        let colour = |place| match place < stem {
            true => Colour::Green,
            false => [Colour::Blue, Colour::Red][self.random.below(2) as usize],
        };
        part.iter().copied().zip((0..).map(colour)).collect()
    }
}

/// Whether a value is ups or downs plus a nimber, with no number to outweigh them.
fn is_plain_and_small(value: &Value) -> bool {
    value.as_number_up_star().is_some_and(|(number, ..)| number.is_zero())
}

/// Whether blue and red each have at least one edge in `share`.
fn has_share(edges: &Edges, share: usize) -> bool {
    let count = |colour| edges.iter().filter(|edge| edge.1 == colour).count();
    count(Colour::Blue).min(count(Colour::Red)) * share >= edges.len()
}
