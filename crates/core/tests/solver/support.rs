//! What the solver's tests share.

use std::ops::Bound;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hackenbush_core::{Colour, EdgeId, EdgeList, Position, Solution, Solver};
use hackenbush_testkit::{Edge, PlainAnswer, PlainSolver, edge_list_text};
use hackenbush_values::{Budget, Games, Limit, Player};

pub fn colour(letter: u8) -> Colour {
    match letter {
        b'b' => Colour::Blue,
        b'r' => Colour::Red,
        _ => Colour::Green,
    }
}

pub fn position(edges: &[Edge]) -> Position {
    Position::new(edges.iter().map(|&(ends, letter)| (ends, colour(letter))).collect::<EdgeList>())
}

/// Reads `01b 12r`: two digits for the ends, and a letter for the colour.
pub fn sketch(text: &str) -> Vec<Edge> {
    let edge = |word: &[u8]| ([word[0], word[1]].map(|digit| u32::from(digit - b'0')), word[2]);
    text.split(' ').map(|word| edge(word.as_bytes())).collect()
}

/// Holds every answer that the solver gives against the plain solver's.
pub fn assert_agrees_with_the_rules(solver: &Solver, edges: &[Edge]) {
    assert_answers(solver, &position(edges), &PlainSolver::solve(edges), &edge_list_text(edges));
}

pub fn assert_answers(solver: &Solver, position: &Position, plain: &PlainAnswer, shown: &str) {
    assert_eq!(solver.value(position).unwrap(), plain.value, "value of\n{shown}");
    assert_eq!(solver.outcome(position).unwrap(), plain.value.outcome(), "outcome of\n{shown}");

    let solution = solver.solve(position);
    assert_eq!(solution.unsolved(), None, "limit of\n{shown}");
    assert_eq!(solution.value(), Some(&plain.value), "solution of\n{shown}");
    assert_eq!(solution.outcome(), Some(plain.value.outcome()), "winner of\n{shown}");
    for player in Player::BOTH {
        let wanted = plain.winning_cuts[player].iter().copied().map(EdgeId::from_index).collect();
        assert_eq!(solution.winning_cuts(player), Some(wanted), "{player}'s cuts in\n{shown}");
    }

    let moves = solver.moves(position);
    let after: Vec<_> = moves.iter().map(|(edge, value)| (edge.index(), value.unwrap())).collect();
    assert_eq!(after, plain.after_cuts, "moves of\n{shown}");
}

/// A solver that is stopped at its `checks`-th look at the budget.
pub fn stopped_after(checks: usize) -> Solver {
    let seen = AtomicUsize::new(0);
    let watch = move || (seen.fetch_add(1, Relaxed) >= checks).then_some(Limit::Interrupted);
    Solver::new(Budget::new(1 << 28).watched_by(watch))
}

/// The two pictures side by side.
pub fn beside(first: &[Edge], second: &[Edge]) -> Vec<Edge> {
    let shift = first.iter().flat_map(|(ends, _)| *ends).max().unwrap_or(0);
    let moved = |&(ends, colour): &Edge| (ends.map(|v| if v == 0 { 0 } else { v + shift }), colour);
    first.iter().copied().chain(second.iter().map(moved)).collect()
}

pub fn assert_states_only_truths(partial: &Solution, whole: &Solution, shown: &str) {
    let value = whole.value().unwrap();
    assert!(partial.value().is_none_or(|stated| stated == value), "value of\n{shown}");
    assert!(partial.outcome().is_none_or(|stated| stated == value.outcome()), "winner of\n{shown}");
    for player in Player::BOTH {
        let wins = whole.winning_cuts(player).unwrap();
        assert!(partial.cuts_known_to_win(player).iter().all(|e| wins.contains(e)), "{shown}");
        assert!(partial.cuts_known_to_lose(player).iter().all(|e| !wins.contains(e)), "{shown}");
    }
    let Some(bounds) = partial.bounds() else { return };
    let mut games = Games::new(&Budget::unlimited());
    let game = games.import(value).unwrap();
    for (end, is_low) in [(&bounds.low, true), (&bounds.high, false)] {
        let (Bound::Included(number) | Bound::Excluded(number)) = end else { continue };
        let number = games.number(number).unwrap();
        let (less, more) = if is_low { (number, game) } else { (game, number) };
        assert!(games.le(less, more).unwrap(), "{bounds} for\n{shown}");
        assert!(less != more || matches!(end, Bound::Included(_)), "{bounds} for\n{shown}");
    }
}
