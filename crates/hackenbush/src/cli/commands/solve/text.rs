//! A report in a few lines, for people.

use std::io;

use super::cuts::Cuts;
use crate::cli::output::Output;
use crate::cli::output::text::wrapped;
use crate::cli::picture::Picture;
use crate::report::{is_named, summary};
use crate::{ByPlayer, Report};

const LABEL_WIDTH: usize = 8;
pub const TEXT_WIDTH: usize = 72;

pub fn write(picture: &Picture, report: &Report, out: &mut Output) -> io::Result<()> {
    let styles = out.styles;
    let found = |text: Option<String>| [text.unwrap_or_else(|| "not found".to_owned())];
    picture.write_heading(out)?;
    if picture.position().rules().has_values() {
        let value = report.value.as_ref().map(|value| styles.strong(summary(value, TEXT_WIDTH)));
        let value = value.map(|value| value.to_string()).or(report.other_value(TEXT_WIDTH));
        row(out, "Value", &found(value.or(report.bounds_in_words())))?;
        if report.value.as_ref().is_some_and(|value| !is_named(value)) {
            row(out, "", &[styles.faint("(--only value gives the exact form)").to_string()])?;
        }
    }
    let is_known = report.outcome.is_some() || report.is_drawn();
    row(out, "Winner", &found(is_known.then(|| styles.winner_or_draw(report.outcome))))?;
    for remark in &report.remarks {
        row(out, remark.label, &wrapped(&remark.text, TEXT_WIDTH))?;
    }
    let Some(solution) = &report.solution else { return Ok(()) };
    let cuts = ByPlayer::from_fn(|player| Cuts { picture, solution, player, styles }.lines());
    if cuts.blue == cuts.red {
        return row(out, "To win", &cuts.blue);
    }
    row(out, "Blue", &cuts.blue)?;
    row(out, "Red", &cuts.red)
}

pub fn row(out: &mut Output, mut label: &str, lines: &[String]) -> io::Result<()> {
    for line in lines {
        writeln!(out, "{:LABEL_WIDTH$}{line}", out.styles.faint(label))?;
        label = "";
    }
    Ok(())
}
