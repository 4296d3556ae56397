//! Putting one stalk in the place of several branches.

use hackenbush_core::Stalk;
use hackenbush_values::Ordinal;

use super::plane::straight;
use super::{Base, Branches, WorkEdge, WorkGraph, Xy};

/// A longer stalk is drawn as one long edge.
const MAX_SPELT: u64 = 12;

/// The length of an edge of a short stalk, and of the tallest stalk.
const EDGE: f64 = 0.75;
const TALLEST: f64 = 5.0;

/// The room that a new stalk likes on either side.
const CLEARANCE: f64 = 0.5;

/// Where a stalk is to grow.
struct StalkBase {
    root: u32,
    angle: f64,
    /// The edges that it takes over as far as their colours suit, from the bottom, with their tops.
    reused: Vec<(WorkEdge, u32)>,
}

impl WorkGraph {
    /// Replaces each group of branches by a stalk, and returns the indices of each stalk's edges.
    pub fn replace(&mut self, tree: &Branches, groups: &[(&[usize], Stalk)]) -> Vec<Vec<usize>> {
        let bases: Vec<_> = groups.iter().map(|(branches, _)| self.base(tree, branches)).collect();
        self.remove(groups.iter().flat_map(|(branches, _)| tree.edges_of(branches)));
        bases.into_iter().zip(groups).map(|(base, (_, word))| self.grow(base, word)).collect()
    }

    /// The largest branch is the one that straightens into the stalk.
    fn base(&self, tree: &Branches, branches: &[usize]) -> StalkBase {
        let size = |&&branch: &&usize| tree.edges(branch).len();
        let largest = *branches.iter().max_by_key(size).expect("a group has a branch");
        let root = tree[largest].root;
        let trunk = std::iter::successors(Some(largest), |&at| tree.runs_on(at).then(|| at - 1));
        let reused = trunk.take(MAX_SPELT as usize).map_while(|branch| match tree[branch].base {
            Base::Bridge { top } => Some((self.edges[tree.base(branch)[0]].clone(), top)),
            _ => None,
        });
        let towards = |sum, &edge: &usize| sum + self.middle(edge) - self.at(root);
        let bulk = tree.edges_of(branches).iter().fold(Xy::default(), towards);
        let angle = if self.node(root).ground { 0.0 } else { bulk.angle().clamp(-2.0, 2.0) * 0.6 };
        StalkBase { root, angle, reused: reused.collect() }
    }

    fn grow(&mut self, base: StalkBase, word: &Stalk) -> Vec<usize> {
        let (words, step): (Vec<_>, _) = match word.len().as_u64() {
            Some(length @ ..=MAX_SPELT) => (
                word.letters().map(|colour| Stalk::run(colour, Ordinal::ONE)).collect(),
                EDGE.min(TALLEST / length as f64),
            ),
            _ => (vec![word.clone()], TALLEST / 2.0),
        };
        let heading = self.clear_heading(&base, step * words.len() as f64);
        let (first, mut from, mut reused) = (self.edges.len(), base.root, base.reused.into_iter());
        for word in words {
            let (foot, tip) = (self.at(from), self.at(from) + heading * step);
            let colour = word.first().expect("it has a letter");
            let (id, to) = match reused.next() {
                Some((edge, top)) if edge.colour == colour => (edge.id, top),
                _ => (self.new_id(), self.add_tip(tip)),
            };
            self.nodes[to as usize].at = tip;
            let mut edge =
                WorkEdge { id, ends: [from, to], colour, long: None, curve: straight(foot, tip) };
            edge.spell(word);
            self.edges.push(edge);
            from = to;
        }
        (first..self.edges.len()).collect()
    }

    /// The direction near the base's own in which a stalk of this length best avoids other edges.
    fn clear_heading(&self, base: &StalkBase, length: f64) -> Xy {
        if !self.placed {
            return Xy::heading(0.0);
        }
        let root = self.at(base.root);
        let obstacles: Vec<_> = (0..self.edges.len())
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
            (angle - base.angle).abs() + 5.0 * (crowding.sum::<f64>() + 2.0 * sunk)
        };
        let angles = (-10..=10).map(|notch| base.angle + 0.12 * f64::from(notch));
        let best = angles.map(|angle| (cost(angle), angle)).min_by(|a, b| a.0.total_cmp(&b.0));
        Xy::heading(best.map_or(base.angle, |(_, angle)| angle))
    }
}
