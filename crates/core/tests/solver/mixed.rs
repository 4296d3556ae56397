//! Pictures in three colours.

use hackenbush_core::{Reason, Solver};
use hackenbush_testkit::{Colours, Edge, Family, PlainSolver, edge_list_text, small_pictures};
use hackenbush_values::{Budget, Dyadic, Limit, Outcome, Player, Value};

use crate::support::{
    assert_agrees_with_the_rules, assert_states_only_truths, beside, position, sketch,
    stopped_after,
};

#[test]
fn small_mixed_pictures_agree_with_the_rules() {
    for edges in small_pictures(Colours::Mixed, 12, 1000) {
        assert_agrees_with_the_rules(&Solver::default(), &edges);
    }
}

#[test]
fn small_jungles_agree_with_the_rules() {
    for edges in small_pictures(Colours::Jungle, 12, 1000) {
        assert_agrees_with_the_rules(&Solver::default(), &edges);
    }
}

#[test]
fn tangled_jungles_agree_with_the_rules() {
    for (seed, family) in (0..).zip([Family::Grid, Family::Cubic, Family::Ladder].repeat(6)) {
        assert_agrees_with_the_rules(
            &Solver::default(),
            &family.picture(15, Colours::Jungle, seed),
        );
    }
}

/// No plain solver reaches this size. But the numbering of edges decides which options are valued,
/// threads decide the order of the search, and a small table what it remembers.
#[test]
fn a_large_jungle_has_one_value_however_it_is_searched() {
    for (seed, family) in (0..).zip([Family::Grid, Family::Cubic].repeat(2)) {
        let mut edges = family.picture(23, Colours::Jungle, seed);
        let value = Solver::default().value(&position(&edges)).unwrap();
        assert_eq!(Solver::default().outcome(&position(&edges)).unwrap(), value.outcome());
        edges.reverse();
        for threads in [1, 3, 8] {
            let crowded = Solver::new(Budget::new(1 << 20)).threads(threads.try_into().unwrap());
            let found = crowded.value(&position(&edges)).unwrap();
            assert_eq!(found, value, "{}", edge_list_text(&edges));
        }
    }
}

#[test]
fn tempting_shortcuts_that_are_false_are_not_taken() {
    let value = |text| Solver::default().value(&position(&sketch(text))).unwrap();
    let double_up = Value::number_up_star(Dyadic::ZERO, 2.into(), 0_u8.into());
    assert_eq!(value("01g 01g 11b"), double_up, "a green cycle under colour does not fuse");
    for trap in [
        "01g 01g 11b",
        "01g 12b 12b 22r 22r",     // A blue cycle does not fuse.
        "01g 12b 12b 23r",         // A cycle under a branch is no ordinal sum.
        "01g 12g 03g 33b 33r",     // A green cut that drops another edge may be the only win.
        "01b 01g 11r 02g",         // A cut moves red from the mountain into the jungle.
        "01g 12b 13r 14g 14g 05g", // A load that is worth zero.
    ] {
        assert_agrees_with_the_rules(&Solver::default(), &sketch(trap));
    }
}

#[test]
fn interrupted_solves_state_only_truths() {
    let (mut unfinished, mut bounded) = (0, 0);
    for (seed, family) in (0..).zip([Family::Grid, Family::Cubic, Family::Sparse].repeat(4)) {
        let colours = if seed % 4 == 0 { Colours::Mixed } else { Colours::Jungle };
        let edges = family.picture(15, colours, seed);
        let (picture, shown) = (position(&edges), edge_list_text(&edges));
        let whole = Solver::default().solve(&picture);
        let starved = [1 << 10, 1 << 13, 1 << 16].map(|bytes| Solver::new(Budget::new(bytes)));
        for solver in [0, 1, 2, 3, 5, 8, 21].map(stopped_after).into_iter().chain(starved) {
            let partial = solver.solve(&picture);
            unfinished += usize::from(partial.unsolved().is_some());
            bounded += usize::from(partial.bounds().is_some());
            assert_states_only_truths(&partial, &whole, &shown);
        }
    }
    assert!(unfinished >= 20 && bounded >= 20, "{unfinished} unfinished, {bounded} bounded");
}

