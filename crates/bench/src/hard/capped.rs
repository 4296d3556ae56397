//! One process, under caps on its CPU time and memory.

use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use wait4::Wait4;

const ADDRESS_SPACE_KIB: u64 = 5 << 20;

/// Longer answers are kept as a hash.
const CHUNK_BYTES: u64 = 64;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    /// `None` if a signal ended the process.
    pub status: Option<i32>,
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub peak_bytes: u64,
    pub answer: String,
}

impl Run {
    pub fn finished(&self) -> bool {
        self.status == Some(0)
    }

    /// The CPU time, if the answer came within `limit`.
    pub fn solved_in(&self, limit: f64) -> Option<f64> {
        (self.finished() && self.cpu_seconds <= limit).then_some(self.cpu_seconds)
    }
}

pub fn run(command: &Command, cpu_seconds: f64) -> Result<Run> {
    let caps =
        format!("ulimit -c 0 && ulimit -t {} && ulimit -v {ADDRESS_SPACE_KIB}", cpu_seconds.ceil());
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(caps + r#" && exec "$0" "$@""#);
    shell.arg(command.get_program()).args(command.get_args());
    let start = Instant::now();
    let mut child =
        shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let answer = digest(child.stdout.take().context("the output is not piped")?);
    let ended = child.wait4()?;
    Ok(Run {
        status: ended.status.code(),
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        wall_seconds: start.elapsed().as_secs_f64(),
        peak_bytes: ended.rusage.maxrss,
        answer: answer?,
    })
}

/// Streams the output, because a child's peak memory starts from its parent's.
fn digest(output: impl Read) -> Result<String> {
    let mut output = std::io::BufReader::new(output);
    let (mut hasher, mut chunk, mut length) = (DefaultHasher::new(), Vec::new(), 0);
    loop {
        chunk.clear();
        length += output.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk)? as u64;
        if length < CHUNK_BYTES {
            return Ok(String::from_utf8_lossy(&chunk).trim().to_owned());
        }
        if chunk.is_empty() {
            return Ok(format!("{length} bytes with hash {:016x}", hasher.finish()));
        }
        hasher.write(&chunk);
    }
}
