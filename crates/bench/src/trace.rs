//! How often the tracer is right, and what a large photograph costs.

use std::collections::BTreeMap;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Result, ensure};
use hackenbush_simulator::{photograph, simulate};

use crate::process::{answer, race};
use crate::programs::{hackenbush, repository, target_directory};

pub const IMAGES: u64 = 300;

/// The tracer is tuned and tested only on seeds below this.
const FIRST_SEED: u64 = 1_000_000;

/// Another process makes the photograph, since a child's peak memory includes its parent's.
pub const WRITE: &str = "write-photograph";

#[derive(Default)]
struct Tally {
    images: u32,
    exact: u32,
    silently_wrong: u32,
    exact_in_doubt: u32,
}

/// Prints a row for all the images, and one for those with each trait.
pub fn accuracy(images: u64) -> Result<()> {
    let (program, file) = (hackenbush()?, target_directory()?.join("simulated-image"));
    let mut tallies: BTreeMap<_, Tally> = BTreeMap::new();
    for simulation in (FIRST_SEED..FIRST_SEED + images).map(simulate) {
        fs::write(&file, &simulation.file)?;
        let output = Command::new(&program).arg("trace").arg(&file).output()?;
        ensure!(matches!(output.status.code(), Some(0 | 2)), "it ended with {}", output.status);
        let edges = String::from_utf8(output.stdout)?;
        let (is_exact, has_doubt) = (simulation.is_listed_in(&edges), edges.contains("\n# doubt"));
        for name in ["All"].into_iter().chain(simulation.traits) {
            let tally = tallies.entry(name).or_default();
            tally.images += 1;
            tally.exact += u32::from(is_exact);
            tally.silently_wrong += u32::from(!is_exact && !has_doubt && output.status.success());
            tally.exact_in_doubt += u32::from(is_exact && has_doubt);
        }
    }
    println!("| Images | Count | Exact | Wrong without a doubt | Exact ones with a doubt |");
    println!("|---|--:|--:|--:|--:|");
    let share = |part: u32, whole: u32| {
        format!("{:.1}%", 100.0 * f64::from(part) / f64::from(whole.max(1)))
    };
    for (name, Tally { images, exact, silently_wrong, exact_in_doubt }) in tallies {
        let shares =
            [share(exact, images), share(silently_wrong, images), share(exact_in_doubt, exact)];
        println!("| {name} | {images} | {} |", shares.join(" | "));
    }
    Ok(())
}

pub fn write_photograph(file: &str) -> Result<()> {
    Ok(fs::write(file, photograph(FIRST_SEED, 4000).file)?)
}

/// The rows for the browser need the site that `scripts/site` builds.
pub fn speed() -> Result<()> {
    let (program, file) = (hackenbush()?, target_directory()?.join("photograph.jpg"));
    let mut write = Command::new(env::current_exe()?);
    write.arg(WRITE).arg(&file);
    answer(write)?;
    let mut trace = Command::new(&program);
    trace.arg("trace").arg(&file).stderr(Stdio::null());
    let cost = race(&mut [trace], 5)?[0];
    println!("\n| 12 megapixels | Time | Memory |\n|---|--:|--:|");
    println!("| The command | {:.2} s | {} MB |", cost.seconds, cost.bytes / 1_000_000);
    let mut browser = Command::new("node");
    browser
        .arg(repository().join("tests/browser/benchmark-trace.js"))
        .arg(&file)
        .env("HACKENBUSH", &program);
    println!("{}", answer(browser)?);
    Ok(())
}
