//! What Ctrl-C and the other signals do. Unless something here is asked for, they end the process.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level::emulate_default_handler;

/// The signals that ask a process to end. SIGHUP is left alone, or `nohup` would lose its effect.
pub const ENDING: &[c_int] = &[SIGINT, SIGTERM];

/// Whether the first Ctrl-C only ends the budget.
static PATIENT: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

static HOLDS: AtomicUsize = AtomicUsize::new(0);

/// The signal that has come during a hold, or 0.
static WAITING: AtomicI32 = AtomicI32::new(0);

/// From now on, a write past `ulimit -f` fails as one on a full disk does.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}

/// From now on, Ctrl-C ends the budget, and only a second one ends the process.
pub fn catch_interrupts() {
    PATIENT.store(true, SeqCst);
    handle(SIGINT);
}

/// Whether the user has pressed Ctrl-C.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

pub fn forget_interrupt() {
    INTERRUPTED.store(false, SeqCst);
}

/// Makes signals wait until it is dropped, so that its owner can tidy up first.
pub struct Hold(());

impl Hold {
    pub fn new(signals: &[c_int]) -> Self {
        HOLDS.fetch_add(1, SeqCst);
        signals.iter().copied().for_each(handle);
        Self(())
    }

    /// Whether a signal will end the process when this is dropped.
    pub fn is_fatal(&self) -> bool {
        WAITING.load(SeqCst) != 0 && HOLDS.load(SeqCst) == 1
    }

    /// The signal that waits, which is then the caller's to obey.
    pub fn take(&self) -> Option<c_int> {
        Some(WAITING.swap(0, SeqCst)).filter(|&signal| signal != 0)
    }

    /// Acts as if `signal` had come.
    pub fn feign(&self, signal: c_int) {
        WAITING.store(signal, SeqCst);
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        HOLDS.fetch_sub(1, SeqCst);
        obey_unless_held();
    }
}

/// Replaces any other handler. Should this fail, the signal simply ends the process.
#[allow(unsafe_code, reason = "no safe handler can end the process only outside a hold")]
fn handle(signal: c_int) {
    // SAFETY: the handler only touches atomics and calls what is safe in a signal handler.
    unsafe { libc::signal(signal, receive as extern "C" fn(c_int) as libc::sighandler_t) };
}

extern "C" fn receive(signal: c_int) {
    // Windows forgets a handler once it has run.
    if cfg!(windows) {
        handle(signal);
    }
    let ends_budget = signal == SIGINT && PATIENT.load(SeqCst) && !INTERRUPTED.swap(true, SeqCst);
    if !ends_budget {
        WAITING.store(signal, SeqCst);
        obey_unless_held();
    }
}

fn obey_unless_held() {
    if HOLDS.load(SeqCst) == 0
        && let signal @ 1.. = WAITING.swap(0, SeqCst)
    {
        let _ = emulate_default_handler(signal);
    }
}
