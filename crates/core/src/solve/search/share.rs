//! How solvers on different machines share out one search. They cannot see each other's marks, so
//! once a move has failed in a position near the root, the others are dealt by their hashes. Each
//! solver takes its own first, and finds the rest in the next checkpoint. This changes no answer.

use super::hash;

/// The moves of one position are dealt to at most so many groups. A group splits again further on.
const MAX_GROUPS: usize = 4;

/// One of several solvers.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    index: usize,
    count: usize,
}

impl Share {
    /// `None` if it is the only one.
    pub fn new(index: usize, count: usize) -> Option<Self> {
        (count > 1).then(|| Self { index: index % count, count })
    }

    /// Whether the move with this hash is dealt to this solver, in a position `depth` moves deep.
    pub fn owns(self, name: u64, depth: usize) -> bool {
        let groups = self.count.min(MAX_GROUPS);
        let digit = depth / 2 % (1 + (self.count - 1).ilog(groups) as usize);
        (hash(&[name]) >> 32) as usize % groups == self.index / groups.pow(digit as u32) % groups
    }
}
