//! Laws that need no plain solver, on pictures too large for one.

use hackenbush_core::{Goal, Position, Rules, Solution, Solver};
use hackenbush_testkit::{Colours, Edge, Family, edge_list_text};
use hackenbush_values::{Budget, Outcome, Player, Value};

use crate::support::{assert_states_only_truths, beside, position, sketch, stopped_after};

/// Pictures whose searches take a few milliseconds, with their rules.
fn pictures() -> impl Iterator<Item = (Vec<Edge>, Rules)> {
    let kinds = [
        (Family::Grid, 26, Colours::BlueRed, Rules::Normal),
        (Family::Ladder, 30, Colours::BlueRed, Rules::Normal),
        (Family::Sparse, 34, Colours::BlueRed, Rules::Normal),
        (Family::Sparse, 30, Colours::Mixed, Rules::Normal),
        (Family::Cubic, 19, Colours::Jungle, Rules::Normal),
        (Family::Necklace, 26, Colours::Green, Rules::Misere),
        (Family::Cactus, 24, Colours::BlueRed, Rules::Childish),
    ];
    let seeded = |(family, size, colours, rules): (Family, _, _, _)| {
        (0..5).map(move |seed| (family.picture(size, colours, seed), rules))
    };
    kinds.into_iter().flat_map(seeded)
}

/// The same picture, with its vertices renumbered and its edges in reverse.
fn relabelled(edges: &[Edge]) -> Vec<Edge> {
    edges.iter().rev().map(|&([u, v], colour)| ([v, u].map(|end| end * 37 % 211), colour)).collect()
}

fn negative(edges: &[Edge]) -> Vec<Edge> {
    let swapped = |colour| if colour == b'g' { colour } else { b'b' ^ b'r' ^ colour };
    edges.iter().map(|&(ends, colour)| (ends, swapped(colour))).collect()
}

/// `crown`, standing on vertex `top` of `base`.
fn on_vertex(base: &[Edge], top: u32, crown: &[Edge]) -> Vec<Edge> {
    let mut edges = beside(base, crown);
    let ends = edges[base.len()..].iter_mut().flat_map(|(ends, _)| ends);
    ends.filter(|end| **end == 0).for_each(|end| *end = top);
    edges
}

fn cuts(solution: &Solution, player: Player) -> Vec<usize> {
    solution.winning_cuts(player).unwrap().iter().map(|edge| edge.index()).collect()
}

/// Holds the verdicts and the values of the cuts to those of what each cut leaves, solved afresh.
fn assert_cuts_agree(position: &Position, shown: &str) {
    let solver = Solver::default();
    let (solution, moves) = (solver.solve(position), solver.moves(position));
    assert_eq!((solution.unsolved(), moves.unsolved()), (None, None), "{shown}");
    for ((edge, value), (_, outcome)) in moves.iter().zip(moves.outcomes()) {
        let left = position.cut(edge).unwrap();
        assert_eq!(
            (value, outcome),
            (solver.value(&left).ok(), solver.outcome(&left).ok()),
            "{shown}"
        );
        for player in Player::BOTH.into_iter().filter(|&p| position.legal_edges(p).contains(&edge))
        {
            let wins = outcome.unwrap().winner(!player) == player;
            assert_eq!(
                cuts(&solution, player).contains(&edge.index()),
                wins,
                "{edge:?} in\n{shown}"
            );
        }
    }
    for player in Player::BOTH {
        let one = solver.find(position, Goal::WinningCut(player)).winning_cut(player);
        let (all, wins) =
            (cuts(&solution, player), solution.outcome().unwrap().winner(player) == player);
        assert_eq!((one.is_some(), !all.is_empty()), (wins, wins), "{shown}");
        assert!(one.is_none_or(|cut| all.contains(&cut.edge.index())), "{shown}");
    }
}

#[test]
fn labels_colours_and_threads_change_nothing() {
    let two_threads = Solver::default().threads(2.try_into().unwrap());
    for (edges, rules) in pictures() {
        let solve = |solver: &Solver, edges: &[Edge]| solver.solve(&position(edges).under(rules));
        let (whole, shown) = (solve(&Solver::default(), &edges), edge_list_text(&edges));
        let renamed = solve(&two_threads, &relabelled(&edges));
        let swapped = solve(&Solver::default(), &negative(&edges));
        assert_eq!(
            (renamed.value(), renamed.outcome()),
            (whole.value(), whole.outcome()),
            "{shown}"
        );
        assert_eq!(swapped.value().map(|value| -value).as_ref(), whole.value(), "{shown}");
        for player in Player::BOTH {
            let reversed =
                cuts(&renamed, player).into_iter().rev().map(|edge| edges.len() - 1 - edge);
            assert_eq!(Vec::from_iter(reversed), cuts(&whole, player), "{shown}");
            assert_eq!(cuts(&swapped, !player), cuts(&whole, player), "{shown}");
        }
    }
}

#[test]
fn an_unfinished_run_agrees_with_a_finished_one() {
    let mut unfinished = 0;
    for (edges, rules) in pictures().filter(|(_, rules)| rules.has_values()) {
        let position = position(&edges).under(rules);
        let whole = Solver::default().solve(&position);
        for checks in [3, 20, 150] {
            let partial = stopped_after(checks).solve(&position);
            assert_states_only_truths(&partial, &whole, &edge_list_text(&edges));
            unfinished += usize::from(partial.unsolved().is_some());
        }
    }
    assert!(unfinished > 30);
}

