//! When to ask the budget.

use hackenbush_values::{Budget, Limit};

/// Checks a budget once in so many steps.
pub struct BudgetPoll {
    budget: Budget,
    stride: usize,
    steps: usize,
}

impl BudgetPoll {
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
