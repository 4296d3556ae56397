//! What every method is given to work with.

use hackenbush_values::Budget;

use super::checkpoint::{Page, Subject};
use super::search::Share;
use super::{Checkpoint, Progress};

/// The resources of one solve.
#[derive(Clone, Debug)]
pub struct Work {
    pub budget: Budget,
    /// With 1, no thread may be spawned: WebAssembly has none.
    pub threads: usize,
    pub progress: Progress,
    pub checkpoint: Option<Checkpoint>,
    pub share: Option<Share>,
}

impl Work {
    pub fn new(budget: Budget) -> Self {
        Self { budget, threads: 1, progress: Progress::default(), checkpoint: None, share: None }
    }

    /// The same resources, for something other than the whole picture.
    pub fn on_a_piece(&self) -> Self {
        Self { progress: self.progress.counting_only(), ..self.clone() }
    }

    /// The same, for a small search that one thread makes inside another.
    pub fn alone(&self) -> Self {
        Self { threads: 1, share: None, ..self.on_a_piece() }
    }

    /// The checkpoint's page for a subject, if there is a checkpoint.
    pub fn page(&self, subject: impl FnOnce() -> Subject) -> Option<Page> {
        self.checkpoint.as_ref().map(|checkpoint| checkpoint.page(subject()))
    }
}
