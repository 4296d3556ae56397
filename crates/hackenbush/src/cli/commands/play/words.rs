//! The sentences of a game.

use hackenbush_explain::english::{listed, name};

use super::session::Session;
use crate::cli::error::Error;
use crate::cli::output::text::{abridged, harmless};
use crate::{Cut, EdgeId, Game, Hint, Position, Prospect, Review, Rules, Turn, Verdict};

/// A longer list of edges, or a longer stalk word or title, is abridged.
const MAX_LISTED: usize = 8;
const WORD_WIDTH: usize = 24;
const TITLE_WIDTH: usize = 40;

pub const NOTHING_TO_UNDO: &str = "there is no move of yours to take back";
pub const NOTHING_TO_REDO: &str = "no move has been taken back";

/// The picture's title, who plays, and the rules unless they are the usual ones.
pub fn heading(session: &Session) -> String {
    let computer = format!("{}, seed {}", session.opponent.level(), session.opponent.seed());
    let players = match (session.is_person.blue, session.is_person.red) {
        (true, true) => "Blue against Red.".to_owned(),
        (true, false) => format!("You are Blue, and the computer ({computer}) is Red."),
        (false, true) => format!("You are Red, and the computer ({computer}) is Blue."),
        (false, false) => format!("The computer ({computer}) plays itself."),
    };
    let rules = match session.game.start().rules() {
        Rules::Normal => String::new(),
        rules => {
            let (initial, rest) = rules.adjective().split_at(1);
            format!(" {}{rest} rules: {}.", initial.to_uppercase(), rules.summary())
        }
    };
    match session.game.drawing().title() {
        Some(title) => format!("{}. {players}{rules}", abridged(title, TITLE_WIDTH)),
        None => players + &rules,
    }
}

/// Whose turn it is, or who has won.
pub fn state(game: &Game) -> String {
    let mover = name(game.to_move());
    match game.winner() {
        Some(winner) => format!("{mover} has no cut, so {} wins.", name(winner)),
        None if game.is_repeating() => {
            format!("{mover} to move. Both have passed; to go on so is a draw.")
        }
        None => format!("{mover} to move."),
    }
}

/// An edge's colour, or what stands of its word.
pub fn makeup(position: &Position, edge: EdgeId) -> String {
    let stretches = position.stretches(edge).map(|stretch| {
        let word = abridged(&stretch.word.to_string(), WORD_WIDTH);
        if stretch.start.is_zero() {
            word
        } else {
            format!("{word} from {}", stretch.start.brief())
        }
    });
    let stretches: Vec<_> = stretches.collect();
    match position.colour(edge) {
        Some(colour) if stretches.is_empty() => colour.to_string(),
        _ => stretches.join(", "),
    }
}

pub fn played(turn: &Turn) -> String {
    let (player, cut) = (name(turn.player), &turn.cut);
    match turn.fallen.len() {
        0 => format!("{player} cuts {cut}."),
        1 => format!("{player} cuts {cut}; {} falls.", turn.fallen[0]),
        _ => format!("{player} cuts {cut}; {} fall.", listed(turn.fallen.iter(), MAX_LISTED)),
    }
}

pub fn previewed(turn: &Turn) -> String {
    match turn.fallen.len() {
        0 => format!("Cutting {} drops no other edge.", turn.cut),
        _ => format!("Cutting {} drops {}.", turn.cut, listed(turn.fallen.iter(), MAX_LISTED)),
    }
}

pub fn hinted(Hint { cut, prospect, .. }: &Hint) -> String {
    match prospect {
        Prospect::Wins => format!("Hint: {cut} wins."),
        Prospect::Loses => format!("Hint: every cut loses against best play, but try {cut}."),
        Prospect::Draws => format!("Hint: nobody can force a win, and {cut} keeps the draw."),
        Prospect::Unknown => format!("Hint: {cut} looks best, but nothing could be proved."),
    }
}

/// The index of the move that lost, and a cut that would have won there.
pub fn missed_win(review: &Review) -> Option<(usize, Option<&Cut>)> {
    let index = review.turning_point()?;
    let Verdict::Mistake { better } = &review.verdicts()[index] else { return None };
    Some((index, better.as_ref()))
}

pub fn reviewed(game: &Game, review: &Review) -> String {
    if let Some((index, better)) = missed_win(review) {
        let (player, number, cut) = (name(game.mover(index)), index + 1, &game.moves()[index]);
        let better = better.map_or("another cut".to_owned(), Cut::to_string);
        return format!(
            "{player} let the win go at move {number}, by cutting {cut}; {better} would have won."
        );
    }
    let verdicts = review.verdicts();
    let unknown = verdicts.iter().rposition(|verdict| *verdict == Verdict::Unknown);
    let Some(last) = verdicts.last() else { return "There is no move to review.".to_owned() };
    let last_mover = game.mover(verdicts.len() - 1);
    let loser = name(if *last == Verdict::AlreadyLost { last_mover } else { !last_mover });
    match unknown.map(|index| index + 1) {
        None => format!("{loser} never had a winning cut."),
        Some(number) if number == verdicts.len() => "The last move could not be judged.".to_owned(),
        Some(number) => {
            format!("{loser} had no winning cut after move {number}, which could not be judged.")
        }
    }
}

/// Where the game is kept, if it is, and how to go on with it.
pub fn saved(session: &Session) -> Option<String> {
    let file = harmless(&session.file.as_ref()?.path().display().to_string());
    let level = session.opponent.level();
    let options = match (session.is_person.blue, session.is_person.red) {
        (true, true) => "--side both".to_owned(),
        (true, false) => format!("--side blue --level {level}"),
        (false, true) => format!("--side red --level {level}"),
        (false, false) => format!("--side neither --level {level}"),
    };
    Some(format!("The game is kept in {file}; play that with {options} to go on."))
}

/// A message as a sentence of its own.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    let first = letters.next().map(|first| first.to_uppercase().to_string()).unwrap_or_default();
    harmless(&format!("{first}{}.", letters.as_str()))
}

pub fn not_saved(why: &Error) -> String {
    match why {
        Error::Overwrite(file, _) => {
            format!("not saved, as {file} holds something else; `overwrite {file}` replaces it")
        }
        _ => why.to_string(),
    }
}
