//! Infinitely many twigs at a vertex, against play on the finite graph of their positions.

use std::collections::{BTreeSet, HashMap};

use hackenbush_core::{Colour, Cut, EdgeId, LoopyValue, Position, Rules, Solver, Stalk};
use hackenbush_testkit::{Colours, Edge, small_pictures};
use hackenbush_values::{Ordinal, Outcome, Player, Refusal};

use crate::long::{claims, dice, position, repeated, try_position};
use crate::support::{beside, colour, sketch};

/// The rules alone. A capital letter marks an edge as twigs, which a cut leaves standing.
struct Plain<'a> {
    edges: &'a [Edge],
    /// By the edges that stand: the winner if Blue starts, and if Red does.
    known: HashMap<u32, [Option<Player>; 2]>,
}

impl Plain<'_> {
    fn winners(edges: &[Edge]) -> [Option<Player>; 2] {
        Plain { edges, known: HashMap::new() }.solve((1 << edges.len()) - 1)
    }

    fn standing(&self, kept: u32) -> u32 {
        let (mut held, mut standing) = (BTreeSet::from([0]), 0);
        for (edge, (ends, _)) in self.edges.iter().flat_map(|_| self.edges.iter().enumerate()) {
            if kept >> edge & 1 == 1 && ends.iter().any(|end| held.contains(end)) {
                held.extend(ends);
                standing |= 1 << edge;
            }
        }
        standing
    }

    fn solve(&mut self, kept: u32) -> [Option<Player>; 2] {
        let kept = self.standing(kept);
        if let Some(&winners) = self.known.get(&kept) {
            return winners;
        }
        // A pass leads to the same picture, so both verdicts start as draws and grow together.
        let mut winners = [None; 2];
        for mover in Player::BOTH.repeat(2) {
            let mut results = Vec::new();
            for (edge, &(_, letter)) in self.edges.iter().enumerate() {
                if kept >> edge & 1 == 1 && colour(letter.to_ascii_lowercase()).is_open_to(mover) {
                    let is_pass = letter.is_ascii_uppercase();
                    let after = if is_pass { winners } else { self.solve(kept ^ 1 << edge) };
                    results.push(after[!mover as usize]);
                }
            }
            winners[mover as usize] = match results.contains(&Some(mover)) {
                true => Some(mover),
                false => (!results.contains(&None)).then_some(!mover),
            };
        }
        *self.known.entry(kept).or_insert(winners)
    }
}

fn with_twigs(edges: &[Edge]) -> Position {
    let twigs = edges.iter().enumerate().filter(|(_, edge)| edge.1.is_ascii_uppercase());
    let twigs = twigs.map(|(at, edge)| (at, Stalk::twigs(colour(edge.1.to_ascii_lowercase()))));
    try_position(edges, &Vec::from_iter(twigs)).unwrap()
}

/// Seeded pictures with twigs, most of them on a trunk of the other colour.
fn pictures(count: u64) -> impl Iterator<Item = Vec<Edge>> {
    let mut roll = dice(6);
    let bases =
        small_pictures(Colours::Mixed, 4, count).zip(small_pictures(Colours::BlueRed, 4, count));
    let pictures = bases.flat_map(|(one, other)| [one, other]).map(move |mut edges| {
        for top in (10..).step_by(2).take(1 + roll(3)) {
            let ends = edges.iter().filter(|edge| edge.1.is_ascii_lowercase()).map(|it| it.0[1]);
            let ends: Vec<_> = ends.chain([0]).collect();
            let foot = ends[roll(ends.len())];
            match roll(5) {
                0 => edges.push(([foot, top], b"BRBRG"[roll(5)])),
                1 | 2 => edges.extend([([foot, top], b'b'), ([top, top + 1], b'R')]),
                _ => edges.extend([([foot, top], b'r'), ([top, top + 1], b'B')]),
            }
        }
        edges
    });
    pictures.filter(|edges| with_twigs(edges).standing_count() == edges.len())
}

/// A small picture of this value, unless its number needs a long stalk.
fn model(value: &LoopyValue) -> Option<Vec<Edge>> {
    let (number, has) = match value {
        LoopyValue::On => return Some(sketch("01B")),
        LoopyValue::Off => return Some(sketch("01R")),
        LoopyValue::Near { number, has } => (number, has),
        _ => return Some(sketch("01G")),
    };
    let signs = number.signs(Solver::default().budget()).unwrap();
    let letter = |sign| if sign == Player::Blue { b'b' } else { b'r' };
    let stalk: Vec<_> =
        (0..).zip(signs.letters()).map(|(at, it)| ([at, at + 1], letter(it))).collect();
    let extras = [(has.blue, "01b 12R"), (has.red, "01r 12B")].into_iter().filter(|it| it.0);
    (stalk.len() < 6).then(|| extras.fold(stalk, |sum, (_, extra)| beside(&sum, &sketch(extra))))
}

