//! Edges that stand for stalks: against their expansions, and against the cuts that they name.

use hackenbush_core::{
    Colour, Cut, EdgeId, EdgeList, Heights, Palette, Position, Solution, Solver, Stalk,
};
use hackenbush_testkit::{Colours, Edge, PlainSolver, small_pictures};
use hackenbush_values::{Limit, Ordinal, Outcome, Player, Refusal};

use crate::support::{colour, sketch};

const PALETTES: [(Colours, &[u8]); 3] =
    [(Colours::Green, b"g"), (Colours::BlueRed, b"br"), (Colours::Mixed, b"brg")];

/// A small seeded generator.
pub fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
    move |sides| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % sides
    }
}

pub fn word(letters: &str) -> Stalk {
    letters.bytes().map(colour).collect()
}

pub fn repeated(letters: &str, times: impl Into<Ordinal>) -> Stalk {
    word(letters).repeat(&times.into()).unwrap()
}

pub fn joined(words: &[Stalk]) -> Stalk {
    let mut whole = Stalk::default();
    words.iter().for_each(|word| whole.append(word));
    whole
}

pub fn try_position(edges: &[Edge], stalks: &[(usize, Stalk)]) -> Option<Position> {
    let edges: EdgeList = edges.iter().map(|&(ends, letter)| (ends, colour(letter))).collect();
    let stalks = stalks.iter().map(|(edge, word)| (EdgeId::from_index(*edge), word.clone()));
    Position::with_stalks(edges, stalks.collect::<Vec<_>>()).ok()
}

pub fn position(edges: &str, stalks: &[(usize, Stalk)]) -> Position {
    try_position(&sketch(edges), stalks).unwrap()
}

/// The ordinary edges that the words stand for, and the cut that each of them is.
pub fn spelled_out(edges: &[Edge], stalks: &[(usize, Stalk)]) -> (Vec<Edge>, Vec<Cut>) {
    let (mut spelled, mut cuts, mut joint) = (Vec::new(), Vec::new(), 40);
    for (index, &([mut from, end], letter)) in edges.iter().enumerate() {
        let id = EdgeId::from_index(index);
        let Some((_, word)) = stalks.iter().find(|(edge, _)| *edge == index) else {
            spelled.push(([from, end], letter));
            cuts.push(id.into());
            continue;
        };
        for (height, letter) in (0_u64..).zip(word.letters()) {
            joint += 1;
            let to = if Ordinal::from(height + 1) == *word.len() { end } else { joint };
            spelled.push(([from, to], char::from(letter).to_ascii_lowercase() as u8));
            cuts.push(Cut::at(id, height.into()));
            from = to;
        }
    }
    (spelled, cuts)
}

/// Whether the solution says that this legal cut wins.
pub fn claims(solution: &Solution, player: Player, cut: &Cut) -> bool {
    let listed = solution.cuts_known_to_win(player).contains(&cut.edge);
    let Some(height) = &cut.height else { return listed };
    let mut heights = solution.winning_heights(player, cut.edge).peekable();
    assert_eq!(listed, heights.peek().is_some(), "a listed stalk has heights");
    heights.any(|heights| match heights {
        Heights::Range { from, below } => (from..below).contains(&height),
        _ => heights.lowest() == height,
    })
}

