//! A small share of a budget, for work that people can do without.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hackenbush_values::{Budget, Limit};

/// `budget`, ending also after so many checks. Counting them makes the result the same every time.
pub fn allowance(budget: &Budget, checks: usize) -> Budget {
    let made = AtomicUsize::new(0);
    budget.clone().watched_by(move || (made.fetch_add(1, Relaxed) >= checks).then_some(Limit::Time))
}
