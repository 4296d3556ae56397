//! What searches have proved, in a form that outlives them.
//!
//! An entry is filed under its *subject*: all that gives its words their meaning, such as a search's
//! rules and edges. Subjects are compared whole, so an entry is true wherever it is found.

mod file;
mod form;
mod store;
mod subject;

use std::fmt;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use file::CheckpointError;
pub use form::{read_form, write_form};
use store::{LEAST_EFFORT, Store};
pub use subject::{Kind, Subject};

use crate::Position;

/// A checkpoint takes this part of a solver's memory.
const MEMORY_SHARE: usize = 32;

/// The results that took the most search, for one picture. Give a clone to
/// [`Solver::checkpoint`](crate::Solver::checkpoint), and save this one at any time, from any thread.
#[derive(Clone)]
pub struct Checkpoint {
    /// A hash of the picture and the rules. It only guards against mixing up files.
    picture: u64,
    store: Arc<Mutex<Store>>,
    /// A copy of the store's, which spares most entries the lock.
    least_effort: Arc<AtomicU32>,
}

impl Checkpoint {
    /// How its file starts, in any version.
    pub const SIGNATURE: &[u8] = file::NAME;

    /// An empty one, for a solver with `memory` bytes.
    pub fn new(position: &Position, memory: usize) -> Self {
        let store = Arc::new(Mutex::new(Store::new(memory / MEMORY_SHARE)));
        Self {
            picture: subject::fingerprint(position),
            store,
            least_effort: Arc::new(AtomicU32::new(LEAST_EFFORT)),
        }
    }

    /// The same, but it goes on from `saved`, unless that is empty.
    pub fn open(position: &Position, saved: &[u8], memory: usize) -> Result<Self, CheckpointError> {
        // Less memory than last time must not cost any of the work so far.
        let checkpoint = Self::new(position, memory.max(saved.len().saturating_mul(MEMORY_SHARE)));
        if !saved.is_empty() {
            checkpoint.merge(saved)?;
        }
        Ok(checkpoint)
    }

    /// Takes in another checkpoint of the same picture.
    pub fn merge(&self, saved: &[u8]) -> Result<(), CheckpointError> {
        let words = file::read(saved, self.picture)?;
        self.store().merge(&words).ok_or(CheckpointError::Damaged)
    }

    /// The whole of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(self.picture, self.store().words(false))
    }

    /// A file of just what searches have added, without what was opened or merged.
    pub fn additions_to_bytes(&self) -> Vec<u8> {
        file::write(self.picture, self.store().words(true))
    }

    /// How many results it has ever taken in. While this stays the same, so does its file.
    pub fn revision(&self) -> u64 {
        self.store().revision
    }

    /// The most memory that it takes: its lists, their room to grow, and a copy for the file.
    pub(super) fn footprint(&self) -> usize {
        self.store().max_bytes.saturating_mul(3)
    }

    pub(super) fn page(&self, subject: Subject) -> Page {
        Page { checkpoint: self.clone(), subject: subject.0 }
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoint").finish_non_exhaustive()
    }
}

/// The entries of one subject.
#[derive(Clone, Debug)]
pub struct Page {
    checkpoint: Checkpoint,
    subject: Vec<u64>,
}

impl Page {
    /// The page for the paths that searches of this subject have taken.
    pub fn paths(&self) -> Self {
        self.checkpoint.page(Subject::new(Kind::Path).words(self.subject.iter().copied()))
    }

    /// Whether an entry of this effort is worth keeping.
    #[inline]
    pub fn wants(&self, effort: u32) -> bool {
        effort >= self.checkpoint.least_effort.load(Relaxed)
    }

    /// Adds an entry whose search took about `2^effort` positions, unless that is too few.
    #[inline]
    pub fn keep(&self, parts: &[&[u64]], effort: u32) {
        if self.wants(effort) {
            let mut store = self.checkpoint.store();
            store.add(&self.subject, parts, effort);
            self.checkpoint.least_effort.fetch_max(store.least_effort, Relaxed);
        }
    }

    /// Shows each entry and its effort, the oldest first.
    pub fn for_each(&self, mut visit: impl FnMut(&[u64], u32)) {
        self.checkpoint
            .store()
            .page(&self.subject)
            .for_each(|entry| visit(entry.words(), entry.effort()));
    }
}

/// Takes a length off the front of `words`, and then that many words.
fn take_list<'a>(words: &mut &'a [u64]) -> Option<&'a [u64]> {
    let length = usize::try_from(*words.split_off_first()?).ok()?;
    words.split_off(..length)
}
