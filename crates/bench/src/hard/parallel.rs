//! Running jobs on two threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

/// Maps `jobs` in order, on two threads. An error stops both from starting more.
pub fn two_at_a_time<J: Sync, T: Send>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let next = AtomicUsize::new(0);
    let take_one = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let result = work(jobs.get(index)?);
        Some((index, result.inspect_err(|_| next.store(jobs.len(), Ordering::Relaxed))))
    };
    let worker = || std::iter::from_fn(take_one).collect::<Vec<_>>();
    let mut done = thread::scope(|scope| {
        let second = scope.spawn(worker);
        let mut done = worker();
        done.extend(second.join().expect("workers return their errors"));
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
