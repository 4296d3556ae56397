//! Sets of small numbers, so that one search serves for pictures of any number of edges.

use std::hash::Hash;

/// A set of numbers below a bound that is fixed when it is made. Sets that meet share that bound.
///
/// `[u64; 1]` compiles to a single machine word, and `Box<[u64]>` has no ceiling.
pub trait Bits: Clone + Eq + Hash + AsRef<[u64]> + AsMut<[u64]> + Send + Sync + 'static {
    /// The empty set of numbers below `bound`.
    fn empty(bound: usize) -> Self;

    /// The memory that one set takes, on the heap or off it.
    fn bytes(bound: usize) -> usize;

    fn of(bound: usize, members: impl IntoIterator<Item = u32>) -> Self {
        let mut set = Self::empty(bound);
        members.into_iter().for_each(|member| set.insert(member));
        set
    }

    #[inline]
    fn contains(&self, member: u32) -> bool {
        self.as_ref()[member as usize / 64] >> (member % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, member: u32) {
        self.as_mut()[member as usize / 64] |= 1 << (member % 64);
    }

    #[inline]
    fn remove(&mut self, member: u32) {
        self.as_mut()[member as usize / 64] &= !(1 << (member % 64));
    }

    /// Removes the least member.
    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let (index, word) = (0..).zip(self.as_mut()).find(|(_, word)| **word != 0)?;
        let member = index * 64 + word.trailing_zeros();
        *word &= *word - 1;
        Some(member)
    }

    #[inline]
    fn count(&self) -> u32 {
        self.as_ref().iter().map(|word| word.count_ones()).sum()
    }

    /// Whether the sets have a member in common.
    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.as_ref().iter().zip(other.as_ref()).any(|(a, b)| a & b != 0)
    }

    #[inline]
    fn and(&self, other: &Self) -> Self {
        combine(self, other, |a, b| a & b)
    }

    #[inline]
    fn or(&self, other: &Self) -> Self {
        combine(self, other, |a, b| a | b)
    }

    #[inline]
    fn minus(&self, other: &Self) -> Self {
        combine(self, other, |a, b| a & !b)
    }

    #[inline]
    fn xor(&self, other: &Self) -> Self {
        combine(self, other, |a, b| a ^ b)
    }

    /// This set or the empty one, chosen without a branch.
    #[inline]
    fn kept_if(&self, keep: bool) -> Self {
        combine(self, self, |word, _| word & u64::from(keep).wrapping_neg())
    }

    /// How many members are less than `member`.
    #[inline]
    fn rank(&self, member: u32) -> usize {
        let (below, rest) = self.as_ref().split_at(member as usize / 64);
        let part = rest[0] & ((1 << (member % 64)) - 1);
        below.iter().chain([&part]).map(|word| word.count_ones() as usize).sum()
    }

    /// The members, ascending.
    #[inline]
    fn members(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || self.pop())
    }
}

#[inline]
fn combine<B: Bits>(a: &B, b: &B, rule: impl Fn(u64, u64) -> u64) -> B {
    let mut result = a.clone();
    result.as_mut().iter_mut().zip(b.as_ref()).for_each(|(a, &b)| *a = rule(*a, b));
    result
}

impl<const WORDS: usize> Bits for [u64; WORDS] {
    fn empty(bound: usize) -> Self {
        debug_assert!(bound <= 64 * WORDS);
        [0; WORDS]
    }

    fn bytes(_: usize) -> usize {
        size_of::<Self>()
    }
}

impl Bits for Box<[u64]> {
    fn empty(bound: usize) -> Self {
        vec![0; bound.div_ceil(64)].into()
    }

    fn bytes(bound: usize) -> usize {
        const ALLOCATOR_HEADER: usize = 16;
        size_of::<Self>() + ALLOCATOR_HEADER + 8 * bound.div_ceil(64)
    }
}
