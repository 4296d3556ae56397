//! `calc` and `build`, beyond the examples in the docs.

use serde_json::json;

use crate::support::run;

#[test]
fn piped_lines_share_their_names_and_outlive_errors() {
    let input = b"a = {2|0}\r\n\n1 +\na + a # twice\n\xff\nans > a";
    let done = run("calc --only value", input).expect(2, "2 lines had no answer");
    assert_eq!(done.stdout, "{2|0}\nunknown\n2\nunknown\nfalse\n");
    assert!(done.stderr.contains("expression:3:4: expected a value"), "{}", done.stderr);
}

#[test]
fn each_line_has_its_own_time_limit() {
    let done =
        run("calc --json --time-limit 0.5", "*100000 + {1|0}\n2 × 3\n").expect(3, "time limit");
    let lines: Vec<serde_json::Value> =
        done.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!([&lines[0]["limit"], &lines[1]["value"]], ["time", "6"]);
}

#[test]
fn a_value_that_is_too_large_is_null() {
    for arguments in ["calc --json 9**9**9", "build --json ^1000000000"] {
        let answer = run(arguments, "").expect(3, "too large").json();
        assert_eq!([&answer["value"], &answer["limit"]], [&json!(null), &json!("size")]);
    }
}

#[test]
fn an_oversized_form_goes_out_and_comes_back() {
    let sum: String = (0..14).map(|power| format!("+-{}", 1 << power)).collect();
    let named = run(&format!("calc --only value {sum}"), "").answer();
    assert!(named.starts_with("g1 = "));
    assert_eq!(run("calc --only value", format!("{} == {sum}", named.trim())).answer(), "true\n");
}

#[test]
fn what_is_built_is_solved_from_a_pipe_or_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for value in ["0", "-5/8+^3*2", "-2/7", "omega/2-1/omega+*(omega+1)"] {
        let picture = run(&format!("build {value}"), "").answer();
        assert_eq!(run("solve - --only value", &picture).answer().trim(), value);
        let path = folder.path().join("built.txt");
        std::fs::write(&path, picture).unwrap();
        let line = format!("file(\"{}\")", path.display());
        assert_eq!(run("calc --only value", line).answer().trim(), value);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_prompt_recalls_earlier_lines() {
    use std::fs::File;
    use std::io::{Read, Write};

    use rustix::pty::{self, OpenptFlags};

    use crate::support::{BINARY, Done, piped};

    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let terminal = pty::openpt(flags).unwrap();
    pty::unlockpt(&terminal).unwrap();
    let keyboard = pty::ioctl_tiocgptpeer(&terminal, flags).unwrap();
    // In a session of its own, the command takes this terminal and not that of the tests.
    let mut command = std::process::Command::new("setsid");
    piped(&mut command).args(["--ctty", "--wait", BINARY, "calc", "--only", "value"]);
    let child = command.env("TERM", "xterm").stdin(keyboard).spawn().unwrap();
    drop(command);
    let mut terminal = File::from(terminal);
    for keys in ["a = 3\r", "a = a × a\r", "\x1b[A\r", "\x04"] {
        let mut shown = Vec::new();
        // The editor turns on bracketed paste once it is ready for keys.
        while !shown.ends_with(b"\x1b[?2004h") {
            let mut byte = [0];
            terminal.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
        terminal.write_all(keys.as_bytes()).unwrap();
    }
    assert_eq!(Done::wait_for(child).expect(0, "Ctrl-D leaves").stdout, "3\n9\n81\n");
}
