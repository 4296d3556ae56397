//! The measurements on chosen pictures, each as a section of Markdown.

use anyhow::{Result, ensure};

use super::catalogue::Picture;
use super::parallel::two_at_a_time;
use super::plan::{BLUE_RED_VALUE, Solver, WORKS, Work};
use super::reach::{Curve, slowest};
use super::runner::{Runner, Trial};
use super::tables::{duration, section};

/// Each family, its edges, and its number of seeds.
const DRAWINGS: [(&str, u32, u32); 6] = [
    ("cactus", 1000, 5),
    ("cactus", 3000, 5),
    ("necklace", 100, 5),
    ("necklace", 400, 5),
    ("necklace", 1000, 5),
    ("bed", 30, 1),
];

const BED_VALUE: &str = "1/128";

fn blue_red<'a>(row: &'a str, family: &'static str, edges: u32, seed: u32) -> Trial<'a> {
    let work = &BLUE_RED_VALUE;
    let picture = Picture { colours: work.colours, family, edges, seed };
    Trial { row, solver: Solver::Hackenbush, work, picture }
}

/// Cycles with heavy loads, and the bed.
pub fn drawings(runner: &Runner) -> Result<String> {
    let limit = runner.options.seconds;
    let rows = two_at_a_time(&DRAWINGS, |&(family, edges, seeds)| {
        let row = format!("drawings {family} {edges} hackenbush");
        if !runner.options.shows(&row) {
            return Ok(None);
        }
        let mut times = Vec::new();
        for seed in 1..=seeds {
            let run = runner.solve(&blue_red(&row, family, edges, seed))?;
            let wrong = family == "bed" && run.finished() && run.answer != BED_VALUE;
            ensure!(!wrong, "the bed is worth {BED_VALUE}, not {}", run.answer);
            times.push(run.solved_in(limit).unwrap_or(f64::INFINITY));
        }
        times.sort_by(f64::total_cmp);
        let solved = times.partition_point(|time| time.is_finite());
        let worst = times[times.len() - 1];
        let times = [times[times.len() / 2], worst]
            .map(|time| if time.is_finite() { duration(time) } else { format!("over {limit} s") })
            .join(" | ");
        Ok(Some(format!("`{family}` | {edges} | {solved} of {seeds} | {times}")))
    })?;
    let rows: Vec<_> = rows.into_iter().flatten().collect();
    let header = "Picture | Edges | Solved | Median | Worst";
    Ok(section("Blue-red drawings, on one thread", header, &rows))
}

/// Two threads against one, on the picture that took longest in the reach rows.
pub fn threads(runner: &Runner, curves: &[Curve]) -> Result<String> {
    let mut rows = Vec::new();
    for work in WORKS {
        let row = format!("threads {} hackenbush", work.name);
        let ours = curves.iter().filter(|it| it.work == work && it.solver == Solver::Hackenbush);
        let hardest = slowest(ours.flat_map(|curve| curve.points.iter().copied()));
        let Some(hardest) = hardest.filter(|_| runner.options.shows(&row)) else { continue };
        let [one, two] = best_wall_times(runner, &row, work, hardest.picture)?;
        let result = if (one + two).is_finite() {
            let (ratio, [one, two]) = (one / two, [one, two].map(duration));
            format!("{one} | {two} | {ratio:.2} ×")
        } else {
            "– | – | unfinished".to_owned()
        };
        let Picture { family, edges, seed, .. } = hardest.picture;
        rows.push(format!("{}, `{family}` of {edges}, seed {seed} | {result}", work.name));
    }
    let header = "Work | One thread | Two threads | Speed-up";
    Ok(section("Two threads against one", header, &rows))
}

fn best_wall_times(runner: &Runner, row: &str, work: &Work, picture: Picture) -> Result<[f64; 2]> {
    let (mut best, solver) = ([f64::INFINITY; 2], Solver::Hackenbush);
    for round in ["first", "second"] {
        for (threads, best) in (1..).zip(&mut best) {
            let trial =
                Trial { row: &format!("{row} {round}-on-{threads}"), solver, work, picture };
            let run = runner.run(&trial, 4.0 * runner.options.seconds, |file| {
                solver.command(&runner.programs, work, threads, file)
            })?;
            if run.finished() {
                *best = best.min(run.wall_seconds);
            }
        }
    }
    Ok(best)
}

/// Whether the command keeps to its limits on a picture far out of reach.
pub fn limits(runner: &Runner) -> Result<String> {
    let row = "limits grid 200 hackenbush";
    if !runner.options.shows(row) {
        return Ok(String::new());
    }
    let arguments = ["solve", "--time-limit", "2", "--memory-limit", "200M"];
    // The cap is on CPU time, which all cores spend at once.
    let cap = 10.0 * std::thread::available_parallelism()?.get() as f64;
    let trial = blue_red(row, "grid", 200, 1);
    let run = runner.run(&trial, cap, |file| runner.programs.hackenbush(&arguments, file))?;
    let (seconds, mebibytes) = (run.wall_seconds, run.peak_bytes.div_ceil(1 << 20));
    let status = run.status.map_or("killed".into(), |status| status.to_string());
    let measured = format!("{status} | {} | {mebibytes} MiB", duration(seconds));
    Ok(section(
        &format!("Under `{}`", arguments[1..].join(" ")),
        "Picture | Status | Time | Peak memory",
        &[format!("blue-red `grid` of 200 | {measured}")],
    ))
}
