//! Questions that no budget would answer, which must not stop the others.

use hackenbush_values::{Limit, Refusal, Unsolved};

pub const INFINITE_LOAD: Unsolved = Unsolved::Unsupported(Refusal::InfiniteLoadOnCycle);

/// Remembers the first question that was beyond any budget, so that the others can still be asked.
#[derive(Default)]
pub struct Skipped(Option<Unsolved>);

impl Skipped {
    /// The answer, or `None` for such a question. A budget that has run out is an error.
    pub fn pass<T>(&mut self, answer: Result<T, Unsolved>) -> Result<Option<T>, Unsolved> {
        match answer {
            Err(cause @ (Unsolved::Limit(Limit::Size) | Unsolved::Unsupported(_))) => {
                self.0.get_or_insert(cause);
                Ok(None)
            }
            answer => answer.map(Some),
        }
    }

    pub fn finish(self) -> Result<(), Unsolved> {
        self.0.map_or(Ok(()), Err)
    }
}
