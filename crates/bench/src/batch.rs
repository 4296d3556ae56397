//! Many small pictures through `batch`, against the plain baseline. See `docs/reference/speed.md`.

use std::fs;

use anyhow::{Result, ensure};
use hackenbush_testkit::{Colours, Family, json_line};

use crate::process::{answer, race};
use crate::programs::Programs;

const EDGES: u32 = 12;
const ROUNDS: u32 = 3;

pub fn run(programs: &Programs, pictures: u64) -> Result<()> {
    let file = programs.picture_directory().join("batch.jsonl");
    let line = |seed| json_line(&Family::Sparse.picture(EDGES, Colours::BlueRed, seed));
    fs::create_dir_all(programs.picture_directory())?;
    fs::write(&file, (0..pictures).map(line).collect::<String>())?;

    let plain = || programs.plain("numbers", &file);
    let batch = |options: &[&str]| programs.hackenbush(&[&["batch"], options].concat(), &file);
    let value = |row: &str| -> Result<String> {
        let row: serde_json::Value = serde_json::from_str(row)?;
        Ok(row["value"].as_str().unwrap_or_default().to_owned())
    };
    let values: Vec<_> = answer(batch(&[]))?.lines().map(value).collect::<Result<_>>()?;
    ensure!(answer(plain())?.lines().eq(&values), "the two programs disagree");

    let costs = race(&mut [plain(), batch(&["--threads", "1"]), batch(&[])], ROUNDS)?;
    let cores = format!("`batch`, {} threads", std::thread::available_parallelism()?);
    println!(
        "| {pictures} pictures | Time | Pictures a second | Against plain |\n|---|--:|--:|--:|"
    );
    for (name, cost) in ["plain baseline", "`batch`, 1 thread", &cores].into_iter().zip(&costs) {
        let (rate, lead) = (pictures as f64 / cost.seconds, costs[0].seconds / cost.seconds);
        println!("| {name} | {:.2} s | {rate:.0} | {lead:.1}× |", cost.seconds);
    }
    Ok(())
}
