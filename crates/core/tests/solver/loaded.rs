//! Green cycles under infinite stalks, against the mex of finitely many of their options.

use std::collections::{BTreeSet, HashMap};

use hackenbush_core::{Colour, Cut, EdgeId, Position, Solver, Stalk};
use hackenbush_testkit::{Colours, Edge, small_pictures};
use hackenbush_values::{Limit, Ordinal, Player};

use crate::long::{claims, dice, position, try_position};

/// ω·a + b, as `[a, b]`. A plain edge is `[0, 1]`.
type Length = [u64; 2];

fn ordinal([omegas, finite]: Length) -> Ordinal {
    &Ordinal::omega().checked_mul(&omegas.into()).unwrap() + &finite.into()
}

fn green(length: Length) -> Stalk {
    Stalk::run(Colour::Green, ordinal(length))
}

/// How far a cut goes into an endless run.
const REACH: u64 = 24;

/// Heaps by a plain search of the cuts that keep the limit part, and the options within reach.
struct Truncated<'a> {
    edges: &'a [Edge],
    known: HashMap<Vec<Length>, Length>,
}

impl Truncated<'_> {
    fn cuts(&self, lengths: &[Length]) -> Vec<(usize, Length)> {
        let heights = (0..3).flat_map(|omegas| (0..REACH).map(move |finite| [omegas, finite]));
        let cuts = heights.flat_map(|height| (0..lengths.len()).map(move |edge| (edge, height)));
        cuts.filter(|&(edge, height)| height < lengths[edge]).collect()
    }

    fn after(&mut self, lengths: &[Length], (edge, height): (usize, Length)) -> Length {
        let (mut left, mut held) = (lengths.to_vec(), BTreeSet::from([0]));
        left[edge] = height;
        for _ in self.edges {
            for ((ends, _), _) in self.edges.iter().zip(&left).filter(|(_, left)| **left > [0, 0]) {
                if ends.iter().any(|end| held.contains(end)) {
                    held.extend(ends);
                }
            }
        }
        for ((ends, _), left) in self.edges.iter().zip(&mut left) {
            *left = if held.contains(&ends[0]) { *left } else { [0, 0] };
        }
        self.heap(left)
    }

    fn heap(&mut self, lengths: Vec<Length>) -> Length {
        if let Some(&heap) = self.known.get(&lengths) {
            return heap;
        }
        let mut cuts = self.cuts(&lengths);
        cuts.retain(|&(edge, height)| height[0] == lengths[edge][0]);
        let options: BTreeSet<_> = cuts.into_iter().map(|cut| self.after(&lengths, cut)).collect();
        let omegas = lengths.iter().fold(0, |sum, length| sum ^ length[0]);
        let heap = (0..).map(|finite| [omegas, finite]).find(|it| !options.contains(it)).unwrap();
        *self.known.entry(lengths).or_insert(heap)
    }
}

#[test]
fn values_and_winning_cuts_agree_with_truncated_play() {
    let (solver, mut roll, mut unfused) = (Solver::default(), dice(3), 0);
    for mut edges in small_pictures(Colours::Green, 5, 120) {
        let (mut lengths, mut stalks) = (vec![[0, 1]; edges.len()], Vec::new());
        let ends: Vec<_> = edges.iter().flat_map(|edge| edge.0).collect();
        let count = 1 + usize::from(edges.len() < 5 && roll(2) == 0);
        for tip in (20..).take(if ends.is_empty() { 0 } else { count }) {
            let length = [if tip == 20 { 1 } else { roll(3) as u64 }, 1 + roll(3) as u64];
            let length = [length[0], length[1] - u64::from(length[0] > 0)];
            stalks.push((edges.len(), green(length)));
            edges.push(([ends[roll(ends.len())], tip], b'g'));
            lengths.push(length);
        }
        let picture = try_position(&edges, &stalks).unwrap();
        if picture.standing_count() < edges.len() {
            continue;
        }
        let mut plain = Truncated { edges: &edges, known: HashMap::new() };
        let (heap, solution) = (plain.heap(lengths.clone()), solver.solve(&picture));
        let found = solution.value().and_then(|value| value.as_ordinal_nimber());
        assert_eq!((found, solution.unsolved()), (Some(ordinal(heap)), None), "{picture:?}");
        let mut options = BTreeSet::new();
        for (edge, height) in plain.cuts(&lengths) {
            let is_long = stalks.iter().any(|stalk| stalk.0 == edge);
            let cut =
                Cut { edge: EdgeId::from_index(edge), height: is_long.then(|| ordinal(height)) };
            let left = plain.after(&lengths, (edge, height));
            options.insert(left);
            let wins = left == [0, 0];
            assert_eq!(claims(&solution, Player::Red, &cut), wins, "{cut} in {picture:?}");
        }
        // The value is the mex of the options, as far as the truncation can show.
        let mut lesser = (0..4).flat_map(|omegas| (0..8).map(move |finite| [omegas, finite]));
        assert!(lesser.all(|it| it >= heap || options.contains(&it)), "{picture:?}");
        assert!(!options.contains(&heap), "{picture:?}");
        unfused += usize::from(has_loaded_cycle(&picture, &edges));
    }
    assert!(unfused > 20, "only {unfused} pictures had an infinite stalk on a cycle");
}

/// Whether the last stalk is off the ground, and no one plain cut drops it.
fn has_loaded_cycle(picture: &Position, edges: &[Edge]) -> bool {
    let last = EdgeId::from_index(edges.len() - 1);
    let keeps = |edge| picture.cut(edge).map_or(true, |left| left.stands(last));
    edges[last.index()].0[0] != 0 && picture.standing().all(keeps)
}

#[test]
fn fusion_is_not_used_under_an_infinite_load() {
    let value = Solver::default().value(&position("01g 01g 12g", &[(2, green([1, 0]))]));
    assert_eq!(value.unwrap().to_string(), "*(omega+1)");
}

#[test]
fn huge_finite_parts_need_no_search_unless_a_cut_can_drop_them() {
    const BILLION: u64 = 1_000_000_000;
    let stalks = [(3, green([1, BILLION])), (4, green([0, 7 * BILLION]))];
    let picture = position("01g 12g 20g 23g 04g", &stalks);
    let solution = Solver::default().solve(&picture);
    assert_eq!(solution.unsolved(), None);
    let left = picture.play(&solution.winning_cut(Player::Blue).unwrap()).unwrap();
    assert_eq!(Solver::default().value(&left).unwrap().to_string(), "0");

    let dropped = Solver::default().solve(&position("01g 12g 20g 23g 14g", &stalks));
    assert_eq!((dropped.unsolved(), dropped.value()), (Some(Limit::Size.into()), None));
}
