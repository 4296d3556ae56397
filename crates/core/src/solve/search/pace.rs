//! When to ask the budget, and how to give a method only a share of the time, without a clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hackenbush_values::{Budget, Limit};

use crate::solve::Work;

/// Checks a budget once in so many steps.
pub struct Pace {
    budget: Budget,
    stride: usize,
    steps: usize,
}

impl Pace {
    pub fn new(budget: &Budget, stride: usize) -> Self {
        Self { budget: budget.clone(), stride, steps: 0 }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Limit> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps < self.stride {
            return Ok(());
        }
        self.steps = 0;
        self.budget.check()
    }
}

/// Stops whatever draws on [`Self::work`] once it has checked its budget so many times.
pub struct Ration {
    pub work: Work,
    checks_left: Arc<AtomicUsize>,
}

impl Ration {
    /// As many checks as any work could make.
    pub const ENDLESS: usize = usize::MAX;

    pub fn new(work: &Work) -> Self {
        let checks_left = Arc::new(AtomicUsize::new(Self::ENDLESS));
        let left = Arc::clone(&checks_left);
        let budget = work.budget.clone().watched_by(move || {
            let spend = |left: usize| (left != Self::ENDLESS).then(|| left.saturating_sub(1));
            let before = left.fetch_update(Relaxed, Relaxed, spend);
            matches!(before, Ok(0 | 1)).then_some(Limit::Time)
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
            Err(Limit::Time) if used_up => Ok(None),
            result => result.map(Some),
        }
    }
}
