//! Why a census fails.

use hackenbush_values::Limit;

use super::symmetry::MAX_EDGES;

/// Why a census cannot be run, or tallies merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// No census of that size could finish.
    #[error("a census has at most {MAX_EDGES} edges")]
    TooLarge,
    /// The shard's number is out of range.
    #[error("a shard is written I/N, with I from 1 to N, as in 3/8")]
    NoSuchShard,
    /// No tally was given.
    #[error("there is no tally to merge")]
    NothingToMerge,
    /// The tallies are not shards of one whole.
    #[error("the tallies differ in their edges, colours, rules or number of shards")]
    Unrelated,
    /// Two tallies count the same shard.
    #[error("shard {0} is given twice")]
    Repeated(u32),
    /// A tally contradicts itself.
    #[error("a tally is damaged: its counts or its shards do not add up")]
    Damaged,
    /// The budget ran out.
    #[error(transparent)]
    Limit(#[from] Limit),
}
