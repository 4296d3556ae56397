//! The thread that ends the process when a limit runs out in work that cannot be asked to stop.

use std::cell::Cell;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use crate::Limit;
use crate::cli::output::{fallback, file, meter};

/// The exit status when a limit has run out.
pub const LIMIT_STATUS: u8 = 3;

/// The watchdog only sleeps and prints a line, and stacks count against `ulimit -v`.
const STACK_BYTES: usize = 128 << 10;

/// Why an allocation cannot go ahead.
#[derive(Clone, Copy)]
pub enum Shortage {
    OverLimit,
    /// The system has refused it, so that no flag would help.
    Refused,
}

/// When to stop, and what to say. The messages are made early, while there is memory for them.
pub struct Settings {
    pub deadline: Option<Instant>,
    pub out_of_time: String,
    pub out_of_memory: String,
}

static WATCHDOG: OnceLock<Thread> = OnceLock::new();
static SETTINGS: OnceLock<Settings> = OnceLock::new();
static SHORTAGE: OnceLock<Shortage> = OnceLock::new();
static HAS_DEADLINE: AtomicBool = AtomicBool::new(true);

thread_local! {
    static IS_WATCHDOG: Cell<bool> = const { Cell::new(false) };
}

/// Only the command starts it: the process of Python's library is not ours to end.
pub fn start() {
    // Without a watchdog, the solver still keeps to the limits.
    if let Ok(watchdog) = thread::Builder::new().stack_size(STACK_BYTES).spawn(watch) {
        let _ = WATCHDOG.set(watchdog.thread().clone());
    }
}

pub fn configure(settings: Settings) {
    let _ = SETTINGS.set(settings);
    WATCHDOG.get().inspect(|watchdog| watchdog.unpark());
}

/// From now on the process is not ended over time, so that it can save its work on a slow disk.
pub fn lift_deadline() {
    HAS_DEADLINE.store(false, SeqCst);
}

/// Wakes the watchdog, if there is one, and holds this thread until the process has ended.
/// The allocator calls this, so it must not allocate.
pub fn report(shortage: Shortage) {
    let Some(watchdog) = WATCHDOG.get().filter(|_| !IS_WATCHDOG.get()) else { return };
    let _ = SHORTAGE.set(shortage);
    watchdog.unpark();
    loop {
        thread::sleep(Duration::from_secs(60));
    }
}

fn watch() {
    IS_WATCHDOG.set(true);
    loop {
        match (SHORTAGE.get(), SETTINGS.get()) {
            (Some(Shortage::OverLimit), Some(settings)) => {
                exit(Limit::Memory, &settings.out_of_memory)
            }
            (Some(_), _) => exit(Limit::Memory, "the system has no more memory for this process"),
            (None, Some(Settings { deadline: Some(deadline), out_of_time, .. }))
                if HAS_DEADLINE.load(SeqCst) =>
            {
                match deadline.checked_duration_since(Instant::now()) {
                    Some(left) => thread::park_timeout(left),
                    None => exit(Limit::Time, out_of_time),
                }
            }
            (None, _) => thread::park(),
        }
    }
}

fn exit(limit: Limit, reason: &str) -> ! {
    meter::erase();
    let _no_more_output = fallback::print(limit);
    let _no_more_files = file::abandon();
    let _ = writeln!(io::stderr(), "stopped: {reason}");
    std::process::exit(LIMIT_STATUS.into())
}
