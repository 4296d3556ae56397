//! `solve --checkpoint`.

use std::time::Duration;
use std::{fs, thread};

use hackenbush_testkit::{Colours, Family};

use crate::support::{Done, command, picture, run, run_in, start};

#[test]
fn a_search_that_is_killed_five_times_gives_the_same_answer() {
    let folder = tempfile::tempdir().unwrap();
    let (hard, file) = (picture(Family::Cubic, 34, Colours::BlueRed), folder.path().join("search"));
    let solve = || {
        let mut solve = command("solve - --only value --time-limit none --checkpoint search");
        start(solve.current_dir(folder.path()), &hard)
    };
    let size = || fs::metadata(&file).map_or(0, |file| file.len());
    for _ in 0..5 {
        let (before, mut child) = (size().max(100), solve());
        while size() <= before && child.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(5));
        }
        child.kill().unwrap();
        assert_eq!(Done::wait_for(child).stderr, "");
    }
    assert!(size() > 1000);
    let unbroken = run("solve - --only value --time-limit none", &hard);
    assert_eq!(Done::wait_for(solve()).answer(), unbroken.answer());
}

#[test]
fn a_limit_saves_the_work_and_says_how_to_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let hard = picture(Family::Grid, 60, Colours::BlueRed);
    let stopped = run_in(folder.path(), "solve - --time-limit 1 --checkpoint search", &hard);
    stopped.expect(3, "again to go on from search");
    assert!(fs::read(folder.path().join("search")).unwrap().len() > 100);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_cannot_be_used_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (file, grid) = (folder.path().join("search"), picture(Family::Grid, 20, Colours::BlueRed));
    let run = |arguments: &str| run_in(folder.path(), arguments, &grid);
    let answer = run("solve - --checkpoint search").answer();
    let saved = fs::read(&file).unwrap();
    let later = [b"hackenbush checkpoint 2", &saved[23..]].concat();
    for (bytes, arguments, cause) in [
        (&saved[..], "solve - --checkpoint search --cut 1", "another picture"),
        (&saved, "solve - --checkpoint search --rules childish", "another picture"),
        (&saved, "solve - --certificate search", "holds the checkpoint"),
        (&saved, "solve - --certificate search --checkpoint search", "holds the checkpoint"),
        (&saved, "convert - --to dot -o search", "holds the checkpoint"),
        (&saved[..saved.len() - 8], "solve - --checkpoint search", "damaged"),
        (&later, "solve - --checkpoint search", "another version"),
        (grid.as_bytes(), "solve search --checkpoint search", "not the checkpoint"),
    ] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(run(arguments).expect(2, cause).expect(2, "--overwrite").stdout, "");
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
    assert_eq!(run("solve - --checkpoint search --overwrite").answer(), answer);
    assert_eq!(run("solve - --checkpoint search").answer(), answer);
    run("solve - --checkpoint -").expect(2, "regular file");
    assert_eq!(run("solve - --checkpoint missing/search").expect(1, "cannot write").stdout, "");
}

#[test]
fn stored_checkpoints_give_the_right_answers() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["blue-red", "jungle", "misere"] {
        let (sample, file) = (format!("tests/samples/searches/{name}"), folder.path().join(name));
        let saved = fs::read(format!("{sample}.search")).unwrap();
        fs::write(&file, &saved).unwrap();
        let (solve, picture) =
            ("solve - --json --threads 1", fs::read_to_string(format!("{sample}.json")).unwrap());
        let resumed = run_in(folder.path(), &format!("{solve} --checkpoint {name}"), &picture);
        assert_eq!(resumed.answer(), run(solve, &picture).answer());
        // The search was finished, so little is left to add.
        assert!(fs::read(&file).unwrap().len() < saved.len() * 5 / 4, "{name}");
    }
}
