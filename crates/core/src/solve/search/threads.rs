//! Runs work on several threads.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use hackenbush_values::Limit;

use crate::solve::Work;

const STACK_BYTES: usize = 2 << 20;

/// Has the threads share out `0..count` in runs of `stride`, asking the budget between runs.
pub fn in_runs(
    count: usize,
    stride: usize,
    work: &Work,
    task: impl Fn(Range<usize>) + Sync,
) -> Result<(), Limit> {
    let next = AtomicUsize::new(0);
    let share = || loop {
        let start = next.fetch_add(stride, Relaxed);
        if start >= count {
            return Ok(());
        }
        task(start..count.min(start + stride));
        work.budget.check()?;
    };
    on_threads(work.threads.min(count / stride).max(1), share).into_iter().collect()
}

/// Runs `task` here and on as many more threads as can be had, up to `threads` in all.
pub fn on_threads<T: Send>(threads: usize, task: impl Fn() -> T + Sync) -> Vec<T> {
    if threads == 1 {
        return vec![task()];
    }
    thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &task).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let join = |other: thread::ScopedJoinHandle<'_, T>| {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        [task()].into_iter().chain(others.into_iter().map(join)).collect()
    })
}
