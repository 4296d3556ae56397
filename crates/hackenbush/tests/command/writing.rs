//! Whatever stops a write, the file is whole and nothing is left beside it.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::Command;

use hackenbush_testkit::{Colours, Family};
use rustix::process::{Pid, Signal, getuid, kill_process};
use tempfile::{TempDir, tempdir};

use crate::support::{BINARY, Done, command, picture, piped, run, start, under_ulimit};

/// Every command that replaces a file, up to the file's name, and that name.
const WRITERS: [(&str, &str); 6] = [
    ("convert --example dog -o", "old.dot"),
    ("draw --example dog -o", "old.png"),
    ("explain --example dog -o", "old.html"),
    ("puzzle --seed 1 -o", "old.svg"),
    ("worksheet --count 1 -o", "old.pdf"),
    ("play --overwrite --save", "old.json"),
];

const OLD: &str = "what was there";
const NOBODY: u32 = 65_534;

fn folder_with(name: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), OLD).unwrap();
    folder
}

#[track_caller]
fn only_file(folder: &TempDir) -> String {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert_eq!(files.len(), 1, "{files:?}");
    fs::read_to_string(&files[0]).unwrap()
}

fn permit(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_write_that_finds_no_room_leaves_the_old_file() {
    for (arguments, name) in WRITERS {
        let folder = folder_with(name);
        let mut writer = under_ulimit("-f 0", &format!("{arguments} {name}"));
        Done::wait_for(start(writer.current_dir(&folder), ""))
            .expect(1, &format!("cannot write {name}: File too large"));
        assert_eq!(only_file(&folder), OLD, "{arguments}");
    }
}

#[test]
fn a_read_only_folder_is_named_as_the_cause() {
    // Root may write anywhere, and another user may be unable to reach the binary by its path.
    let binary = fs::File::open(BINARY).unwrap();
    for (arguments, name) in WRITERS.into_iter().chain([("batch /dev/null -o", "old.csv")]) {
        let folder = folder_with(name);
        permit(folder.path().join(name), 0o666);
        permit(&folder, 0o555);
        let mut writer = Command::new("/proc/self/fd/0");
        piped(&mut writer).stdin(binary.try_clone().unwrap()).current_dir(&folder);
        if getuid().is_root() {
            writer.uid(NOBODY);
        }
        let done = Done::wait_for(writer.args(arguments.split(' ')).arg(name).spawn().unwrap());
        permit(&folder, 0o700);
        done.expect(1, "its folder is read-only");
        assert_eq!(only_file(&folder), OLD, "{arguments}");
    }
}

#[test]
fn a_batch_that_finds_no_room_keeps_whole_rows_and_resumes() {
    let (folder, input) = (tempdir().unwrap(), "BRRB\nGGG\nRB\n".repeat(500));
    let (batch, wanted) = ("batch -o rows --resume", run("batch", &input).answer());
    let rows = || fs::read_to_string(folder.path().join("rows")).unwrap();
    Done::wait_for(start(under_ulimit("-f 20", batch).current_dir(&folder), &input))
        .expect(1, "cannot write rows: File too large");
    assert!(rows().ends_with('\n') && wanted.starts_with(&rows()));
    Done::wait_for(start(command(batch).current_dir(&folder), &input)).answer();
    assert!(rows() == wanted);
}

#[test]
fn a_signal_during_a_write_leaves_one_whole_file() {
    let input = picture(Family::Tree, 100_000, Colours::Green);
    let wanted = run("convert - --to dot", &input).answer();
    for signal in [Signal::INT, Signal::TERM] {
        let folder = folder_with("old.dot");
        let mut child = start(command("convert - -o old.dot").current_dir(&folder), &input);
        // The signal goes as soon as the temporary file shows. It may still come too late.
        while child.try_wait().unwrap().is_none() {
            if fs::read_dir(&folder).unwrap().count() > 1 {
                kill_process(Pid::from_child(&child), signal).unwrap();
                break;
            }
        }
        let ended = child.wait_with_output().unwrap();
        if only_file(&folder) == OLD {
            assert_eq!(ended.status.signal(), Some(signal.as_raw()));
            assert_eq!(ended.stderr, b"stopped: interrupted, so old.dot is as it was\n");
        } else {
            assert!(only_file(&folder) == wanted);
        }
    }
}
