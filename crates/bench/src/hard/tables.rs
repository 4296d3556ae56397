//! Markdown for the results.

use super::plan::Solver;
use super::reach::Curve;
use super::runner::Runner;

/// A heading and a table, or nothing if there are no rows. Cells are separated by ` | `.
pub fn section(title: &str, header: &str, rows: &[String]) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let rule = "--:|".repeat(header.matches('|').count());
    let body: String = rows.iter().map(|row| format!("| {row} |\n")).collect();
    format!("### {title}\n\n| {header} |\n|---|{rule}\n{body}\n")
}

pub fn duration(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.0} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

/// The curves in groups that share their work and family.
pub fn contests(curves: &[Curve]) -> impl Iterator<Item = &[Curve]> {
    curves.chunk_by(|one, other| one.work == other.work && one.family == other.family)
}

pub fn reach(curves: &[Curve], runner: &Runner) -> String {
    let title = format!("Reach in edges, at {} s a picture on one thread", runner.options.seconds);
    let solvers = Solver::ALL.map(Solver::name).join(" | ");
    let rows: Vec<_> = contests(curves).map(|contest| reach_row(contest, runner)).collect();
    section(&title, &format!("Work | {solvers} | Margin"), &rows)
}

fn reach_row(contest: &[Curve], runner: &Runner) -> String {
    let Curve { work, family, .. } = contest[0];
    let curve = |solver| contest.iter().find(|curve| curve.solver == solver);
    let cells = Solver::ALL.map(|solver| match curve(solver) {
        Some(curve) => curve.label(),
        None if work.solvers.contains(&solver) && !runner.has(solver) => "did not build".into(),
        None => "–".into(),
    });
    let margin = match [Solver::Hackenbush, Solver::Baseline].map(|it| curve(it)?.reach()) {
        [Some(ours), Some(plain)] => format!("{:+}", i64::from(ours) - i64::from(plain)),
        _ => "–".into(),
    };
    format!("{}, `{family}` | {} | {margin}", work.name, cells.join(" | "))
}
