//! What the solver's tests share.

use hackenbush_core::{Colour, EdgeId, EdgeList, Position, Solver};
use hackenbush_testkit::{Edge, PlainAnswer, PlainSolver, edge_list_text};
use hackenbush_values::Player;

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