#[test]
fn winners_draws_and_cuts_agree_with_the_rules() {
    let (solver, mut seen) = (Solver::default(), HashMap::<_, usize>::new());
    for edges in pictures(400) {
        let (solution, winners) = (solver.solve(&with_twigs(&edges)), Plain::winners(&edges));
        let kind = (solution.outcome(), solution.is_drawn());
        *seen.entry(kind).or_default() += 1;
        match kind {
            (Some(outcome), _) => {
                assert_eq!(Player::BOTH.map(|it| Some(outcome.winner(it))), winners, "{edges:?}");
                assert!(solution.winning_cut(outcome.winner(Player::Blue)).is_some(), "{edges:?}");
            }
            (None, true) => assert_eq!(winners, [None; 2], "{edges:?}"),
            (None, false) => assert_eq!(solution.unsolved(), Some(Refusal::OtherTwigs.into())),
        }
        for (player, wins) in Player::BOTH.into_iter().flat_map(|it| [(it, true), (it, false)]) {
            let cuts = [solution.cuts_known_to_lose(player), solution.cuts_known_to_win(player)];
            for edge in &cuts[usize::from(wins)] {
                let mut left = edges.clone();
                if left[edge.index()].1.is_ascii_lowercase() {
                    left.remove(edge.index());
                }
                let winner = Plain::winners(&left)[!player as usize];
                assert_eq!(winner == Some(player), wins, "{player} cuts {edge} in {edges:?}");
            }
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_picture_plays_as_its_value_does_beside_others() {
    let others = [
        "01g", "01g 12b", "01b 12r", "01r", "01b 12R", "01r 12B", "01R", "01B", "01g 12R",
        "01r 12G",
    ];
    let (solver, mut valued) = (Solver::default(), BTreeSet::new());
    for edges in pictures(200) {
        let solution = solver.solve(&with_twigs(&edges));
        let Some((value, model)) = solution.loopy_value().and_then(|it| Some((it, model(it)?)))
        else {
            continue;
        };
        for other in others.map(sketch) {
            let [ours, models] = [&edges, &model].map(|it| Plain::winners(&beside(it, &other)));
            assert_eq!(ours, models, "{edges:?} is not {value} beside {other:?}");
        }
        valued.insert(value.to_string());
    }
    for name in ["on", "off", "dud", "over", "under", "over+under"] {
        assert!(valued.contains(name), "no picture was worth {name}");
    }
    assert!(valued.iter().any(|name| name.ends_with("+over")), "{valued:?}");
}

#[test]
fn the_named_cuts_bring_the_game_to_an_end() {
    let solver = Solver::default();
    for edges in pictures(60) {
        let mut position = with_twigs(&edges);
        let Ok(outcome) = solver.outcome(&position) else { continue };
        let (winner, mut turns) = (outcome.winner(Player::Blue), 0);
        // The loser passes whenever that is possible.
        while let Some(edge) =
            position.legal_edges(!winner).into_iter().max_by_key(|&edge| position.is_twigs(edge))
        {
            position = position.cut(edge).unwrap();
            let cut = solver.solve(&position).winning_cut(winner).unwrap();
            (position, turns) = (position.play(&cut).unwrap(), turns + 1);
            assert!(turns <= edges.len(), "{edges:?}");
        }
    }
}

#[test]
fn over_is_less_than_every_positive_number_and_more_than_any_jungle() {
    let (solver, omega) = (Solver::default(), Ordinal::omega);
    let beside_over = |stalks: &[(usize, Stalk)]| {
        let stalks = [&[(1, Stalk::twigs(Colour::Red))], stalks].concat();
        solver.solve(&position("01b 12r 03r 34b", &stalks))
    };
    let sliver = beside_over(&[(3, repeated("b", omega()))]);
    assert_eq!(sliver.loopy_value().unwrap().to_string(), "-1/omega+over");
    assert_eq!((sliver.outcome(), sliver.unsolved()), (Some(Outcome::Red), None));

    let flower = beside_over(&[(2, repeated("g", omega())), (3, repeated("r", omega()))]);
    assert_eq!(flower.loopy_value().unwrap().to_string(), "over");
    assert_eq!((flower.outcome(), flower.unsolved()), (Some(Outcome::Blue), None));

    // Blue may cut down to 0 + over, but no further.
    let tall = beside_over(&[(2, repeated("b", omega()))]);
    let cut = |height: u64| Cut::at(EdgeId::from_index(2), height.into());
    assert!(claims(&tall, Player::Blue, &cut(0)) && claims(&tall, Player::Blue, &cut(7)));
}

#[test]
fn what_is_not_proved_is_refused() {
    let solver = Solver::default();
    for edges in ["01g 12B", "01b 01b 12R", "01b 12G"] {
        let refused = solver.outcome(&with_twigs(&sketch(edges))).unwrap_err();
        assert_eq!(refused.cause(), Refusal::OtherTwigs.into());
    }
    let dud = with_twigs(&sketch("01G"));
    assert_eq!(solver.outcome(&dud).unwrap_err().cause(), Refusal::Drawn.into());
    assert_eq!(solver.value(&dud).unwrap_err().cause(), Refusal::Loopy.into());
    for rules in [Rules::Misere, Rules::Childish] {
        let refused = solver.solve(&dud.clone().under(rules)).unsolved();
        assert_eq!(refused, Some(Refusal::TwigsUnderRules.into()));
    }
    for edges in ["01b 12b", "10b", "01b 01b"] {
        assert!(try_position(&sketch(edges), &[(0, Stalk::twigs(Colour::Blue))]).is_none());
    }
}
