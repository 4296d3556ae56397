//! Pipes, full disks and colour.

use hackenbush_testkit::{Colours, Family};

use crate::support::{Done, command, picture, run, start};

/// Each way to print that needs no input.
const PRINTERS: [&str; 15] = [
    "solve --nim 1",
    "moves --nim 9000 --json",
    "calc 1",
    "build 2/3",
    "explain --example dog",
    "draw --example dog",
    "puzzle",
    "batch /dev/null --csv",
    "census --edges 2 --colours br",
    "play",
    "convert --example dog --to dot",
    "examples",
    "completions bash",
    "man",
    "--help",
];

#[test]
fn a_closed_pipe_is_no_error() {
    let picture = picture(Family::Tree, 50_000, Colours::Green);
    for arguments in PRINTERS.into_iter().chain(["solve -", "moves -", "moves - --json"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Done::wait_for(start(command(arguments).stdout(writer), &picture)).answer();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in PRINTERS {
        let full = std::fs::File::create("/dev/full").unwrap();
        Done::wait_for(start(command(arguments).stdout(full), "")).expect(1, "No space left");
    }
}

#[test]
fn colour_is_left_out_of_a_pipe_and_changes_no_text() {
    for arguments in ["solve --nim 3 5 7", "moves --nim 1 2", "examples"] {
        let plain = run(arguments, "").answer();
        let forced =
            Done::wait_for(start(command(arguments).env("CLICOLOR_FORCE", "1"), "")).answer();
        assert!(forced.contains('\x1b') && !plain.contains('\x1b'));
        assert_eq!(anstream::adapter::strip_str(&forced).to_string(), plain);
    }
}
