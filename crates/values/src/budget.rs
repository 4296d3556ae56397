//! What a computation may spend. The host owns the clock; the engine only asks whether to go on.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Limit;

type Watch = dyn Fn() -> Option<Limit> + Send + Sync;

/// The time and memory that a computation may use. Clones draw on the same memory.
#[derive(Clone)]
pub struct Budget {
    watch: Option<Arc<Watch>>,
    free_bytes: Arc<AtomicUsize>,
}

impl Budget {
    /// A budget of `bytes` of memory, and no limit on time.
    pub fn new(bytes: usize) -> Self {
        Self { watch: None, free_bytes: Arc::new(AtomicUsize::new(bytes)) }
    }

    /// No limit on time or memory.
    pub fn unlimited() -> Self {
        Self::new(usize::MAX)
    }

    /// Also stops when `watch` names a limit. It is asked every millisecond or so.
    #[must_use]
    pub fn watched_by(self, watch: impl Fn() -> Option<Limit> + Send + Sync + 'static) -> Self {
        let earlier = self.watch;
        let both = move || earlier.as_ref().and_then(|earlier| earlier()).or_else(&watch);
        Self { watch: Some(Arc::new(both)), free_bytes: self.free_bytes }
    }

    /// Asks the host whether to go on. This may read a clock, so hot loops call it sparingly.
    pub fn check(&self) -> Result<(), Limit> {
        self.watch.as_ref().and_then(|watch| watch()).map_or(Ok(()), Err)
    }

    /// The memory that no reservation holds.
    pub fn free_bytes(&self) -> usize {
        self.free_bytes.load(Relaxed)
    }

    /// Sets `bytes` aside until the reservation is dropped.
    #[doc(hidden)]
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Limit> {
        let mut reservation = self.empty_reservation();
        reservation.resize(bytes)?;
        Ok(reservation)
    }

    /// An empty reservation, for something that grows.
    #[doc(hidden)]
    pub fn empty_reservation(&self) -> Reservation {
        Reservation { bytes: 0, free_bytes: Arc::clone(&self.free_bytes) }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("free_bytes", &self.free_bytes()).finish_non_exhaustive()
    }
}

/// Memory set aside from a [`Budget`], and given back on drop.
#[derive(Debug)]
pub struct Reservation {
    bytes: usize,
    free_bytes: Arc<AtomicUsize>,
}

impl Reservation {
    /// The memory held.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Holds `bytes` from now on. On failure the reservation stays as it was.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Limit> {
        self.free_bytes
            .fetch_update(Relaxed, Relaxed, |free| (free + self.bytes).checked_sub(bytes))
            .map_err(|_| Limit::Memory)?;
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.free_bytes.fetch_add(self.bytes, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reservations_share_one_pool_and_return_to_it() {
        let budget = Budget::new(100);
        let mut reservation = budget.clone().reserve(60).unwrap();
        assert_eq!(budget.reserve(41).unwrap_err(), Limit::Memory);
        assert_eq!(reservation.resize(101), Err(Limit::Memory));
        assert_eq!((reservation.bytes(), budget.free_bytes()), (60, 40));
        drop(reservation);
        assert_eq!(budget.free_bytes(), 100);
    }

    #[test]
    fn any_watch_can_stop_the_work() {
        let budget = Budget::unlimited().watched_by(|| None);
        assert_eq!(budget.check(), Ok(()));
        let stopped = budget.watched_by(|| Some(Limit::Time)).watched_by(|| None);
        assert_eq!(stopped.check(), Err(Limit::Time));
    }
}
