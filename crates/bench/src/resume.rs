//! What five kills add to a search, in positions. See `docs/reference/speed.md`.

use anyhow::{Context, Result, ensure};
use hackenbush_core::{Checkpoint, Goal, Position, Progress, Rules, Solution, Solver};
use hackenbush_formats::{ReadOptions, read};
use hackenbush_values::{Budget, Limit, Player};

use crate::hard::Picture;

const CASES: [(&str, Goal, Rules, Picture); 6] = [
    ("blue-red value", Goal::Value, Rules::Normal, picture("blue-red", "cubic", 34, 1)),
    (
        "blue-red value and cuts",
        Goal::Everything,
        Rules::Normal,
        picture("blue-red", "grid", 34, 4),
    ),
    ("jungle cuts", Goal::Cuts, Rules::Normal, picture("jungle", "grid", 36, 1)),
    ("jungle value", Goal::Value, Rules::Normal, picture("jungle", "grid", 26, 1)),
    ("misère jungle cuts", Goal::Cuts, Rules::Misere, picture("jungle", "grid", 26, 1)),
    ("childish jungle winner", Goal::Outcome, Rules::Childish, picture("jungle", "grid", 28, 1)),
];
const KILLS: u64 = 5;
const MEMORY: usize = 1 << 30;
/// A checkpoint for this much memory is soon full, as one is in a search of hours.
const SMALL_MEMORY: usize = 16_000_000;

const fn picture(colours: &'static str, family: &'static str, edges: u32, seed: u32) -> Picture {
    Picture { colours, family, edges, seed }
}

pub fn run() -> Result<()> {
    println!(
        "| Work | Unbroken | Killed five times | File | The same, in 0.5 MB |\n|---|--:|--:|--:|--:|"
    );
    for (work, goal, rules, picture) in CASES {
        let text = picture.text().context("it is not shipped")?;
        let drawings = read(text.as_bytes(), &ReadOptions::default())?.drawings;
        let position = drawings[0].position()?.under(rules);
        let (whole, unbroken) = search(&position, goal, None, u64::MAX);

        let mut cells = Vec::new();
        for memory in [MEMORY, SMALL_MEMORY] {
            let (resumed, total, bytes) = killed(&position, goal, unbroken, memory)?;
            ensure!(answer(&resumed) == answer(&whole), "{picture} has two answers");
            cells.push(format!("{:.2} ×", total as f64 / unbroken as f64));
            cells.extend((memory == MEMORY).then(|| format!("{:.1} MB", bytes as f64 / 1e6)));
        }
        let (Picture { family, edges, seed, .. }, cells) = (picture, cells.join(" | "));
        println!("| {work}, `{family}` of {edges}, seed {seed} | {unbroken} | {cells} |");
    }
    Ok(())
}

/// The answer after the kills, the positions of all the runs, and the size of the last file.
fn killed(
    position: &Position,
    goal: Goal,
    unbroken: u64,
    memory: usize,
) -> Result<(Solution, u64, usize)> {
    // Each kill comes just before a save, and so loses all that it can.
    let until_saved = unbroken / (KILLS + 1) * 10 / 11;
    let (mut saved, mut total) = (Vec::new(), 0);
    for _ in 0..KILLS {
        let checkpoint = Checkpoint::open(position, &saved, memory)?;
        total += search(position, goal, Some(&checkpoint), until_saved).1 * 11 / 10;
        saved = checkpoint.to_bytes();
    }
    let checkpoint = Checkpoint::open(position, &saved, memory)?;
    let (resumed, last) = search(position, goal, Some(&checkpoint), u64::MAX);
    Ok((resumed, total + last, checkpoint.to_bytes().len()))
}

/// What about `most` positions prove, and how many were searched.
fn search(
    position: &Position,
    goal: Goal,
    saved: Option<&Checkpoint>,
    most: u64,
) -> (Solution, u64) {
    let progress = Progress::default();
    let watched = progress.clone();
    let watch = move || (watched.positions() >= most).then_some(Limit::Interrupted);
    let solver = Solver::new(Budget::new(MEMORY).watched_by(watch)).progress(progress.clone());
    let solver = saved.into_iter().cloned().fold(solver, Solver::checkpoint);
    (solver.find(position, goal), progress.positions())
}

fn answer(found: &Solution) -> impl PartialEq {
    let cuts = Player::BOTH.map(|player| found.winning_cuts(player));
    (found.unsolved(), found.value().cloned(), found.outcome(), cuts)
}
