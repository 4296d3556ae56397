//! One problem's answer, worked out.

use hackenbush_core::{Palette, Solver};
use hackenbush_explain::english::name;
use hackenbush_explain::explain_position;
use hackenbush_figures::Document;
use hackenbush_values::Player;

use super::item::Item;
use crate::wording::spelt;
use crate::{Key, Problem};

/// How tall the picture beside the answer may be, in points.
const HEIGHT: f64 = 135.0;

pub fn add(document: &mut Document, item: &Item, version: &str, solver: &Solver) {
    let problem = &item.problem;
    let explanation = explain_position(&problem.drawing, &problem.position, solver);
    let words = |document: &mut Document| {
        document.paragraph(&problem.answer());
        document.paragraph(&other_cuts(problem, solver).unwrap_or_default());
    };
    let figure = [item.solved().edge_numbers(true)];
    document.together(|document| {
        document.title(&format!("Working for question {}{version}", item.number)).rule();
        if item.is_large() {
            words(document.grid(&figure, 1, 2.0 * HEIGHT));
        } else {
            document.side_by_side(words, |right| _ = right.grid(&figure, 1, HEIGHT));
        }
    });
    explanation.add_to(document);
    if explanation.limit.is_some() {
        document.paragraph(&explanation.conclusion);
    }
}

/// Why the winning cuts win and no other does, where values can say.
fn other_cuts(problem: &Problem, solver: &Solver) -> Option<String> {
    let (Key::Cuts { player, edges, values: Some(_), .. }, position) =
        (&problem.key, &problem.position)
    else {
        return None;
    };
    let aim = match (position.palette(), player) {
        (Palette::Green, _) => "0",
        (_, Player::Blue) => "0 or more",
        (_, Player::Red) => "0 or less",
    };
    let (moves, legal) = (solver.moves(position), position.legal_edges(*player));
    let losing = moves.iter().filter(|(edge, _)| !edges.contains(edge) && legal.contains(edge));
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for (edge, left) in losing.filter_map(|(edge, left)| Some((edge.to_string(), spelt(&left?)))) {
        match groups.iter_mut().find(|(value, _)| *value == left) {
            Some((_, edges)) => edges.push(edge),
            None => groups.push((left, vec![edge])),
        }
    }
    let group = |(left, edges): &(String, Vec<String>)| match &edges[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("edge {} or {last} leaves {left}", earlier.join(", "))
        }
        _ => format!("edge {} leaves {left}", edges.concat()),
    };
    let mut text = format!("To win, {} must leave a value of {aim}.", name(*player));
    if !groups.is_empty() {
        let groups: Vec<_> = groups.iter().map(group).collect();
        text += &format!(" The other cuts lose: {}.", groups.join("; "));
    }
    Some(text)
}
