//! Gives a method a share of the work, without a clock, so that methods can take turns.
//!
//! A task that reaches its limit is interrupted, and the caller gets `None`. So the only
//! [`Limit`] that leaves this module is the user's.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hackenbush_values::Limit;

use crate::solve::Work;

/// Stops whatever draws on [`Self::work`] once it has checked its budget so many times.
pub struct NodeLimit {
    pub work: Work,
    checks_left: Arc<AtomicUsize>,
}

impl NodeLimit {
    /// As many checks as any work could make.
    pub const ENDLESS: usize = usize::MAX;

    pub fn new(work: &Work) -> Self {
        let checks_left = Arc::new(AtomicUsize::new(Self::ENDLESS));
        let left = Arc::clone(&checks_left);
        let budget = work.budget.clone().watched_by(move || {
            let spend = |left: usize| (left != Self::ENDLESS).then(|| left.saturating_sub(1));
            let before = left.fetch_update(Relaxed, Relaxed, spend);
            matches!(before, Ok(0 | 1)).then_some(Limit::Interrupted)
        });
        Self { work: Work { budget, ..work.clone() }, checks_left }
    }

    /// The task's result, or `None` if it needed more than `checks`.
    pub fn allow<T>(
        &self,
        checks: usize,
        task: impl FnOnce() -> Result<T, Limit>,
    ) -> Result<Option<T>, Limit> {
        self.checks_left.store(checks, Relaxed);
        let result = task();
        let used_up = self.checks_left.swap(Self::ENDLESS, Relaxed) == 0;
        match result {
            Err(Limit::Interrupted) if used_up => Ok(None),
            result => result.map(Some),
        }
    }

    /// The task's result, or `None` if it searches more than about so many positions.
    pub fn positions<T>(
        work: &Work,
        positions: u64,
        task: impl FnOnce(&Work) -> Result<T, Limit>,
    ) -> Result<Option<T>, Limit> {
        let (progress, end) = (work.progress.clone(), work.progress.positions() + positions);
        let watch = move || (progress.positions() > end).then_some(Limit::Interrupted);
        match task(&Work { budget: work.budget.clone().watched_by(watch), ..work.clone() }) {
            Err(Limit::Interrupted) if work.progress.positions() > end => {
                work.budget.check().map(|()| None)
            }
            result => result.map(Some),
        }
    }
}
