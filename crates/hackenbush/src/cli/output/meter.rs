//! One line of progress on a terminal, while long work runs.

use std::io::{self, IsTerminal, Write};
use std::ops::Bound;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::{Bounds, Dyadic, Progress, Value};

const FIRST_WAIT: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);
const STACK: usize = 256 << 10;

/// The room for each end of the interval.
const END_CHARS: usize = 16;

const ERASE: &str = "\r\x1b[K";

/// A line that wrapped on a narrow terminal could not be erased.
const NO_WRAP: &str = "\x1b[?7l";
const WRAP: &str = "\x1b[?7h";

static SHOWN: AtomicBool = AtomicBool::new(false);

/// Shows `progress` while `work` runs, and leaves no trace of it.
pub fn during<T>(progress: &Progress, work: impl FnOnce() -> T) -> T {
    showing(|seconds| line(seconds, progress.positions(), progress.bounds()), work)
}

/// The same with a `line` of the caller's own, which is told the seconds so far.
pub fn showing<T>(line: impl Fn(f64) -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() || env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return work();
    }
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel();
        // Without a thread, the work is merely silent.
        let _ =
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || show(line, &done));
        work()
    })
}

/// Takes the line away, if it is there. This does not allocate.
pub fn erase() {
    if SHOWN.swap(false, Relaxed) {
        let _ = io::stderr().write_all(ERASE.as_bytes());
    }
}

fn show(line: impl Fn(f64) -> String, done: &Receiver<()>) {
    let (start, mut wait) = (Instant::now(), FIRST_WAIT);
    while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let line = line(start.elapsed().as_secs_f64());
        SHOWN.store(true, Relaxed);
        let _ = io::stderr().write_all(format!("{ERASE}{NO_WRAP}{line}{WRAP}").as_bytes());
        wait = REFRESH;
    }
    erase();
}

fn line(seconds: f64, positions: u64, bounds: Option<Bounds>) -> String {
    let mut line = format!("solving: {seconds:.1} s");
    match positions as f64 / seconds {
        rate if rate >= 1e6 => line += &format!(", {:.1}M positions/s", rate / 1e6),
        rate if rate >= 1e3 => line += &format!(", {:.0}k positions/s", rate / 1e3),
        rate if rate > 0.0 => line += &format!(", {rate:.0} positions/s"),
        _ => {}
    }
    if let Some(Bounds { low, high, .. }) = bounds {
        let open = if matches!(low, Bound::Included(_)) { '[' } else { '(' };
        let close = if matches!(high, Bound::Included(_)) { ']' } else { ')' };
        line += &format!(", value in {open}{}, {}{close}", end(low, "−∞"), end(high, "∞"));
    }
    line
}

fn end(bound: Bound<Dyadic>, unbounded: &str) -> String {
    match bound {
        Bound::Included(end) | Bound::Excluded(end) => Value::from(end).pretty(END_CHARS),
        Bound::Unbounded => unbounded.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_tells_only_what_is_known() {
        assert_eq!(line(0.5, 0, None), "solving: 0.5 s");
        let bounds = Bounds { low: Bound::Included(Dyadic::from(-3)), high: Bound::Unbounded };
        assert_eq!(
            line(2.0, 5_000_000, Some(bounds)),
            "solving: 2.0 s, 2.5M positions/s, value in [−3, ∞)"
        );
    }
}
