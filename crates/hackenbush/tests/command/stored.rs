//! Census shards and batch checkpoints that release 0.1.0 wrote.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{Done, command, start};

const SAMPLES: &str = "tests/samples/version-1";

fn samples() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for sample in fs::read_dir(SAMPLES).unwrap().map(Result::unwrap) {
        fs::copy(sample.path(), folder.path().join(sample.file_name())).unwrap();
    }
    folder
}

fn run_in(folder: &TempDir, arguments: &str) -> Done {
    Done::wait_for(start(command(arguments).current_dir(folder), ""))
}

fn read(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

#[test]
fn an_old_shard_merges_with_new_ones_into_one_new_run() {
    let (folder, census) = (samples(), "census --edges 5 --colours brg --json");
    let mut new = String::new();
    for shard in (1..=12).filter(|&shard| shard != 4) {
        new += &run_in(&folder, &format!("{census} --shard {shard}/12")).answer();
    }
    assert!(read(&folder, "shard.json").contains("\"1^3") && new.contains("\"1+^3"));
    fs::write(folder.path().join("new.json"), new).unwrap();
    let merged = run_in(&folder, "census --json --merge shard.json new.json").answer();
    assert!(merged == run_in(&folder, census).answer());
}

#[test]
fn an_old_batch_resumes_into_the_rows_of_one_new_run() {
    for (output, flag) in [("rows.jsonl", ""), ("rows.csv", "--csv")] {
        let folder = samples();
        let wanted = run_in(&folder, &format!("batch pictures.jsonl {flag}")).answer();
        assert!(read(&folder, output).contains("1/2^3") && wanted.contains("1/2+^3"));
        for _ in 0..2 {
            run_in(&folder, &format!("batch pictures.jsonl -o {output} --resume")).answer();
            assert_eq!(read(&folder, output), wanted);
        }
        assert!(!folder.path().join(format!("{output}.resume.upgrade")).exists());
    }
}

#[test]
fn an_upgrade_that_was_killed_loses_no_row() {
    let (folder, resume) = (samples(), "batch pictures.jsonl -o rows.jsonl --resume");
    let wanted = run_in(&folder, "batch pictures.jsonl").answer();
    run_in(&folder, &format!("{resume} --rules misere")).expect(2, "other options");
    let upgraded = read(&folder, "rows.jsonl");
    assert_eq!(upgraded.lines().count(), read(SAMPLES, "rows.jsonl").lines().count());

    fs::write(folder.path().join("rows.jsonl.resume.upgrade"), &upgraded).unwrap();
    fs::write(folder.path().join("rows.jsonl"), &upgraded[..20]).unwrap();
    run_in(&folder, resume).answer();
    assert_eq!(read(&folder, "rows.jsonl"), wanted);
}

#[test]
fn old_rows_that_were_edited_are_left_alone() {
    let folder = samples();
    let edited = read(&folder, "rows.csv").replace("blue", "BLUE");
    fs::write(folder.path().join("rows.csv"), &edited).unwrap();
    run_in(&folder, "batch pictures.jsonl -o rows.csv --resume").expect(2, "rows have changed");
    assert_eq!(read(&folder, "rows.csv"), edited);
    assert_eq!(read(&folder, "rows.csv.resume"), read(SAMPLES, "rows.csv.resume"));
}
