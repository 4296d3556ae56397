//! Thinking on another thread, so that the screen goes on answering.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::{Budget, Limit};

/// Work towards a `T`, which is called off when this is dropped.
pub struct Thinking<T> {
    thread: Option<JoinHandle<T>>,
    not_before: Instant,
    is_called_off: Arc<AtomicBool>,
}

impl<T: Send + 'static> Thinking<T> {
    /// Starts `work`. Its result is held back until `pause` has passed.
    pub fn start(
        budget: Budget,
        pause: Duration,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Self {
        let is_called_off = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_called_off);
        let budget = budget.watched_by(move || flag.load(Relaxed).then_some(Limit::Interrupted));
        let thread = Some(thread::spawn(move || work(&budget)));
        Self { thread, not_before: Instant::now() + pause, is_called_off }
    }

    /// The result, once, when it is ready.
    pub fn take(&mut self) -> Option<T> {
        let is_due = Instant::now() >= self.not_before;
        let thread = self.thread.take_if(|thread| is_due && thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

impl<T> Drop for Thinking<T> {
    fn drop(&mut self) {
        self.is_called_off.store(true, Relaxed);
    }
}
