//! A limit that runs out gives status 3, and what was proved.

use std::time::{Duration, Instant};

use hackenbush_testkit::{Colours, Family};
use serde_json::json;

use crate::support::{Done, command, picture, run};

/// Far beyond any search.
fn hard_picture() -> String {
    picture(Family::Grid, 600, Colours::BlueRed)
}

/// Well above the limits used here, since tests share the machine.
const PATIENCE: Duration = Duration::from_secs(5);

#[test]
fn a_search_stops_in_time_with_what_it_proved() {
    let started = Instant::now();
    let done = run("solve - --json --time-limit 0.3", hard_picture());
    assert!(started.elapsed() < PATIENCE);
    let answer = done.expect(3, "--time-limit").json();
    assert_eq!((&answer["limit"], &answer["value"]), (&json!("time"), &json!(null)));
    assert!(answer["bounds"]["low"]["closed"].is_boolean(), "{answer}");
    assert!(answer["known_losing_moves"]["red"].is_array(), "{answer}");
}

#[test]
fn every_form_of_answer_admits_that_it_is_unfinished() {
    let stopped = |arguments| {
        run(&format!("{arguments} --time-limit 0.1"), hard_picture()).expect(3, "0.1 s ran out")
    };
    assert_eq!(stopped("solve - --only value").stdout, "");
    assert!(stopped("solve -").stdout.contains("undecided"));
    assert!(stopped("moves -").stdout.contains("not found"));
    let answer = stopped("moves - --json").json();
    assert_eq!(answer["limit"], "time");
    assert!(answer["moves"].as_array().unwrap().iter().any(|cut| cut["value"].is_null()));
}

#[test]
fn a_large_grid_ends_with_bounds_and_no_progress_in_a_pipe() {
    let grid = picture(Family::Grid, 200, Colours::BlueRed);
    let done = run("solve - --only value --time-limit 2 --memory-limit 200M", grid);
    let done = done.expect(3, "the value is ").expect(3, "2 s ran out");
    assert!(!done.stderr.contains("solving"), "{}", done.stderr);
}

#[test]
fn the_answer_does_not_depend_on_the_threads() {
    for colours in [Colours::BlueRed, Colours::Jungle] {
        let grid = picture(Family::Grid, 16, colours);
        let [one, two, five] =
            [1, 2, 5].map(|n| run(&format!("solve - --json --threads {n}"), &grid).answer());
        assert_eq!((&one, &one), (&two, &five));
    }
}

#[test]
fn the_time_limit_covers_waiting_for_input() {
    let mut child = command("solve - --json --time-limit 0.1").spawn().unwrap();
    let _never_written = child.stdin.take();
    let answer = Done::wait_for(child).expect(3, "--time-limit").json();
    assert_eq!((&answer["limit"], &answer["edges"]), (&json!("time"), &json!(null)));
}

#[test]
fn the_time_limit_covers_printing() {
    let (stalk, started) = (picture(Family::Stalk, 30_000, Colours::BlueRed), Instant::now());
    let mut command = command("moves - --json --time-limit 0.3");
    let child = crate::support::start(command.stdout(std::process::Stdio::null()), stalk);
    Done::wait_for(child).expect(3, "--time-limit");
    assert!(started.elapsed() < PATIENCE);
}

#[test]
fn the_memory_limit_covers_the_input() {
    let picture = picture(Family::Tree, 300_000, Colours::Green);
    let done = run("solve - --json --memory-limit 1M", &picture);
    assert_eq!(
        done.expect(3, "1M ran out; raise it with --memory-limit").json()["limit"],
        "memory"
    );
    run("solve - --json --memory-limit 100M --time-limit none", &picture).answer();
}

#[test]
fn reading_on_threads_reserves_room_for_the_edges_only_once() {
    const EDGES: usize = 1_000_000;
    let text = "0 1 green\n".repeat(EDGES) + "0 1 grene\n";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    // The text takes 10 MB and the edges 9 MB. The fault shows that reading came to the end.
    let mut command = command("solve --threads 2 --memory-limit 20M");
    Done::wait_for(command.arg(file.path()).spawn().unwrap()).expect(2, "grene");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::io::Read;
    use std::process::Child;
    use std::{fs, thread};

    use rustix::process::{Pid, Signal, kill_process};
    use rustix::pty::{self, OpenptFlags};

    use super::*;
    use crate::support::{start, under_ulimit};

    #[test]
    fn endless_input_under_ulimit_ends_in_good_order() {
        let limited =
            |arguments: &str| Done::wait_for(start(&mut under_ulimit("-v 204800", arguments), ""));
        for reader in ["solve", "moves", "explain", "draw", "convert --to dot", "play"] {
            limited(&format!("{reader} /dev/zero")).expect(3, "memory limit of 100M");
        }
        limited("census --merge /dev/zero").expect(3, "memory limit of 100M");
        limited("solve /dev/zero --memory-limit 4G").expect(3, "the system has no more memory");
    }

    #[test]
    fn no_more_threads_start_than_ulimit_has_room_for() {
        let mut batch = under_ulimit("-v 409600", "batch --threads 1024");
        let rows = Done::wait_for(start(&mut batch, "BRRB\n".repeat(100))).answer();
        assert_eq!(rows.lines().count(), 100);
    }

    #[test]
    fn a_terminal_shows_progress_and_erases_it_before_the_answer() {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = pty::openpt(flags).unwrap();
        pty::unlockpt(&terminal).unwrap();
        let screen = pty::ioctl_tiocgptpeer(&terminal, flags).unwrap();
        let arguments = "solve - --only value --time-limit 1.5";
        let mut child =
            start(command(arguments).env("TERM", "xterm").stderr(screen), hard_picture());
        let mut shown = Vec::new();
        // A terminal reports an error, not an end, once its other side is closed.
        let _ = fs::File::from(terminal).read_to_end(&mut shown);
        assert_eq!(child.wait().unwrap().code(), Some(3));
        let shown = String::from_utf8(shown).unwrap();
        let (before, after) = shown.rsplit_once("\r\x1b[K").unwrap();
        assert!(before.contains("solving: ") && !before.contains('\n'), "{shown:?}");
        assert!(after.contains("ran out") && !after.contains("solving"), "{shown:?}");
    }

    fn interrupt(child: &Child) {
        kill_process(Pid::from_child(child), Signal::INT).unwrap();
    }

    fn catches_interrupts(child: &Child) -> bool {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() >> (Signal::INT.as_raw() - 1) & 1 == 1
    }

    #[test]
    fn ctrl_c_ends_a_search_as_a_limit_does() {
        let child = start(&mut command("solve - --json --time-limit 10"), hard_picture());
        let started = Instant::now();
        while !catches_interrupts(&child) && started.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(10));
        }
        interrupt(&child);
        assert_eq!(Done::wait_for(child).expect(3, "interrupted").json()["limit"], "interrupted");
    }
}