#[test]
fn a_word_plays_as_its_letters() {
    let (solver, mut roll) = (Solver::default(), dice(1));
    for (colours, letters) in PALETTES {
        for edges in small_pictures(colours, 6, 700) {
            let mut stalks: Vec<(usize, Stalk)> = Vec::new();
            for edge in 0..edges.len() {
                if stalks.len() < 3 && roll(3) == 0 {
                    let word =
                        (0..=roll(3)).map(|_| colour(letters[roll(letters.len())])).collect();
                    stalks.push((edge, word));
                }
            }
            let (position, shown) = (try_position(&edges, &stalks).unwrap(), (&edges, &stalks));
            let (spelled, cuts) = spelled_out(&edges, &stalks);
            let (plain, solution) = (PlainSolver::solve(&spelled), solver.solve(&position));
            assert_eq!(
                (solution.unsolved(), solution.value()),
                (None, Some(&plain.value)),
                "{shown:?}"
            );
            assert_eq!(solver.value(&position).unwrap(), plain.value, "{shown:?}");
            assert_eq!(solver.outcome(&position).unwrap(), plain.value.outcome(), "{shown:?}");

            let mut ordinary = Vec::new();
            for (index, left) in &plain.after_cuts {
                let (cut, letter) = (&cuts[*index], colour(spelled[*index].1));
                for player in Player::BOTH.into_iter().filter(|&player| letter.is_open_to(player)) {
                    assert!(solution.winning_cuts(player).is_some(), "{shown:?}");
                    let wins = plain.winning_cuts[player].contains(index);
                    assert_eq!(claims(&solution, player, cut), wins, "{player} {cut} {shown:?}");
                }
                ordinary.extend(cut.height.is_none().then(|| (cut.edge, Some(left.clone()))));
            }
            assert_eq!(solver.moves(&position).iter().collect::<Vec<_>>(), ordinary, "{shown:?}");

            // After a cut, a stretch no longer starts at height 0.
            let Some((index, left)) = plain.after_cuts.get(roll(6)) else { continue };
            let after = position.play(&cuts[*index]).unwrap();
            assert_eq!(solver.value(&after).as_ref().unwrap(), left, "{shown:?}");
            assert_claims_hold(&solver, &after);
        }
    }
}

/// Tries the named cuts and others near the reference games, and holds each against a fresh solve.
pub fn assert_claims_hold(solver: &Solver, position: &Position) {
    let solution = solver.solve(position);
    let omega = Ordinal::omega();
    let landmarks = [Ordinal::ZERO, omega.clone(), &omega + &omega, 999_999_998.into()];
    for player in Player::BOTH {
        let decided = [solution.cuts_known_to_win(player), solution.cuts_known_to_lose(player)];
        for edge in decided.concat() {
            let named = solution.winning_heights(player, edge).map(Heights::lowest);
            let near = |base| (0..5_u64).map(move |step| Some(base + &step.into()));
            for height in named.chain(&landmarks).flat_map(near).chain([None]) {
                let cut = Cut { edge, height };
                if position.colour_at(&cut).is_ok_and(|colour| colour.is_open_to(player))
                    && let Ok(outcome) = solver.outcome(&position.play(&cut).unwrap())
                {
                    let wins = outcome.winner(!player) == player;
                    // An unfinished solution may name only some of a stalk's winning heights.
                    let is_partial = solution.unsolved().is_some_and(|it| it.refusal().is_some())
                        && solution.winning_heights(player, edge).count() == 1
                        && position.palette() == Palette::Mixed;
                    let claimed = claims(&solution, player, &cut);
                    assert!(claimed == wins || wins && is_partial, "{player} {cut} {position:?}");
                }
            }
        }
        if let (Some(outcome), None) = (solution.outcome(), solution.unsolved()) {
            let cut = solution.winning_cut(player);
            assert_eq!(cut.is_some(), outcome.winner(player) == player, "{position:?}");
            assert!(cut.is_none_or(|cut| position.colour_at(&cut).unwrap().is_open_to(player)));
        }
    }
}

#[test]
fn in_infinite_pictures_just_the_named_cuts_leave_a_lost_position() {
    let (solver, mut roll, mut solved) = (Solver::default(), dice(2), 0);
    for (colours, letters) in PALETTES {
        for edges in small_pictures(colours, 6, 400) {
            let mut stalks: Vec<(usize, Stalk)> = Vec::new();
            for edge in 0..edges.len() {
                let mut stalk = Stalk::default();
                for _ in 0..roll(3) {
                    let body: String =
                        (0..=roll(2)).map(|_| letters[roll(letters.len())] as char).collect();
                    let huge = if letters == b"g" { 1_000_000_000 } else { 3 };
                    let times = [1.into(), huge.into(), Ordinal::omega()][roll(3)].clone();
                    stalk.append(&repeated(&body, times));
                }
                stalks.push((edge, stalk));
                if try_position(&edges, &stalks).is_none() {
                    stalks.pop();
                }
            }
            let position = try_position(&edges, &stalks).unwrap();
            solved += usize::from(solver.value(&position).is_ok_and(|value| !value.is_short()));
            assert_claims_hold(&solver, &position);
        }
    }
    assert!(solved > 100, "only {solved} pictures had infinite values");
}