#[test]
fn the_cuts_in_above_beside_and_under_a_hard_block_are_those_of_the_rules() {
    for seed in 0..10 {
        let small = |size, colours| Family::Vine.picture(size, colours, seed + u64::from(size));
        let block = Family::Ladder.picture(24, Colours::BlueRed, seed);
        let loaded = on_vertex(&block, 1 + seed as u32, &small(3, Colours::BlueRed));
        let mut edges = on_vertex(&small(4, Colours::BlueRed), seed as u32 % 4, &loaded);
        if seed % 2 == 1 {
            // With a level mountain, or one that a cut levels, the jungle decides.
            let height = Solver::default().value(&position(&edges)).unwrap();
            let level = (-&height).as_surreal().unwrap().signs(&Budget::unlimited()).unwrap();
            let letter = |player| if player == Player::Blue { b'b' } else { b'r' };
            let letters = level.letters().map(letter).chain((seed % 4 == 1).then_some(b'b'));
            let stalk: Vec<_> =
                (0..).zip(letters).map(|(foot, colour)| ([foot, foot + 1], colour)).collect();
            edges = on_vertex(&beside(&edges, &stalk), 6, &sketch("01g 12b 13g"));
        }
        assert_cuts_agree(&position(&edges), &edge_list_text(&edges));
    }
}

#[test]
fn copies_and_negatives_on_any_vertex_have_the_cuts_of_the_rules() {
    for seed in 0..24 {
        let colours = [Colours::BlueRed, Colours::Mixed, Colours::Jungle][seed as usize % 3];
        let part = [Family::Cubic, Family::Necklace][seed as usize / 12].picture(6, colours, seed);
        let mut edges = Family::Arch.picture(4, colours, seed + 1);
        let (one, other) = (seed as u32 % 4, seed as u32 / 4 % 4);
        for (top, crown) in [
            (one, part.clone()),
            (one, negative(&relabelled(&part))),
            (other, part.clone()),
            (other, relabelled(&part)),
        ] {
            edges = on_vertex(&edges, top, &crown);
        }
        assert_cuts_agree(&position(&edges), &edge_list_text(&edges));
    }
}

#[test]
fn values_add() {
    let (solver, all) = (Solver::default(), Vec::from_iter(pictures()));
    for pair in all.chunks_exact(2).filter(|pair| pair[0].1 == pair[1].1 && pair[0].1.has_values())
    {
        let value = |edges: &[Edge]| solver.value(&position(edges).under(pair[0].1)).unwrap();
        let sum = value(&pair[0].0).checked_add(&value(&pair[1].0), solver.budget()).unwrap();
        assert_eq!(value(&beside(&pair[0].0, &pair[1].0)), sum, "{pair:?}");
    }
}

#[test]
fn a_picture_far_out_of_reach_cancels_its_negative_on_any_vertex() {
    let families = [Family::Grid, Family::Cubic, Family::Tree, Family::Tangle, Family::Cactus];
    for (family, colours) in
        families.into_iter().flat_map(|f| [(f, Colours::BlueRed), (f, Colours::Jungle)])
    {
        let edges = family.picture(150, colours, 1);
        let difference = beside(&edges, &negative(&relabelled(&edges)));
        assert_eq!(
            stopped_after(500).solve(&position(&difference)).winning_cuts(Player::Blue),
            Some(Vec::new())
        );
        let on_trunk = position(&on_vertex(&sketch("01b"), 1, &difference));
        assert_eq!(stopped_after(500).value(&on_trunk).unwrap(), Value::from(1));
    }
}

#[test]
fn an_even_garden_has_a_winner_whom_swapping_the_colours_swaps() {
    let flower = |index: u32| {
        let (height, petals) = (1 + index * index % 7 % 3, 1 + index * index % 11 % 5);
        let petal = ([height; 2], [b'b', b'r'][index as usize % 2]);
        let stem = (0..height).map(|foot| ([foot, foot + 1], b'g'));
        Vec::from_iter(stem.chain(std::iter::repeat_n(petal, petals as usize)))
    };
    let garden = (0..200).fold(Vec::new(), |garden, index| beside(&garden, &flower(index)));
    let winner = |edges: &[Edge]| stopped_after(100_000).outcome(&position(edges)).unwrap();
    let swapped = match winner(&garden) {
        Outcome::Blue => Outcome::Red,
        Outcome::Red => Outcome::Blue,
        same => same,
    };
    assert_eq!(winner(&negative(&garden)), swapped);
}

#[test]
fn a_hard_value_does_not_starve_the_cuts() {
    let mut judged = 0;
    for seed in 0..4 {
        let solution =
            stopped_after(1500).solve(&position(&Family::Grid.picture(70, Colours::BlueRed, seed)));
        let winner = solution
            .outcome()
            .filter(|_| solution.value().is_none())
            .map(|it| it.winner(Player::Blue));
        judged += usize::from(winner.is_some_and(|winner| solution.winning_cuts(winner).is_some()));
    }
    assert!(judged > 0);
}
