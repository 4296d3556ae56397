//! Forests of long and infinite green stalks, against finite pictures whose files are as long.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

use crate::process::race;
use crate::programs::Programs;

const STALKS: u32 = 100_000;

const JOBS: [(&str, &[&str]); 2] =
    [("value", &["solve", "--only", "value"]), ("all winning cuts", &["solve", "--json"])];

/// Makes the line of the edge whose upper end has this number.
type Line = fn(&mut Rng, u32) -> String;

const FORESTS: [(&str, Line); 3] = [
    ("heights to 10¹⁸", |rng, top| format!("0 {top} G^{}", height(rng))),
    ("heights to 10¹⁸, in trees", |rng, top| {
        format!("{} {top} G^{}", rng.u32(..top), height(rng))
    }),
    ("ordinal heights", |rng, top| {
        let [a, b, c] = [(); 3].map(|()| rng.u32(1..1_000_000));
        format!("0 {top} G^(w^{}*{a}+w*{b}+{c})", rng.u32(2..10))
    }),
];

fn height(rng: &mut Rng) -> u64 {
    rng.u64(10_001..=10_u64.pow(18))
}

fn twig(rng: &mut Rng, top: u32) -> String {
    format!("{} {top} green", rng.u32(..top))
}

pub fn run(programs: &Programs) -> Result<()> {
    let directory = programs.picture_directory();
    fs::create_dir_all(&directory)?;
    let [ours, twin] = ["stalks.txt", "twin.txt"].map(|name| directory.join(name));
    let compare = |name: &str, (work, arguments): (&str, &[&str])| {
        let costs = race(&mut [&ours, &twin].map(|file| programs.hackenbush(arguments, file)), 9)?;
        let [time, twins] = [0, 1].map(|runner| costs[runner].seconds * 1e3);
        let ratio = time / twins;
        println!("| {name} | {work} | {time:.0} ms | {twins:.0} ms | {ratio:.2} × |");
        anyhow::Ok(())
    };

    println!("| Picture | Work | Time | Finite twin | Ratio |");
    println!("|---|---|--:|--:|--:|");
    for (name, line) in FORESTS {
        let bytes = write(&ours, line, |lines, _| lines == STALKS)?;
        write(&twin, twig, |_, written| written >= bytes)?;
        JOBS.into_iter().try_for_each(|job| compare(name, job))?;
    }
    Ok(())
}

/// Writes lines until `is_full` accepts their number and their bytes. Gives the bytes.
fn write(path: &Path, line: Line, is_full: impl Fn(u32, usize) -> bool) -> Result<usize> {
    let (mut file, mut rng) = (BufWriter::new(File::create(path)?), Rng::with_seed(1));
    let (mut lines, mut bytes) = (0, 0);
    while !is_full(lines, bytes) {
        lines += 1;
        let line = line(&mut rng, lines);
        writeln!(file, "{line}")?;
        bytes += line.len() + 1;
    }
    file.flush()?;
    Ok(bytes)
}
