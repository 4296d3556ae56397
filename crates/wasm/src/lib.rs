//! The engine as WebAssembly: bytes in, lines out. `site/worker.js` is the other side.

#![allow(unsafe_code, reason = "bytes cross to JavaScript by their address")]

use std::time::Duration;

use hackenbush_api::Host;
use hackenbush_values::{Budget, Limit};

const REQUEST_TIME: Duration = Duration::from_secs(60);

/// A phone may have several workers searching at once.
const REQUEST_MEMORY: usize = 256 << 20;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// The time since the worker started.
    safe fn milliseconds() -> f64;
    /// Writes the whole request at `start`.
    fn take_request(start: *mut u8);
    /// Copies one line of the answer.
    fn give_line(start: *const u8, length: usize);
}

/// Takes a request of `length` bytes, and gives any lines of progress and then the last line.
pub fn serve(length: usize, respond: fn(&[u8], &Host) -> String) {
    let mut request = vec![0; length];
    // SAFETY: the worker writes the `length` bytes that it announced.
    unsafe { take_request(request.as_mut_ptr()) };
    let end = now() + REQUEST_TIME;
    let budget =
        Budget::new(REQUEST_MEMORY).watched_by(move || (now() >= end).then_some(Limit::Time));
    give(respond(&request, &Host::new(budget, now).on_progress(give)));
}

fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

fn give(line: String) {
    // SAFETY: the worker only reads these bytes, and has copied them when it returns.
    unsafe { give_line(line.as_ptr(), line.len()) }
}
