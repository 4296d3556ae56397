//! Which requests may compute.
//!
//! Nobody can tell a hard request by looking at it, so each starts with a short trial. One that
//! outlasts it needs one of the few slots for searches, and if none is free it is requeued to wait
//! for one. An easy request therefore waits only for trials, and a small one only for small trials.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const SMALL_TRIALS: u32 = 4;
const LARGE_TRIALS: u32 = 1;
const SEARCHES: u32 = 3;

const MAX_SMALL_BYTES: usize = 64 << 10;

/// The bytes of all large requests together, running or waiting.
const ROOM_BYTES: u32 = 32 << 20;

/// A trial ends once it has had both the time and the work, as counted in checks of its budget.
/// Time alone would take an easy request on a busy machine for a hard one.
const TRIAL_TIME: Duration = Duration::from_millis(100);
const TRIAL_CHECKS: u32 = 20;

/// Part of a pool, given back on drop.
pub type Permit = OwnedSemaphorePermit;

/// Something scarce, handed out in the order of asking.
#[derive(Clone)]
pub struct Pool(Arc<Semaphore>);

impl Pool {
    pub fn new(size: u32) -> Self {
        Self(Arc::new(Semaphore::new(size as usize)))
    }

    pub async fn take(&self, amount: u32) -> Permit {
        Arc::clone(&self.0).acquire_many_owned(amount).await.expect("a pool is never closed")
    }

    fn take_one_now(&self) -> Option<Permit> {
        Arc::clone(&self.0).try_acquire_owned().ok()
    }
}

pub struct Scheduler {
    room: Pool,
    small_trials: Pool,
    large_trials: Pool,
    searches: Pool,
}

impl Scheduler {
    pub fn new() -> Self {
        Self {
            room: Pool::new(ROOM_BYTES),
            small_trials: Pool::new(SMALL_TRIALS),
            large_trials: Pool::new(LARGE_TRIALS),
            searches: Pool::new(SEARCHES),
        }
    }

    /// A small request needs no room: there is only one for each connection.
    pub async fn room_for(&self, bytes: usize) -> Option<Permit> {
        match bytes {
            ..=MAX_SMALL_BYTES => None,
            _ => Some(self.room.take(bytes as u32).await),
        }
    }

    pub async fn trial(&self, bytes: usize) -> Slot {
        let trials = if bytes <= MAX_SMALL_BYTES { &self.small_trials } else { &self.large_trials };
        let permit = trials.take(1).await;
        let searches = self.searches.clone();
        Slot { permit, stage: Stage::Trial { started: Instant::now(), checks: 0, searches } }
    }

    pub async fn search(&self) -> Slot {
        Slot { permit: self.searches.take(1).await, stage: Stage::Search }
    }
}

/// The right to compute.
pub struct Slot {
    permit: Permit,
    stage: Stage,
}

enum Stage {
    Trial { started: Instant, checks: u32, searches: Pool },
    Search,
    Requeued,
}

impl Slot {
    /// Counts one check of the budget, and moves to a slot for searches when that is due.
    pub fn advance(&mut self) {
        let Stage::Trial { started, checks, searches } = &mut self.stage else { return };
        *checks = checks.saturating_add(1);
        if *checks < TRIAL_CHECKS || started.elapsed() < TRIAL_TIME {
            return;
        }
        match searches.take_one_now() {
            Some(permit) => (self.permit, self.stage) = (permit, Stage::Search),
            None => self.stage = Stage::Requeued,
        }
    }

    pub fn is_search(&self) -> bool {
        matches!(self.stage, Stage::Search)
    }

    pub fn is_requeued(&self) -> bool {
        matches!(self.stage, Stage::Requeued)
    }
}
