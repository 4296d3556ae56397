//! Counts the room that stalk words will take, so that a few bytes of repeats cannot fill memory.

use hackenbush_core::Stalk;

use super::draft::short_length;
use crate::error::Cause;

const MAX_UNFOLDED: usize = 30_000_000;

/// The edges and runs that all the words of one text may unfold into.
#[derive(Clone, Debug)]
pub struct UnfoldLimit {
    unfolded: usize,
    most: usize,
}

impl Default for UnfoldLimit {
    fn default() -> Self {
        Self::new(None)
    }
}

impl UnfoldLimit {
    /// `most` can only lower the usual limit.
    pub fn new(most: Option<usize>) -> Self {
        Self { unfolded: 0, most: most.map_or(MAX_UNFOLDED, |most| most.min(MAX_UNFOLDED)) }
    }

    pub fn charge(&mut self, stalk: &Stalk) -> Result<(), Cause> {
        self.unfolded += short_length(stalk).unwrap_or(stalk.pieces().len());
        if self.unfolded > self.most {
            let items = "edges and runs in all the stalk words of a picture";
            return Err(Cause::TooMany { items, most: self.most });
        }
        Ok(())
    }
}
