//! `moves`: the value that each cut leaves.

use std::io;

use clap::Args;
use hackenbush_explain::english::{counted, listed};
use unicode_width::UnicodeWidthStr;

use super::each::{Question, answer_each};
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::style::Label;
use crate::cli::output::text::Cell;
use crate::cli::output::{Output, fallback, remark};
use crate::cli::picture::{Picture, PictureArgs};
use crate::json::MovesAnswer;
use crate::report::summary;
use crate::{Budget, ByPlayer, Colour, EdgeId, Moves, Outcome, Player, Unsolved, Value};

/// The room for a value in the table.
const VALUE_CHARS: usize = 40;

/// A longer list of long edges is abridged.
const MAX_LEFT_OUT: usize = 6;

/// The columns are fitted to this many rows, spread through the table.
const SAMPLED_ROWS: usize = 1000;

/// List the value that each cut leaves, and whom it wins for
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush moves --nim 3 5 7
  hackenbush moves picture.txt --json")]
pub struct ListMoves {
    /// Print one line of JSON for each picture
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

impl ListMoves {
    pub fn run(self) -> Result<(), Error> {
        answer_each(&self, &self.picture, &self.limits)
    }
}

impl Question for ListMoves {
    fn set_fallback(&self, _: Option<&Picture>) {
        if self.json {
            fallback::set(MovesAnswer::cut_short);
        }
    }

    fn answer(
        &self,
        picture: &Picture,
        limits: &Limits,
        out: &mut Output,
    ) -> io::Result<Option<Unsolved>> {
        let moves = limits.run(|solver| solver.moves(picture.position()));
        let budget = limits.printing_budget();
        note_left_out(picture, &moves.left_out());
        if self.json {
            let answer = MovesAnswer::new(&moves, &budget);
            out.json(&answer)?;
            Ok(answer.limit())
        } else {
            Ok(write_table(picture, &moves, &budget, out)?.or(moves.unsolved()))
        }
    }
}

fn note_left_out(picture: &Picture, edges: &[EdgeId]) {
    let (twigs, edges): (Vec<EdgeId>, Vec<EdgeId>) =
        edges.iter().partition(|&&edge| picture.position().is_twigs(edge));
    if !twigs.is_empty() {
        remark(Label::Note, "infinitely many twigs are left out; their cut changes nothing");
    }
    let which = match &edges[..] {
        [] => return,
        [edge] => format!("edge {edge} is a whole stalk, and is"),
        _ => format!("edges {} are whole stalks, and are", listed(edges.iter(), MAX_LEFT_OUT)),
    };
    remark(Label::Note, format_args!("{which} left out; `solve` gives the heights that win"));
}

/// Returns the limit that ended the table early, if one did.
fn write_table(
    picture: &Picture,
    moves: &Moves,
    budget: &Budget,
    out: &mut Output,
) -> io::Result<Option<Unsolved>> {
    picture.write_heading(out)?;
    let (styles, rows) = (out.styles, moves.len());
    if rows == 0 {
        let what = if picture.position().has_stalks() { "no single edge" } else { "nothing" };
        return writeln!(out, "There is {what} to cut.").map(|()| None);
    }
    let [number, joins, leaves] = column_widths(picture, moves);
    let titles =
        format!("{:>number$}  Colour  {:joins$}  {:leaves$}  Wins for", "Edge", "Joins", "Leaves");
    writeln!(out, "{}", styles.faint(titles))?;
    for (row, (edge, value, outcome)) in cuts(moves).enumerate() {
        if let Err(limit) = budget.check() {
            return writeln!(out, "and {} not shown", counted(rows - row, "row"))
                .map(|()| Some(limit.into()));
        }
        let colour = picture.position().colour(edge).expect("a move cuts a standing edge");
        let (painted, ends, left) =
            (styles.coloured(colour, colour), picture.ends(edge), shown(value, outcome));
        write!(out, "{edge:>number$}  {painted:6}  {:joins$}  ", Cell(&ends))?;
        match outcome.and_then(|outcome| winners(colour, outcome)) {
            Some((colour, who)) => {
                let (left, who) = (styles.strong(Cell(&left)), styles.coloured(colour, who));
                writeln!(out, "{left:leaves$}  {who}")?;
            }
            None => writeln!(out, "{left}")?,
        }
    }
    Ok(None)
}

fn column_widths(picture: &Picture, moves: &Moves) -> [usize; 3] {
    let number = picture.position().edge_count().to_string().len().max("Edge".len());
    let sample = cuts(moves).step_by(moves.len().div_ceil(SAMPLED_ROWS));
    let widths = sample
        .map(|(edge, value, outcome)| (picture.ends(edge).width(), shown(value, outcome).width()));
    let titles = ("Joins".len(), "Leaves".len());
    let (joins, leaves) = widths.fold(titles, |most, row| (most.0.max(row.0), most.1.max(row.1)));
    [number, joins, leaves]
}

fn cuts(moves: &Moves) -> impl Iterator<Item = (EdgeId, Option<Value>, Option<Outcome>)> {
    moves.iter().zip(moves.outcomes()).map(|((edge, value), (_, outcome))| (edge, value, outcome))
}

/// The value that a cut leaves or, under misère rules, the winner.
fn shown(value: Option<Value>, outcome: Option<Outcome>) -> String {
    match (value, outcome) {
        (Some(value), _) => return summary(&value, VALUE_CHARS),
        (None, Some(Outcome::Blue)) => "Blue wins",
        (None, Some(Outcome::Red)) => "Red wins",
        (None, Some(Outcome::First)) => "next to cut wins",
        (None, Some(Outcome::Second)) => "next to cut loses",
        (None, None) => "not found",
    }
    .to_owned()
}

/// Who wins by cutting an edge of this colour and leaving this outcome, and the colour for that.
fn winners(colour: Colour, outcome: Outcome) -> Option<(Colour, &'static str)> {
    let wins = |player: Player| colour.is_open_to(player) && outcome.winner(!player) == player;
    match ByPlayer::from_fn(wins) {
        ByPlayer { blue: true, red: true } => Some((Colour::Green, "either")),
        ByPlayer { blue: true, red: false } => Some((Colour::Blue, "Blue")),
        ByPlayer { blue: false, red: true } => Some((Colour::Red, "Red")),
        ByPlayer { blue: false, red: false } => None,
    }
}
