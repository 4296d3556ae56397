//! Blue-red pictures: every shortcut and the search, against the rules and against each other.

use std::ops::Bound::{Excluded, Included};
use std::ops::RangeBounds;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hackenbush_core::{EdgeId, Progress, Solver};
use hackenbush_testkit::{Colours, Edge, Family, small_pictures};
use hackenbush_values::{Budget, Dyadic, IBig, Limit, Player};

use crate::support::{assert_agrees_with_the_rules, position, sketch};

fn value(edges: &[Edge]) -> Dyadic {
    Solver::default().value(&position(edges)).unwrap().as_number().unwrap().clone()
}

fn stalk(foot: u32, first_vertex: u32, colours: impl IntoIterator<Item = u8>) -> Vec<Edge> {
    let below = |top| if top == first_vertex { foot } else { top - 1 };
    (first_vertex..).zip(colours).map(|(top, colour)| ([below(top), top], colour)).collect()
}

/// The value is the simplest number between the best cuts, and the winning cuts are those that
/// leave a win. The cuts' values come from solving each smaller picture afresh.
fn assert_fits_its_options(edges: &[Edge]) {
    let (solver, whole) = (Solver::default(), position(edges));
    let (solution, moves) = (solver.solve(&whole), solver.moves(&whole));
    let mut options: Vec<(EdgeId, Dyadic)> = Vec::new();
    for (edge, after) in moves.iter() {
        let afresh = solver.value(&whole.cut(edge).unwrap()).unwrap();
        assert_eq!(after.as_ref(), Some(&afresh), "cut {edge} of {edges:?}");
        options.push((edge, afresh.as_number().unwrap().clone()));
    }
    let of = |colour| options.iter().filter(move |(edge, _)| edges[edge.index()].1 == colour);
    let (low, high) = (of(b'b').map(|(_, x)| x).max(), of(b'r').map(|(_, x)| x).min());
    assert_eq!(solution.value(), Some(&Dyadic::simplest_between(low, high).into()), "{edges:?}");
    let blue = of(b'b').filter(|(_, x)| x.sign().is_ge()).map(|&(edge, _)| edge).collect();
    let red = of(b'r').filter(|(_, x)| x.sign().is_le()).map(|&(edge, _)| edge).collect();
    assert_eq!(Player::BOTH.map(|player| solution.winning_cuts(player)), [Some(blue), Some(red)]);
}

/// Adds a stalk on the ground that takes the value to just beside zero, where few cuts win.
fn balanced(mut edges: Vec<Edge>) -> Vec<Edge> {
    let (goal, mut colours) = (-value(&edges), Vec::new());
    let (mut low, mut high) = (None, None);
    loop {
        let here = Dyadic::simplest_between(low.as_ref(), high.as_ref());
        if here == goal {
            break;
        }
        colours.push(if here < goal { b'b' } else { b'r' });
        *(if here < goal { &mut low } else { &mut high }) = Some(here.clone());
    }
    colours.truncate(colours.len() * 3 / 4);
    let fresh = edges.len() as u32 + 1;
    edges.extend(stalk(0, fresh, colours));
    edges
}

#[test]
fn small_pictures_agree_with_the_rules() {
    for edges in small_pictures(Colours::BlueRed, 12, 3000) {
        assert_agrees_with_the_rules(&Solver::default(), &edges);
    }
}

#[test]
fn pictures_that_break_tempting_shortcuts_agree_with_the_rules() {
    let traps = ["01b 01b 11r 11r", "01b 01b 11r", "02r 03r 12b 13b"];
    for trap in traps.into_iter().chain(["01b 01b 12b 02r 11r 11r 14r 23b 23b"]) {
        assert_agrees_with_the_rules(&Solver::default(), &sketch(trap));
    }
    assert_eq!(value(&sketch(traps[0])).to_string(), "1/2");
}

#[test]
fn larger_pictures_fit_their_options() {
    use Family::*;
    let sizes = [(Tree, 200), (Vine, 300), (Stalk, 200), (Arch, 150), (Cactus, 70), (Necklace, 40)];
    for (family, size) in sizes.into_iter().chain([(Sparse, 26), (Grid, 22), (Cubic, 22)]) {
        for seed in 0..4 {
            assert_fits_its_options(&balanced(family.picture(size, Colours::BlueRed, seed)));
        }
    }
}

#[test]
fn cuts_in_trees_with_long_runs_of_one_colour_fit_their_options() {
    for (family, seed) in [Family::Stalk, Family::Vine, Family::Tree].into_iter().cycle().zip(0..90)
    {
        let mut edges = family.picture(60, Colours::BlueRed, seed);
        for run in edges.chunks_mut(1 + seed as usize % 7) {
            let colour = run[0].1;
            run.iter_mut().for_each(|edge| edge.1 = colour);
        }
        assert_fits_its_options(&edges);
    }
}

#[test]
fn loads_too_long_for_machine_words_are_searched_exactly() {
    for (seed, length) in [(1, 45), (2, 60), (3, 105), (4, 130)] {
        let mut edges = Family::Grid.picture(7, Colours::BlueRed, seed);
        let load = Family::Stalk.picture(length, Colours::BlueRed, seed);
        edges.extend(stalk(3, 10, load.iter().map(|&(_, colour)| colour)));
        assert_fits_its_options(&edges);
    }
}

#[test]
fn blocks_of_more_edges_than_a_machine_word_are_searched_exactly() {
    for size in [66, 260] {
        let mut edges = Family::Arch.picture(size, Colours::BlueRed, 1);
        edges.push(([size / 2, size], b'r'));
        assert_fits_its_options(&edges);
    }
}

