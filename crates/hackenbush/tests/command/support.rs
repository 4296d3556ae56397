//! Running the binary.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use hackenbush_testkit::{Colours, Family, edge_list_text};
use serde_json::Value as Json;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hackenbush");

/// A run that has ended.
#[derive(Debug)]
pub struct Done {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Done {
    pub fn wait_for(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Checks the status, and that standard error has `message` in it.
    #[track_caller]
    pub fn expect(self, status: i32, message: &str) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(self.stderr.contains(message), "no {message:?} in {:?}", self.stderr);
        self
    }

    /// The answer of a run that succeeded with no remarks.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Json {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Connects every stream to a pipe.
pub fn piped(command: &mut Command) -> &mut Command {
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

/// The binary with these arguments, which are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    piped(&mut command).args(arguments.split_whitespace());
    command
}

/// The same under a limit of the shell's, such as `-v 1024`.
#[cfg(target_os = "linux")]
pub fn under_ulimit(limit: &str, arguments: &str) -> Command {
    let mut shell = Command::new("sh");
    piped(&mut shell).args(["-c", &format!(r#"ulimit {limit}; exec "$0" "$@""#), BINARY]);
    shell.args(arguments.split_whitespace());
    shell
}

/// Starts the command, and gives it all of its input.
pub fn start(command: &mut Command, input: impl AsRef<[u8]>) -> Child {
    let mut child = command.spawn().unwrap();
    // The command may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Done {
    Done::wait_for(start(&mut command(arguments), input))
}

pub fn run_in(folder: &Path, arguments: &str, input: &str) -> Done {
    Done::wait_for(start(command(arguments).current_dir(folder), input))
}

pub fn picture(family: Family, edges: u32, colours: Colours) -> String {
    edge_list_text(&family.picture(edges, colours, 1))
}