#[test]
fn a_mountain_settles_the_winner_of_a_hopeless_jungle() {
    let edges = beside(&sketch("01b 02b"), &Family::Grid.picture(200, Colours::Jungle, 1));
    let solution = stopped_after(200).solve(&position(&edges));
    assert_eq!((solution.unsolved(), solution.value()), (Some(Limit::Interrupted.into()), None));
    assert_eq!(solution.outcome(), Some(Outcome::Blue));
    let open_to_blue = edges.iter().filter(|(_, colour)| *colour != b'r').count();
    assert_eq!(solution.winning_cuts(Player::Blue).unwrap().len(), open_to_blue);
    assert_eq!(solution.winning_cuts(Player::Red), Some(vec![]));
    assert_eq!(solution.bounds().unwrap().to_string(), "(2047/1024, 2049/1024)");
    let reason = Reason::MountainAndJungle { mountain: Some(2.into()), jungle: None };
    assert_eq!(solution.reason(), Some(&reason));
}

#[test]
fn the_winning_cuts_are_found_where_the_value_does_not_fit() {
    let edges = Family::Grid.picture(16, Colours::Jungle, 2);
    let solution = Solver::new(Budget::new(1 << 15)).solve(&position(&edges));
    assert_eq!((solution.unsolved(), solution.value()), (Some(Limit::Memory.into()), None));
    let plain = PlainSolver::solve(&edges);
    for player in Player::BOTH {
        let cuts: Vec<_> =
            solution.winning_cuts(player).unwrap().iter().map(|e| e.index()).collect();
        assert_eq!(cuts, plain.winning_cuts[player]);
    }
}

#[test]
fn a_huge_green_tree_with_a_blue_twig_is_easy() {
    let mut edges = Family::Tree.picture(100_000, Colours::Green, 1);
    edges.push(([1, 100_001], b'b'));
    let solution = stopped_after(5000).solve(&position(&beside(&edges, &sketch("01g"))));
    assert_eq!(solution.unsolved(), None);
    // A flower with a blue petal, beside a star: Blue wins, whoever starts.
    assert_eq!(solution.outcome(), Some(Outcome::Blue));
}

#[test]
fn a_huge_mountain_with_a_green_twig_is_easy() {
    let twigs = (1..=100_001).map(|top| ([0, top], if top % 2 == 1 { b'b' } else { b'r' }));
    let edges: Vec<Edge> = twigs.chain([([1, 100_002], b'g')]).collect();
    let solution = Solver::default().solve(&position(&edges));
    assert_eq!(solution.value(), Some(&Value::number_up_star(1.into(), 0.into(), 1_u8.into())));
    // Only the green twig and the edge under it win: any other blue cut leaves a star.
    let cuts: Vec<_> =
        solution.winning_cuts(Player::Blue).unwrap().iter().map(|e| e.index()).collect();
    assert_eq!(cuts, [0, 100_001]);
}

#[test]
fn a_long_cycle_needs_no_deep_stack() {
    let mut edges = Family::Arch.picture(20_000, Colours::Green, 0);
    edges.extend(sketch("11b 22r"));
    let solve = move || stopped_after(300).solve(&position(&edges)).unsolved();
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap();
    assert!(thread.join().unwrap().is_some());
}

#[test]
fn the_winning_cuts_of_a_large_mountain_match_the_values_that_they_leave() {
    for seed in 0..12 {
        let mut edges = Family::Tree.picture(300, Colours::BlueRed, seed);
        edges.extend([([0, 301], b'g'), ([7, 302], b'g')]);
        let (picture, solver) = (position(&edges), Solver::default());
        let (solution, moves) = (solver.solve(&picture), solver.moves(&picture));
        for (player, closed) in [(Player::Blue, b'r'), (Player::Red, b'b')] {
            let wins = moves.iter().filter_map(|(edge, value)| {
                let wins = value.unwrap().outcome().winner(!player) == player;
                (wins && edges[edge.index()].1 != closed).then_some(edge)
            });
            assert_eq!(solution.winning_cuts(player), Some(wins.collect()), "seed {seed}");
        }
    }
}