#[test]
fn a_blue_edge_under_many_red_ones_is_a_power_of_a_half() {
    for reds in [30, 31, 32, 33, 63, 64, 65, 128, 1100, 200_000] {
        let edges = stalk(0, 1, [b'b'].into_iter().chain(vec![b'r'; reds]));
        assert_eq!(value(&edges), Dyadic::new(IBig::ONE, reds));
    }
}

#[test]
fn deep_trees_agree_with_the_tree_rule_on_plain_fractions() {
    for family in [Family::Vine, Family::Stalk, Family::Tree] {
        let edges = family.picture(3000, Colours::BlueRed, 5);
        let mut loads = vec![Dyadic::ZERO; edges.len() + 1];
        for &([below, top], colour) in edges.iter().rev() {
            let signed = |x: Dyadic| if colour == b'b' { x } else { -x };
            let load = signed(loads[top as usize].clone());
            let n = (1..).find(|&n| &load + Dyadic::from(n) > Dyadic::from(1)).unwrap();
            loads[below as usize] += signed((load + Dyadic::from(n)).times_power_of_two(1 - n));
        }
        assert_eq!(value(&edges), loads[0]);
    }
}

#[test]
fn huge_easy_pictures_get_their_winning_cuts() {
    let parallel: Vec<Edge> = (0..100_000).map(|n| ([0, 1], b"bbr"[n % 3])).collect();
    let drawn = [Family::Stalk, Family::Vine, Family::Arch]
        .map(|f| f.picture(100_000, Colours::BlueRed, 1));
    for edges in drawn.into_iter().chain([parallel]) {
        let (solver, whole) = (Solver::default(), position(&edges));
        let solution = solver.solve(&whole);
        let winner = solution.outcome().unwrap().winner(Player::Blue);
        let cut = *solution.winning_cuts(winner).unwrap().last().unwrap();
        assert_eq!(solver.outcome(&whole.cut(cut).unwrap()).unwrap().winner(!winner), winner);
    }
}

#[test]
fn an_interrupted_search_states_only_truths() {
    let mut interrupted = 0;
    for (family, seed) in [Family::Grid, Family::Sparse, Family::Cactus].into_iter().zip(1..) {
        let edges =
            family.picture(if family == Family::Cactus { 90 } else { 26 }, Colours::BlueRed, seed);
        let whole = position(&edges);
        let truth = Solver::default().solve(&whole);
        for patience in (0..40).map(|step| step * step / 2) {
            let checks = AtomicU64::new(0);
            let watch = move || (checks.fetch_add(1, Relaxed) >= patience).then_some(Limit::Time);
            let partial = Solver::new(Budget::new(1 << 26).watched_by(watch)).solve(&whole);
            assert!(partial.value().is_none_or(|value| Some(value) == truth.value()));
            assert!(partial.outcome().is_none_or(|outcome| Some(outcome) == truth.outcome()));
            if let Some(bounds) = partial.bounds() {
                let range = (bounds.low.as_ref(), bounds.high.as_ref());
                assert!(range.contains(truth.value().unwrap().as_number().unwrap()), "{bounds}");
                interrupted += 1;
            }
            assert!(partial.value().is_some() || partial.bounds().is_some());
            for player in Player::BOTH {
                let winning = truth.winning_cuts(player).unwrap();
                assert!(partial.cuts_known_to_win(player).iter().all(|cut| winning.contains(cut)));
                assert!(
                    !partial.cuts_known_to_lose(player).iter().any(|cut| winning.contains(cut))
                );
            }
        }
    }
    assert!(interrupted > 10);
}

#[test]
fn a_full_table_slows_the_search_but_does_not_end_it() {
    let whole = position(&Family::Grid.picture(24, Colours::BlueRed, 2));
    let cramped = Solver::new(Budget::new(20_000)).value(&whole).unwrap();
    assert_eq!(cramped, Solver::default().value(&whole).unwrap());
}

#[test]
fn any_number_of_threads_gives_the_same_answer() {
    for (family, size) in [(Family::Grid, 30), (Family::Cubic, 30), (Family::Sparse, 38)] {
        let whole = position(&family.picture(size, Colours::BlueRed, 3));
        let answer = |threads: usize| {
            let progress = Progress::default();
            let solver = Solver::default().threads(threads.try_into().unwrap());
            let solution = solver.progress(progress.clone()).solve(&whole);
            let cuts = Player::BOTH.map(|player| solution.winning_cuts(player).unwrap());
            ((solution.value().cloned().unwrap(), cuts), progress.positions())
        };
        let (alone, positions) = answer(1);
        assert!(positions > 5_000, "{family:?} is too easy to start threads: {positions}");
        assert_eq!([answer(2).0, answer(5).0], [alone.clone(), alone]);
    }
}

#[test]
fn bounds_on_a_hopeless_picture_narrow_with_time() {
    let whole = position(&Family::Grid.picture(100, Colours::BlueRed, 1));
    let width = |positions| {
        let progress = Progress::default();
        let seen = progress.clone();
        let watch = move || (seen.positions() >= positions).then_some(Limit::Time);
        let solver = Solver::new(Budget::new(1 << 26).watched_by(watch)).progress(progress);
        let bounds = solver.solve(&whole).bounds().cloned().unwrap();
        let [Included(low) | Excluded(low), Included(high) | Excluded(high)] =
            [bounds.low, bounds.high]
        else {
            panic!("counting always gives two ends");
        };
        high - low
    };
    assert!(width(40_000) < width(0));
}
