//! Checks of what an explanation says, under any rules.

use hackenbush_core::{Cut, Position, Solver};
use hackenbush_explain::{Explanation, Frame, Mark, Rule};
use hackenbush_formats::parse_cut;
use hackenbush_values::{Outcome, Player};

use crate::support::sentences;

/// The whole numbers that follow `noun` in the text.
fn numbers_after<'a>(noun: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let digits = |rest: &'a str| rest.split(|letter: char| !letter.is_ascii_digit()).next();
    text.split(noun).skip(1).filter_map(digits).filter(|digits| !digits.is_empty())
}

fn check_names_in(text: &str, frame: &Frame) {
    let quoted = text.split('“').skip(1).map(|rest| rest.split('”').next().unwrap().to_owned());
    for name in
        quoted.chain(numbers_after("vertex ", text).map(|number| format!("vertex {number}")))
    {
        let is_shown = frame.vertices.iter().any(|vertex| vertex.label.as_ref() == Some(&name));
        assert!(is_shown, "{name} is not in the figure for: {text}");
    }
    for number in numbers_after("edge ", text) {
        // The upper stretch of a long edge has an id of its own.
        let mut edges =
            frame.edges.iter().filter(|edge| edge.id.to_string() == number || edge.stalk.is_some());
        let is_shown = edges.any(|edge| {
            edge.label.as_ref().is_some_and(|label| label.trim_start_matches("edge ") == number)
        });
        assert!(is_shown, "edge {number} is not in the figure for: {text}");
    }
}

/// Each step points at something, and each vertex and edge that it names is labelled.
pub fn check_names(explanation: &Explanation) {
    for step in &explanation.steps {
        let Some(frame) = &step.before else { continue };
        let text = format!("{}\n{}", step.sentence, step.working.join("\n"));
        check_names_in(&text, frame);
        let points = frame.edges.iter().any(|edge| edge.mark.is_some() || edge.label.is_some());
        assert!(points || frame.edges.is_empty(), "nothing is marked for: {text}");
    }
    if let Some(frame) = &explanation.last_picture {
        check_names_in(&explanation.conclusion, frame);
    }
}

fn after(position: &Position, player: Player, cut: &Cut) -> Position {
    assert!(position.colour_at(cut).unwrap().is_open_to(player), "{player} may not cut {cut}");
    position.play(cut).unwrap()
}

/// The steps end on a cut that wins for each player who has one, marked on the first picture, and
/// each answer to a reply wins too.
pub fn check_ending(position: &Position, explanation: &Explanation) {
    let (solver, story) = (Solver::default(), sentences(explanation));
    let outcome = solver.outcome(position).unwrap();
    assert_eq!(explanation.outcome, Some(outcome), "{story}");
    let wins =
        |left: &Position, player: Player| solver.outcome(left).unwrap().winner(!player) == player;
    let check_reply = |position: &Position, loser: Player, line: &str| {
        let cuts: Vec<_> = line.split("edge ").skip(1).collect();
        let reply = parse_cut(cuts[0].split(' ').next().unwrap()).unwrap();
        let left = after(position, loser, &reply);
        let Some(answer) = cuts.get(1) else {
            return assert!(left.legal_edges(!loser).is_empty(), "{line} in\n{story}");
        };
        let answer = parse_cut(&answer.replace(" at height ", "@")).unwrap();
        assert!(wins(&after(&left, !loser, &answer), !loser), "{line} in\n{story}");
    };
    let mut endings = explanation.steps.iter().filter(|step| step.rule == Rule::Cut);
    for player in Player::BOTH {
        let has_cut = outcome.winner(player) == player && !position.legal_edges(player).is_empty();
        assert_eq!(explanation.cuts[player].is_some(), has_cut, "{story}");
        let Some(cut) = &explanation.cuts[player] else { continue };
        let left = after(position, player, cut);
        assert!(wins(&left, player), "{story}");
        assert_eq!(explanation.steps.last().unwrap().rule, Rule::Cut, "{story}");
        // In a green picture, one step serves both players.
        let Some(step) = endings.next() else { continue };
        assert!(step.sentence.contains(&format!("cuts edge {}", cut.edge)), "{story}");
        step.working.iter().for_each(|line| check_reply(&left, !player, line));
        for (marked, first) in
            [&step.before, &explanation.last_picture].map(|frame| (frame, &explanation.picture))
        {
            let Some((marked, first)) = marked.as_ref().zip(first.as_ref()) else { continue };
            assert_eq!(
                (&marked.vertices, marked.edges.len()),
                (&first.vertices, first.edges.len())
            );
            let label = Some(format!("edge {}", cut.edge));
            assert!(
                marked.edges.iter().any(|edge| edge.mark == Some(Mark::Cut) && edge.label == label)
            );
        }
    }
    if outcome == Outcome::Second
        && Player::BOTH.iter().any(|&player| !position.legal_edges(player).is_empty())
    {
        assert_eq!(explanation.steps.last().unwrap().rule, Rule::NoCut, "{story}");
    }
    let losing = explanation.steps.iter().filter(|step| step.rule == Rule::NoCut);
    for (step, line) in losing.flat_map(|step| step.working.iter().map(move |line| (step, line))) {
        let is_reds = line.starts_with("Red") || step.sentence.starts_with("If Red");
        check_reply(position, if is_reds { Player::Red } else { Player::Blue }, line);
    }
}
