//! How each command's CPU time and memory grow when its job grows tenfold.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::hard::capped;
use crate::programs::Programs;

const MAX_CPU_SECONDS: f64 = 30.0;
const MILLION: u64 = 1_000_000;

/// The name of a kind of input, and its line with this index in an input of this size.
#[derive(Clone, Copy)]
struct Shape(&'static str, fn(u64, u64, &mut Rng) -> String);

const STAR: Shape = Shape("star", |at, _, _| format!("{} {}", at.min(1), at + 1));
const CYCLE: Shape = Shape("cycle", |at, size, _| format!("{at} {}", (at + 1) % size));
const PARALLEL: Shape = Shape("parallel edges", |_, _, _| "0 1".to_owned());
const STALK: Shape = Shape("stalk", |at, _, _| format!("{at} {}", at + 1));
const TREE: Shape = Shape("tree", |at, _, rng| format!("{} {}", rng.u64(at.min(1)..=at), at + 1));
const COLLIDING: Shape = Shape("star with colliding names", |at, _, _| {
    // These two have the same hash under the usual multiplier of 31, and so has any word of them.
    let name: String = (0..20).map(|bit| ["Aa", "BB"][(at >> bit & 1) as usize]).collect();
    format!("0 {name}")
});
const STRIDED: Shape =
    Shape("star numbered in steps of 2²⁰", |at, _, _| format!("0 {}", (at + 1) << 20));
const WORDS: Shape =
    Shape("lines of stalks", |_, _, rng| (0..12).map(|_| ['B', 'R'][rng.usize(..2)]).collect());

/// The name of a choice of colours, and their letters. The first edge takes the first.
type Colours = (&'static str, &'static [&'static str]);

const GREEN: Colours = ("green ", &["g"]);
const BLUE_RED: Colours = ("blue-red ", &["b", "r"]);
const MIXED: Colours = ("three-colour ", &["g", "b", "r"]);
const PLAIN: Colours = ("", &[""]);

/// The arguments, the input, and its larger size.
const JOBS: &[(&str, Shape, Colours, u64)] = &[
    ("solve", STAR, GREEN, MILLION),
    ("solve", STAR, BLUE_RED, MILLION),
    ("solve --only value", STAR, MIXED, MILLION),
    ("solve", CYCLE, GREEN, MILLION),
    ("solve", CYCLE, BLUE_RED, MILLION),
    ("solve", PARALLEL, GREEN, MILLION),
    ("solve", PARALLEL, BLUE_RED, MILLION),
    ("solve", PARALLEL, MIXED, MILLION),
    ("solve", COLLIDING, GREEN, MILLION),
    ("solve", STRIDED, GREEN, MILLION),
    ("moves --json", CYCLE, GREEN, MILLION),
    ("moves --json", TREE, BLUE_RED, MILLION),
    ("moves --json", STALK, BLUE_RED, 10_000),
    ("explain", TREE, BLUE_RED, MILLION),
    ("convert --to dot", TREE, MIXED, MILLION),
    ("draw", TREE, MIXED, 100_000),
    ("draw", PARALLEL, MIXED, 100_000),
    ("play --side red --level expert", TREE, GREEN, 100_000),
    ("batch", WORDS, PLAIN, MILLION),
];

pub fn run(programs: &Programs) -> Result<()> {
    println!("| Command | Input | Size | A tenth: time | memory | The whole: time | memory |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    fs::create_dir_all(programs.picture_directory())?;
    let file = programs.picture_directory().join("growth.txt");
    for &(arguments, shape, colours, size) in JOBS {
        let mut row = format!("| `{arguments}` | {}{} | {size} |", colours.0, shape.0);
        let mut command = programs.hackenbush(&Vec::from_iter(arguments.split(' ')), &file);
        if !arguments.starts_with("play") {
            command.args(["--threads", "1", "--time-limit", "none"]);
        }
        for size in [size / 10, size] {
            write(&file, shape, colours, size)?;
            let run = capped::run(&command, MAX_CPU_SECONDS)?;
            ensure!(run.finished(), "{command:?} failed at size {size}");
            row += &format!(" {:.2} s | {} MB |", run.cpu_seconds, run.peak_bytes / MILLION);
        }
        println!("{row}");
    }
    Ok(fs::remove_file(file)?)
}

/// Line by line, because a child's peak memory starts from its parent's.
fn write(path: &Path, Shape(_, line): Shape, (_, colours): Colours, size: u64) -> Result<()> {
    let (mut file, mut rng) = (BufWriter::new(File::create(path)?), Rng::with_seed(1));
    for at in 0..size {
        let colour = colours[if at == 0 { 0 } else { rng.usize(..colours.len()) }];
        writeln!(file, "{} {colour}", line(at, size, &mut rng))?;
    }
    Ok(file.flush()?)
}
