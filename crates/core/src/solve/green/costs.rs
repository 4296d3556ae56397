//! Charges long passes over a graph to the budget.

use hackenbush_values::{Budget, Limit};

/// Checks the budget on a few of a long loop's steps.
#[inline]
pub fn poll(budget: &Budget, step: usize) -> Result<(), Limit> {
    if step.is_multiple_of(1 << 14) { budget.check() } else { Ok(()) }
}

/// The memory of `count` items.
pub fn bytes<T>(count: usize) -> usize {
    count.saturating_mul(size_of::<T>())
}
