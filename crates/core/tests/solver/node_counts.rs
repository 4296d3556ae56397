//! A fingerprint of the searches: on one thread, each visits the same positions every time.
//! A refactoring leaves these counts alone. A change to a search updates them, and says why.

use hackenbush_core::{Progress, Rules, Solver};
use hackenbush_testkit::Edge;
use hackenbush_values::Budget;

use crate::support::position;

/// With these letters, every edge on the ground is green.
const JUNGLE: &[u8] = b"brgg";

/// A ring through the ground with random chords. The generator is here so that the pictures
/// never change.
fn picture(seed: u64, letters: &[u8], edges: u32) -> Vec<Edge> {
    let mut state = seed;
    let mut below = |bound: u32| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as u32 % bound
    };
    let vertices = edges * 3 / 5;
    let edge = |edge: u32| {
        let on_ring = edge < vertices;
        let ends =
            [0, 1].map(|end| if on_ring { (edge + end) % vertices } else { below(vertices) });
        let letter = letters[below(letters.len() as u32) as usize];
        (ends, if letters == JUNGLE && ends.contains(&0) { b'g' } else { letter })
    };
    (0..edges).map(edge).collect()
}

/// The positions searched over six pictures, for the winner, the value, everything, and each move.
fn counts(rules: Rules, letters: &[u8], edges: u32) -> [u64; 4] {
    let progress: [Progress; 4] = Default::default();
    let [outcome, value, solve, moves] =
        progress.clone().map(|progress| Solver::new(Budget::new(1 << 26)).progress(progress));
    for seed in 0..6 {
        let position = position(&picture(seed, letters, edges)).under(rules);
        let winner = outcome.outcome(&position).unwrap();
        assert_eq!(value.value(&position).is_ok(), rules.has_values());
        assert_eq!(solve.solve(&position).outcome(), Some(winner));
        assert!(moves.moves(&position).outcomes().all(|(_, outcome)| outcome.is_some()));
    }
    progress.map(|progress| progress.positions())
}

#[test]
fn blue_red() {
    assert_eq!(counts(Rules::Normal, b"br", 26), [0, 4597, 7151, 90268]);
}

#[test]
fn jungles() {
    assert_eq!(counts(Rules::Normal, JUNGLE, 16), [11, 31100, 29336, 294315]);
}

#[test]
fn misere() {
    assert_eq!(counts(Rules::Misere, b"brg", 16), [18009, 0, 35082, 44558]);
}

#[test]
fn childish() {
    assert_eq!(counts(Rules::Childish, b"brg", 16), [86064, 96564, 103406, 96564]);
}
