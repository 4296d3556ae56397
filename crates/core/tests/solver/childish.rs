//! Childish rules against the plain solver.

use hackenbush_core::{EdgeId, Position, Rules, Solver};
use hackenbush_testkit::{Colours, Edge, Family, PlainSolver, edge_list_text, small_pictures};
use hackenbush_values::{Budget, Limit, Player};

use crate::support::{assert_answers, position, sketch};

fn childish(edges: &[Edge]) -> Position {
    position(edges).under(Rules::Childish)
}

fn assert_agrees(edges: &[Edge]) {
    let (plain, shown) = (PlainSolver::solve_childish(edges), edge_list_text(edges));
    assert_answers(&Solver::default(), &childish(edges), &plain, &shown);
}

#[test]
fn small_pictures_agree_with_the_rules() {
    for colours in [Colours::Green, Colours::BlueRed, Colours::Mixed, Colours::Jungle] {
        small_pictures(colours, 9, 500).for_each(|edges| assert_agrees(&edges));
    }
}

#[test]
fn blue_red_trees_agree_with_the_rules() {
    for seed in 0..300 {
        assert_agrees(&Family::Tree.picture(11, Colours::BlueRed, seed));
        assert_agrees(&Family::Vine.picture(16, Colours::BlueRed, seed));
    }
}

#[test]
fn cycles_with_branches_that_may_be_permanent_agree_with_the_rules() {
    for (seed, family) in (0..).zip([Family::Cactus, Family::Necklace, Family::Sparse].repeat(100))
    {
        assert_agrees(&family.picture(13, Colours::BlueRed, seed));
    }
}

#[test]
fn the_search_for_a_winner_agrees_with_the_rules() {
    // In so little memory the values give out, and only the search for a winner is left.
    let solver = Solver::new(Budget::new(60_000));
    let mut without_a_value = 0;
    for (seed, family) in (0..8).zip([Family::Grid, Family::Cubic].into_iter().cycle()) {
        let colours = if seed < 4 { Colours::BlueRed } else { Colours::Mixed };
        let edges = family.picture(13, colours, seed);
        let (plain, solution) =
            (PlainSolver::solve_childish(&edges), solver.solve(&childish(&edges)));
        without_a_value += usize::from(solution.value().is_none());
        assert_eq!(solution.outcome(), Some(plain.value.outcome()), "{edges:?}");
        for player in Player::BOTH {
            let wanted =
                plain.winning_cuts[player].iter().copied().map(EdgeId::from_index).collect();
            assert_eq!(solution.winning_cuts(player), Some(wanted), "{player} in {edges:?}");
        }
    }
    assert!(without_a_value >= 6);
}

#[test]
fn cycles_can_be_hot() {
    let value = |text| Solver::default().value(&childish(&sketch(text))).unwrap().to_string();
    assert_eq!(value("01b 12b 23r 30r"), "*");
    assert_eq!(value("01b 12b 23r 34r 40r"), "{0|-1}");
}

#[test]
fn a_large_forest_needs_no_search() {
    let position = childish(&Family::Vine.picture(50_000, Colours::BlueRed, 1));
    let moves = Solver::default().moves(&position);
    let legal = Player::BOTH.map(|player| position.legal_edges(player).len());
    assert_eq!((moves.unsolved(), moves.len()), (None, legal[0] + legal[1]));
    for (edge, value) in moves.iter().step_by(2000) {
        assert_eq!(value, Solver::default().value(&position.cut(edge).unwrap()).ok());
    }
}

#[test]
fn a_search_obeys_its_limits() {
    let position = childish(&Family::Grid.picture(90, Colours::Mixed, 1));
    let solver = Solver::new(Budget::unlimited().watched_by(|| Some(Limit::Time)));
    assert_eq!(solver.solve(&position).unsolved(), Some(Limit::Time.into()));
    let error = Solver::new(Budget::new(1 << 18)).value(&position).unwrap_err();
    assert_eq!(error.cause(), Limit::Memory.into());
}
