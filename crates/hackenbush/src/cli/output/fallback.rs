//! The JSON answer to print if the process must end before it has printed anything else.
//!
//! A thread may be stopped for good inside the allocator, so only [`print()`] allocates while it
//! holds the lock.

use std::fs::File;
use std::io::{self, Write};
use std::mem;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use crate::Limit;

type Printer = Box<dyn Fn(Limit) -> io::Result<()> + Send>;

static STDOUT: LazyLock<Option<File>> = LazyLock::new(|| super::stream::unbuffered_stdout().ok());
static FALLBACK: Mutex<Option<Printer>> = Mutex::new(None);

pub fn set<T: Serialize>(answer: impl Fn(Limit) -> T + Send + 'static) {
    let Some(out) = &*STDOUT else { return };
    replace(Some(Box::new(move |limit| {
        let mut out = out;
        serde_json::to_writer(out, &answer(limit))?;
        out.write_all(b"\n")
    })));
}

/// For when the real answer is about to be printed.
pub fn clear() {
    replace(None);
}

/// Prints the fallback, if there is one. No thread can start to print until the result is dropped.
#[must_use]
pub fn print(limit: Limit) -> impl Sized {
    let fallback = lock();
    if let Some(print) = &*fallback {
        let _ = print(limit);
    }
    fallback
}

fn replace(printer: Option<Printer>) -> Option<Printer> {
    mem::replace(&mut lock(), printer)
}

fn lock() -> MutexGuard<'static, Option<Printer>> {
    FALLBACK.lock().unwrap_or_else(PoisonError::into_inner)
}
