//! Ends the process when a limit runs out in work that cannot be asked to stop.
//!
//! The allocator comes here too, so nothing in this module allocates or frees while it holds the
//! lock.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{mem, process, thread};

use serde::Serialize;

use super::Limits;
use crate::Limit;
use crate::cli::error::LIMIT_STATUS;
use crate::cli::output;

/// The watchdog only sleeps and prints a line, and stacks count against `ulimit -v`.
const WATCHDOG_STACK: usize = 128 << 10;

type LastWords = Box<dyn Fn(Limit, &File) -> io::Result<()> + Send>;

static ARMED: OnceLock<(Limits, Option<File>)> = OnceLock::new();
static LAST_WORDS: Mutex<Option<LastWords>> = Mutex::new(None);

/// Gives up after `patience`, if that is given.
pub(super) fn arm(limits: Limits, patience: Option<Duration>) {
    ARMED.get_or_init(|| (limits, output::unbuffered_stdout().ok()));
    if let Some(patience) = patience {
        // Without a watchdog, the solver still keeps to the limit.
        let _ = thread::Builder::new().stack_size(WATCHDOG_STACK).spawn(move || {
            thread::sleep(patience);
            give_up(Limit::Time)
        });
    }
}

/// Has `answer` printed as JSON if the process must end before it prints anything else.
pub fn promise<T: Serialize>(answer: impl Fn(Limit) -> T + Send + 'static) {
    replace(Some(Box::new(move |limit, mut out| {
        serde_json::to_writer(out, &answer(limit))?;
        out.write_all(b"\n")
    })));
}

/// Takes the promise back, because the real answer is being printed.
pub fn withdraw() {
    replace(None);
}

fn replace(words: Option<LastWords>) -> Option<LastWords> {
    mem::replace(&mut last_words(), words)
}

fn last_words() -> MutexGuard<'static, Option<LastWords>> {
    LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the process because `limit`, which it was armed with, has run out.
pub(super) fn give_up(limit: Limit) -> ! {
    match ARMED.get() {
        Some((limits, _)) => end(limit, limits.ran_out(limit)),
        None => end(limit, limit),
    }
}

/// Ends the process because the system has refused memory, so that no flag would help.
pub(super) fn give_up_exhausted() -> ! {
    end(Limit::Memory, "the system has no more memory for this process")
}

fn end(limit: Limit, reason: impl Display) -> ! {
    // Holding the lock to the end keeps every other thread from starting to print.
    let words = last_words();
    let _no_more_files = output::file::abandon();
    output::meter::erase();
    if let (Some(words), Some((_, Some(stdout)))) = (&*words, ARMED.get()) {
        let _ = words(limit, stdout);
    }
    let _ = writeln!(io::stderr(), "stopped: {reason}");
    process::exit(LIMIT_STATUS.into())
}
