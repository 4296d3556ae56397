//! One puzzle's answer, worked out.

use hackenbush_explain::english::name;

use crate::{Document, Figure, Outcome, Palette, Player, Puzzle, Solver, Value, explain_position};

/// How tall the picture beside the answer may be, in points.
const HEIGHT: f64 = 135.0;

/// More than any value in a puzzle needs.
const VALUE_CHARS: usize = 20;

pub fn add(document: &mut Document, number: usize, puzzle: &Puzzle, solved: Figure<'_>) {
    let solver = Solver::default();
    let explanation = explain_position(puzzle.drawing(), puzzle.position(), &solver);
    document.together(|document| {
        document.title(&format!("Working for puzzle {number}")).rule();
        document.side_by_side(
            |left| _ = left.paragraph(&verdict(puzzle, &solver)).note(&recipe(puzzle)),
            |right| _ = right.grid(&[solved.vertex_names(true)], 1, HEIGHT),
        );
    });
    explanation.add_to(document);
}

/// Why the answer wins and no other cut does.
fn verdict(puzzle: &Puzzle, solver: &Solver) -> String {
    let (player, answer) = (puzzle.to_move(), puzzle.answer());
    let aim = match (puzzle.palette(), player) {
        (Palette::Green, _) => "0",
        (_, Player::Blue) => "0 or more",
        (_, Player::Red) => "0 or less",
    };
    let (moves, legal) = (solver.moves(puzzle.position()), puzzle.position().legal_edges(player));
    let others = moves.iter().filter(|(edge, _)| *edge != answer && legal.contains(edge));
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for (edge, left) in others.filter_map(|(edge, left)| Some((edge.to_string(), spelt(&left?)))) {
        match groups.iter_mut().find(|(value, _)| *value == left) {
            Some((_, edges)) => edges.push(edge),
            None => groups.push((left, vec![edge])),
        }
    }
    let group = |(left, edges): &(String, Vec<String>)| match &edges[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} or {last} leaves {left}", earlier.join(", "))
        }
        _ => format!("{} leaves {left}", edges.concat()),
    };
    format!(
        "The steps below show that the picture is worth {}. To win, {} must leave a value \
         of {aim}. Cutting edge {answer} leaves {}.\n\
         The other cuts lose: edge {}.",
        spelt(puzzle.value()),
        name(player),
        spelt(puzzle.value_left()),
        groups.iter().map(group).collect::<Vec<_>>().join("; edge "),
    )
}

fn recipe(puzzle: &Puzzle) -> String {
    let (seed, difficulty) = (puzzle.seed(), puzzle.difficulty());
    format!("Seed {seed}, {}, {}, {difficulty}.", puzzle.palette(), puzzle.topic())
}

/// A value in symbols, or where those would be a thicket of braces, how it compares with 0.
pub fn spelt(value: &Value) -> String {
    match value.outcome() {
        _ if value.as_number_up_star().is_some() => value.pretty(VALUE_CHARS),
        Outcome::Blue => "a positive value".to_owned(),
        Outcome::Red => "a negative value".to_owned(),
        Outcome::First | Outcome::Second => "a win for the next player".to_owned(),
    }
}
