//! Putting one stalk in the place of several branches.

use hackenbush_core::Stalk;
use hackenbush_values::Ordinal;

use super::plane::straight;
use super::{Base, Branches, Line, Sketch, Xy};

/// A longer stalk is drawn as one long edge.
const MAX_SPELT: u64 = 12;

/// The length of an edge of a short stalk, and of the tallest stalk.
const EDGE: f64 = 0.75;
const TALLEST: f64 = 5.0;

/// The room that a new stalk likes on either side.
const CLEARANCE: f64 = 0.5;

/// Where a stalk is to grow.
struct Seed {
    root: u32,
    angle: f64,
    /// The lines that it takes over as far as their colours suit, from the bottom, with their tops.
    heirs: Vec<(Line, u32)>,
}

impl Sketch {
    /// Replaces each group of branches by a stalk, and returns the indices of each stalk's lines.
    pub fn replace(&mut self, tree: &Branches, groups: &[(&[usize], Stalk)]) -> Vec<Vec<usize>> {
        let seeds: Vec<_> = groups.iter().map(|(branches, _)| self.seed(tree, branches)).collect();
        self.remove(groups.iter().flat_map(|(branches, _)| tree.lines_of(branches)));
        seeds.into_iter().zip(groups).map(|(seed, (_, word))| self.grow(seed, word)).collect()
    }

    /// The largest branch is the one that straightens into the stalk.
    fn seed(&self, tree: &Branches, branches: &[usize]) -> Seed {
        let size = |&&branch: &&usize| tree.lines(branch).len();
        let largest = *branches.iter().max_by_key(size).expect("a group has a branch");
        let root = tree[largest].root;
        let trunk = std::iter::successors(Some(largest), |&at| tree.runs_on(at).then(|| at - 1));
        let heirs = trunk.take(MAX_SPELT as usize).map_while(|branch| match tree[branch].base {
            Base::Bridge { top } => Some((self.lines[tree.base(branch)[0]].clone(), top)),
            _ => None,
        });
        let towards = |sum, &line: &usize| sum + self.middle(line) - self.at(root);
        let bulk = tree.lines_of(branches).iter().fold(Xy::default(), towards);
        let angle = if self.spot(root).ground { 0.0 } else { bulk.angle().clamp(-2.0, 2.0) * 0.6 };
        Seed { root, angle, heirs: heirs.collect() }
    }

    fn grow(&mut self, seed: Seed, word: &Stalk) -> Vec<usize> {
        let (words, step): (Vec<_>, _) = match word.len().as_u64() {
            Some(length @ ..=MAX_SPELT) => (
                word.letters().map(|colour| Stalk::run(colour, Ordinal::ONE)).collect(),
                EDGE.min(TALLEST / length as f64),
            ),
            _ => (vec![word.clone()], TALLEST / 2.0),
        };
        let heading = self.clear_heading(&seed, step * words.len() as f64);
        let (first, mut from, mut heirs) = (self.lines.len(), seed.root, seed.heirs.into_iter());
        for word in words {
            let (foot, tip) = (self.at(from), self.at(from) + heading * step);
            let colour = word.first().expect("it has a letter");
            let (id, to) = match heirs.next() {
                Some((line, top)) if line.colour == colour => (line.id, top),
                _ => (self.new_id(), self.add_tip(tip)),
            };
            self.spots[to as usize].at = tip;
            let mut line =
                Line { id, ends: [from, to], colour, long: None, curve: straight(foot, tip) };
            line.spell(word);
            self.lines.push(line);
            from = to;
        }
        (first..self.lines.len()).collect()
    }

    /// The direction near the seed's own in which a stalk of this length best avoids other lines.
    fn clear_heading(&self, seed: &Seed, length: f64) -> Xy {
        if !self.placed {
            return Xy::heading(0.0);
        }
        let root = self.at(seed.root);
        let obstacles: Vec<_> = (0..self.lines.len())
            .flat_map(|index| [self.path(index)[0], self.middle(index), self.path(index)[3]])
            .filter(|&point| (point - root).length() > 0.01)
            .collect();
        let cost = |angle: f64| {
            let heading = Xy::heading(angle);
            let crowding = obstacles.iter().map(|&point| {
                let offset = point - root;
                let along = (offset.x * heading.x + offset.y * heading.y).clamp(0.0, length);
                (CLEARANCE - (offset - heading * along).length()).max(0.0)
            });
            let sunk = (0.3 - (root + heading * length).y).max(0.0);
            (angle - seed.angle).abs() + 5.0 * (crowding.sum::<f64>() + 2.0 * sunk)
        };
        let angles = (-10..=10).map(|notch| seed.angle + 0.12 * f64::from(notch));
        let best = angles.map(|angle| (cost(angle), angle)).min_by(|a, b| a.0.total_cmp(&b.0));
        Xy::heading(best.map_or(seed.angle, |(_, angle)| angle))
    }
}
