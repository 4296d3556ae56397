//! Limits that start afresh for each of many pictures, on several threads at once.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::cli::signals::is_interrupted;
use crate::{Budget, Limit, Solver};

/// What each picture may spend. The watchdog does not enforce these, since no picture may end the run.
#[derive(Clone, Copy)]
pub struct EachLimits {
    pub time: Option<Duration>,
    /// One thread's share.
    pub memory: usize,
    pub threads: NonZeroUsize,
}

/// One thread's solver, with a time limit that restarts for each picture.
pub struct TimedSolver {
    solver: Solver,
    origin: Instant,
    /// The nanoseconds from the origin to the start of the current picture.
    started: Arc<AtomicU64>,
}

impl TimedSolver {
    pub fn new(limits: EachLimits) -> Self {
        let (origin, started) = (Instant::now(), Arc::new(AtomicU64::new(0)));
        let watched = Arc::clone(&started);
        let budget = Budget::new(limits.memory).watched_by(move || {
            if is_interrupted() {
                return Some(Limit::Interrupted);
            }
            let spent =
                origin.elapsed().saturating_sub(Duration::from_nanos(watched.load(Relaxed)));
            (spent >= limits.time?).then_some(Limit::Time)
        });
        Self { solver: Solver::new(budget), origin, started }
    }

    /// The solver, with all its time ahead of it from `now`.
    pub fn start(&self, now: Instant) -> &Solver {
        self.started.store((now - self.origin).as_nanos() as u64, Relaxed);
        &self.solver
    }
}