#[test]
fn a_cycle_too_long_to_spell_out_still_fuses() {
    let arch = position("01g 01g", &[(0, repeated("g", 1_000_000_000))]);
    let solution = Solver::default().solve(&arch);
    assert_eq!(solution.value().unwrap().to_string(), "*");
    assert_eq!(
        (solution.unsolved(), solution.winning_cuts(Player::Blue)),
        (Some(Limit::Size.into()), None)
    );
}

#[test]
fn a_huge_load_on_a_blue_red_cycle_is_never_spelled_out() {
    let picture = position("01b 01r 12b", &[(2, repeated("b", 1_000_000_000))]);
    let solution = Solver::default().solve(&picture);
    // Each colour holds up all its own edges, so the value is their difference.
    assert_eq!(solution.value().unwrap().to_string(), "1000000000");
    assert_eq!(solution.unsolved(), None);
    assert_claims_hold(&Solver::default(), &picture);
    assert!(solution.winning_cut(Player::Blue).is_some());
}

#[test]
fn the_signs_name_the_winner_of_a_value_with_too_many_digits() {
    let tiny = joined(&[word("b"), repeated("r", 1_000_000_000_000)]);
    for (edges, outcome) in [("01b", Outcome::Blue), ("01b 02r 23b 34b", Outcome::Red)] {
        let picture = position(edges, &[(0, tiny.clone())]);
        let solution = Solver::default().solve(&picture);
        assert_eq!(
            (solution.unsolved(), solution.outcome()),
            (Some(Limit::Size.into()), Some(outcome))
        );
        assert_eq!(Solver::default().outcome(&picture).unwrap(), outcome);
    }
}

#[test]
fn an_infinitesimal_mountain_outweighs_any_jungle() {
    let sliver = joined(&[word("r"), repeated("b", Ordinal::omega())]);
    let solution = Solver::default().solve(&position("01r 02g 23b 24b", &[(0, sliver.clone())]));
    assert_eq!((solution.unsolved(), solution.outcome()), (None, Some(Outcome::Red)));

    let wild = position("01r 02g 23b", &[(0, sliver), (2, repeated("b", Ordinal::omega()))]);
    let solution = Solver::default().solve(&wild);
    assert_eq!(
        (solution.unsolved(), solution.why_no_value()),
        (None, Some(Refusal::InfiniteJungle))
    );
    assert_eq!((solution.value(), solution.outcome()), (None, Some(Outcome::Red)));
    assert_eq!(wild.colour_at(&solution.winning_cut(Player::Red).unwrap()), Ok(Colour::Green));
}

#[test]
fn a_heap_of_any_size_stands_beside_a_finite_jungle() {
    let solver = Solver::default();
    let beside_up_star = position("01g 12b 03g", &[(2, repeated("g", Ordinal::omega()))]);
    assert_eq!(solver.value(&beside_up_star).unwrap().to_string(), "^+*(omega+1)");

    // Heaps on either side of the jungle's size, against their expansions.
    for (seed, mut edges) in small_pictures(Colours::Mixed, 4, 300).enumerate() {
        edges.iter_mut().filter(|edge| edge.0.contains(&0)).for_each(|edge| edge.1 = b'g');
        let first = edges.len();
        edges.extend([([0, 20], b'g'), ([21, 0], b'g'), ([21, 22], b'g')]);
        let heights = [1 + seed % 9, 1 + seed / 9 % 4].map(|height| repeated("g", height as u64));
        let stalks: Vec<_> = (first..).zip(heights).collect();
        let (spelled, cuts) = spelled_out(&edges, &stalks);
        let plain = PlainSolver::solve(&spelled);
        let solution = solver.solve(&try_position(&edges, &stalks).unwrap());
        assert_eq!(
            (solution.unsolved(), solution.value()),
            (None, Some(&plain.value)),
            "{spelled:?}"
        );
        for player in Player::BOTH {
            let open = |&index: &usize| colour(spelled[index].1).is_open_to(player);
            let legal = plain.after_cuts.iter().map(|(index, _)| *index).filter(open);
            let claimed: Vec<_> =
                legal.filter(|&at| claims(&solution, player, &cuts[at])).collect();
            assert_eq!(claimed, plain.winning_cuts[player], "{spelled:?}");
        }
    }
}
