//! What a host lends to a request: time, memory, threads, a clock and a listener for progress.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use hackenbush_core::{Progress, Solver};
use hackenbush_values::{Budget, Limit};

use crate::line::{Line, Report};
use crate::terms::{Range, winner_within};

/// The least time between two lines of progress.
const REPORT_EVERY: Duration = Duration::from_millis(100);

type Clock = dyn Fn() -> Duration + Send + Sync;
type Listener = dyn Fn(String) + Send + Sync;

/// What one request may use.
pub struct Host {
    budget: Budget,
    threads: NonZeroUsize,
    clock: Arc<Clock>,
    listener: Option<Arc<Listener>>,
}

impl Host {
    /// A host with one thread. `clock` gives the time since any fixed moment; it paces the
    /// progress and the computer's thinking. Only `budget` limits the whole request.
    pub fn new(budget: Budget, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { budget, threads: NonZeroUsize::MIN, clock: Arc::new(clock), listener: None }
    }

    /// Lets a search use this many threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Gives `listener` up to ten lines of progress a second, from any of the search's threads.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(String) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The host's budget, which also ends once `limit` has passed.
    pub(crate) fn budget_for(&self, limit: Duration) -> Budget {
        let (clock, end) = (Arc::clone(&self.clock), (self.clock)().saturating_add(limit));
        self.budget.clone().watched_by(move || (clock() >= end).then_some(Limit::Time))
    }

    pub(crate) fn solver(&self) -> Solver {
        self.solver_within(self.budget.clone())
    }

    /// A solver that reports its progress.
    pub(crate) fn solver_within(&self, budget: Budget) -> Solver {
        let Some(listener) = self.listener.clone() else {
            return Solver::new(budget).threads(self.threads);
        };
        let (progress, clock) = (Progress::default(), Arc::clone(&self.clock));
        let (watched, started, reported) = (progress.clone(), clock(), AtomicU64::new(0));
        let budget = budget.watched_by(move || {
            let due =
                (clock().saturating_sub(started).as_millis() / REPORT_EVERY.as_millis()) as u64;
            if reported.fetch_max(due, Relaxed) < due {
                let bounds = watched.bounds();
                let report = Report {
                    positions: watched.positions() as f64,
                    bounds: bounds.as_ref().map(Range::from),
                    outcome: bounds.as_ref().and_then(winner_within),
                };
                listener(Line::<()>::Progress(report).to_json());
            }
            None
        });
        Solver::new(budget).threads(self.threads).progress(progress)
    }
}
