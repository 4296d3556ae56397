//! A solution in a few lines, for people.

use std::io;
use std::ops::Bound;

use super::cuts::Cuts;
use super::why::{self, short};
use crate::cli::output::Output;
use crate::cli::output::style::Styles;
use crate::cli::output::text::wrapped;
use crate::cli::picture::Picture;
use crate::{Bounds, ByPlayer, Dyadic, Rules, Solution, Value};

const LABEL_WIDTH: usize = 8;
const TEXT_WIDTH: usize = 72;

pub fn write(
    picture: &Picture,
    solution: &Solution,
    weight: Option<&Value>,
    out: &mut Output,
) -> io::Result<()> {
    let styles = out.styles;
    picture.write_heading(out)?;
    if picture.position().rules() != Rules::Misere {
        row(out, "Value", &[value(solution, styles)])?;
    }
    if let Some(weight) = weight {
        row(
            out,
            "Weight",
            &[format!("{} (the jungle's atomic weight)", weight.pretty(TEXT_WIDTH / 2))],
        )?;
    }
    let winner = solution.outcome().map(|outcome| styles.winner(outcome));
    row(out, "Winner", &[winner.unwrap_or_else(|| "not found".to_owned())])?;
    if let Some(why) = why::explain(picture.position(), solution) {
        row(out, "Why", &wrapped(&why, TEXT_WIDTH))?;
    }
    let cuts = ByPlayer::from_fn(|player| Cuts { picture, solution, player, styles }.lines());
    if cuts.blue == cuts.red {
        return row(out, "To win", &cuts.blue);
    }
    row(out, "Blue", &cuts.blue)?;
    row(out, "Red", &cuts.red)
}

fn row(out: &mut Output, mut label: &str, lines: &[String]) -> io::Result<()> {
    for line in lines {
        writeln!(out, "{:LABEL_WIDTH$}{line}", out.styles.faint(label))?;
        label = "";
    }
    Ok(())
}

fn value(solution: &Solution, styles: Styles) -> String {
    match (solution.value(), solution.bounds()) {
        (Some(value), _) => styles.strong(value.pretty(TEXT_WIDTH)).to_string(),
        (None, Some(bounds)) => bounded(bounds),
        (None, None) => "not found".to_owned(),
    }
}

/// `more than 1/2 and at most 3`.
pub fn bounded(bounds: &Bounds) -> String {
    let end = |bound: &Bound<Dyadic>, closed, open| match bound {
        Bound::Included(number) => Some(format!("{closed} {}", short(number))),
        Bound::Excluded(number) => Some(format!("{open} {}", short(number))),
        Bound::Unbounded => None,
    };
    match (end(&bounds.low, "at least", "more than"), end(&bounds.high, "at most", "less than")) {
        (Some(low), Some(high)) => format!("{low} and {high}"),
        (low, high) => low.or(high).unwrap_or_else(|| "not found".to_owned()),
    }
}
