//! The solver. `method` picks a method from the rules of play, and `finite` from the colours.

mod answer;
mod blue_red;
mod bounds;
mod checkpoint;
mod childish;
mod findings;
mod finite;
mod green;
mod heights;
mod long;
mod loopy_value;
mod method;
mod misere;
mod mixed;
mod progress;
mod reason;
mod scheduler;
mod search;
mod symmetry;
mod variant;
mod work;

use std::num::NonZeroUsize;
use std::sync::Arc;

pub use answer::{Moves, Solution, Unfinished};
pub use bounds::Bounds;
pub use checkpoint::{Checkpoint, CheckpointError};
pub use findings::Goal;
use findings::{CutValues, Findings};
use hackenbush_values::{Budget, Outcome, Refusal, Reservation, Value};
pub use heights::Heights;
pub use loopy_value::LoopyValue;
use method::Method;
pub use progress::Progress;
pub use reason::Reason;
use search::Share;
use work::Work;

use crate::Position;

/// The memory that [`Solver::default`] may use.
const DEFAULT_MEMORY: usize = 1 << 30;

/// Solves positions within a budget. The default has one thread, 1 GiB and no limit on time.
#[derive(Clone, Debug)]
pub struct Solver {
    work: Work,
    _for_checkpoint: Option<Arc<Reservation>>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Budget::new(DEFAULT_MEMORY))
    }
}

impl Solver {
    /// A solver on one thread.
    pub fn new(budget: Budget) -> Self {
        Self { work: Work::new(budget), _for_checkpoint: None }
    }

    /// Lets a search use this many threads. Finished answers do not depend on it.
    #[must_use]
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.work.threads = threads.get();
        self
    }

    /// Has searches report to `progress` as they go.
    #[must_use]
    pub fn progress(mut self, progress: Progress) -> Self {
        self.work.progress = progress;
        self
    }

    /// Has searches start from what `checkpoint` holds, and add to it as they go.
    #[must_use]
    pub fn checkpoint(mut self, checkpoint: Checkpoint) -> Self {
        let bytes = checkpoint.footprint().min(self.budget().free_bytes() / 2);
        self._for_checkpoint = self.budget().reserve(bytes).ok().map(Arc::new);
        self.work.checkpoint = Some(checkpoint);
        self
    }

    /// Makes this solver number `index`, from 0, of `count` that merge their checkpoints now and
    /// then. Each first searches the positions that are dealt to it. Answers do not depend on it.
    #[must_use]
    pub fn share(mut self, index: usize, count: NonZeroUsize) -> Self {
        self.work.share = Share::new(index, count.get());
        self
    }

    /// The budget that it works within.
    pub fn budget(&self) -> &Budget {
        &self.work.budget
    }

    /// The value, the winner and every winning cut, or as much of them as the budget allows.
    pub fn solve(&self, position: &Position) -> Solution {
        self.find(position, Goal::Everything)
    }

    /// The value alone. Under misère rules there is none, and the error says so.
    pub fn value(&self, position: &Position) -> Result<Value, Unfinished> {
        let solution = self.find(position, Goal::Value);
        let lack = solution.why_no_value();
        solution.require(|solution| solution.value().cloned(), lack)
    }

    /// The winner alone, which is often far cheaper than the value. In a draw the error says so.
    pub fn outcome(&self, position: &Position) -> Result<Outcome, Unfinished> {
        let solution = self.find(position, Goal::Outcome);
        let lack = solution.is_drawn().then_some(Refusal::Drawn);
        solution.require(Solution::outcome, lack)
    }

    /// The value that each legal cut leaves, and who then wins.
    pub fn moves(&self, position: &Position) -> Moves {
        self.work.progress.report(None);
        let work = &self.work.on_a_piece();
        let mut values = CutValues::Unknown;
        let finished = (Method::of(position).value_cuts)(position, work, &mut values);
        Moves::new(position.clone(), values, finished.err())
    }

    /// As much as `goal` asks for and the budget allows.
    pub fn find(&self, position: &Position, goal: Goal) -> Solution {
        let work = &self.work;
        // The methods for long edges find the cuts from the value.
        let goal = if position.has_stalks() && goal.wants_cuts() { Goal::Everything } else { goal };
        work.progress.report(None);
        let mut found = Findings::about(position, goal);
        let finished = (Method::of(position).solve)(position, goal, work, &mut found);
        Solution::new(position.clone(), found, finished.err())
    }
}
