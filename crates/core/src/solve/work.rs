//! What every method is given to work with.

use hackenbush_values::Budget;

use super::Progress;

/// The resources of one solve.
#[derive(Clone, Debug)]
pub struct Work {
    pub budget: Budget,
    /// With 1, no thread may be spawned: WebAssembly has none.
    pub threads: usize,
    pub progress: Progress,
}

impl Work {
    pub fn new(budget: Budget) -> Self {
        Self { budget, threads: 1, progress: Progress::default() }
    }

    /// The same resources, for something other than the whole picture.
    pub fn on_a_piece(&self) -> Self {
        Self { progress: self.progress.counting_only(), ..self.clone() }
    }
}
