//! Green pictures: against the rules when small, and against cutting and solving again when not.

use hackenbush_core::{EdgeId, Position, Reason, Solver};
use hackenbush_testkit::{Colours, Edge, Family, edge_list_text, small_pictures};
use hackenbush_values::{Budget, Limit, Player, Value};

use crate::support::{assert_agrees_with_the_rules, position, sketch};

fn green(ends: impl Iterator<Item = [u32; 2]>) -> Vec<Edge> {
    ends.map(|ends| (ends, b'g')).collect()
}

/// Checks every `stride`th cut by making it, and the winning cuts against the values after cuts.
fn assert_agrees_with_cutting(edges: &[Edge], stride: usize) {
    let (solver, position) = (Solver::default(), position(edges));
    let shown = edge_list_text(&edges[..edges.len().min(400)]);
    let (moves, solution) = (solver.moves(&position), solver.solve(&position));
    for (edge, value) in moves.iter().step_by(stride) {
        let after = solver.value(&position.cut(edge).unwrap()).unwrap();
        assert_eq!(value, Some(after), "cut {edge} of\n{shown}");
    }
    let to_zero = moves.iter().filter(|(_, value)| *value == Some(Value::nimber(0)));
    let to_zero: Vec<EdgeId> = to_zero.map(|(edge, _)| edge).collect();
    assert_eq!(solution.winning_cuts(Player::Blue), Some(to_zero), "wins of\n{shown}");
    assert_eq!(solution.value(), Some(&solver.value(&position).unwrap()), "value of\n{shown}");
}

#[test]
fn small_pictures_follow_the_rules() {
    for edges in small_pictures(Colours::Green, 12, 1500) {
        assert_agrees_with_the_rules(&Solver::default(), &edges);
    }
    assert_agrees_with_the_rules(&Solver::default(), &[]);
}

#[test]
fn every_cut_matches_solving_again() {
    for edges in small_pictures(Colours::Green, 400, 300) {
        assert_agrees_with_cutting(&edges, 1);
    }
}

#[test]
fn long_rings_may_stand_on_each_other() {
    let mut edges = Vec::new();
    for seed in 0..4 {
        let base = edges.iter().flat_map(|&(ends, _): &Edge| ends).max().unwrap_or(0);
        let necklace = Family::Necklace.picture(300, Colours::Green, seed);
        edges.extend(green(necklace.iter().map(|(ends, _)| ends.map(|end| end + base))));
    }
    assert_agrees_with_cutting(&edges, 1);
    edges.push(([0, 75], b'g'));
    assert_agrees_with_cutting(&edges, 1);
}

#[test]
fn deep_and_wide_pictures_need_no_stack() {
    const SIZE: u32 = 100_000;
    let check = || {
        let families = [Family::Stalk, Family::Vine, Family::Arch, Family::Ladder];
        let pictures = families.map(|family| family.picture(SIZE, Colours::Green, 1));
        let star = green((1..SIZE).map(|tip| [0, tip]));
        let parallel = green((1..SIZE).map(|_| [0, 1]));
        for edges in pictures.iter().chain([&star, &parallel]) {
            assert_agrees_with_cutting(edges, 19_997);
        }
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn each_part_on_the_ground_is_a_heap() {
    let parts = position(&sketch("01g 12g 00g 03g 34g 40g 45g 56g 07g 07g"));
    let solution = Solver::default().solve(&parts);
    assert_eq!(solution.reason(), Some(&Reason::Heaps(vec![2, 1, 3, 0])));
}

#[test]
fn limits_are_reported() {
    let tangle: Position = position(&Family::Tangle.picture(1000, Colours::Green, 1));
    let late = Budget::unlimited().watched_by(|| Some(Limit::Time));
    for (budget, limit) in [(Budget::new(1000), Limit::Memory), (late, Limit::Time)] {
        let solver = Solver::new(budget);
        assert_eq!(solver.value(&tangle).unwrap_err().cause(), limit.into());
        assert_eq!(solver.solve(&tangle).unsolved(), Some(limit.into()));
        assert_eq!(solver.moves(&tangle).unsolved(), Some(limit.into()));
    }
}
