//! Certificates: their size, and the time to write and to check them. See `docs/reference/speed.md`.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::hard::Picture;
use crate::process::{answer, race};
use crate::programs::Programs;

const PICTURES: [(&str, &str, u32); 4] = [
    ("blue-red", "bed", 30),
    ("blue-red", "grid", 26),
    ("blue-red", "cubic", 26),
    ("jungle", "grid", 26),
];
const ROUNDS: u32 = 2;

pub fn run(programs: &Programs) -> Result<()> {
    let [file, proof] =
        ["proved.txt", "proof.txt"].map(|name| programs.picture_directory().join(name));
    fs::create_dir_all(programs.picture_directory())?;
    println!(
        "| Picture | Claim | Lemmas | Size | Solve | Certify | Verify |\n|---|---|--:|--:|--:|--:|--:|"
    );
    for (colours, family, edges) in PICTURES {
        fs::write(
            &file,
            Picture { colours, family, edges, seed: 1 }.text().context("it is not shipped")?,
        )?;
        let only = if colours == "jungle" { "outcome" } else { "value" };
        let solve = || {
            programs
                .hackenbush(&["solve", "--threads=1", "--time-limit=none", "--only", only], &file)
        };
        let verify = || programs.hackenbush(&["verify", "--json", "--time-limit=none"], &proof);
        let mut certify = solve();
        certify.arg("--certificate").arg(&proof);
        let times: Vec<_> = race(&mut [solve(), certify, verify()], ROUNDS)?
            .iter()
            .map(|cost| format!("{:.2} s", cost.seconds))
            .collect();

        let (proved, claim) =
            (serde_json::from_str::<serde_json::Value>(&answer(verify())?)?, answer(solve())?);
        ensure!(
            proved[only] == claim && (family != "bed" || claim == "1/128"),
            "{proved} is the wrong claim"
        );
        let (lemmas, size, times) =
            (&proved["lemmas"], fs::metadata(&proof)?.len() / 1000, times.join(" | "));
        println!(
            "| {colours} `{family}` of {edges} | {only} {claim} | {lemmas} | {size} kB | {times} |"
        );
    }
    Ok(())
}
