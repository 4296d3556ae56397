//! Long compositions of XOR and +1, with one step for each bit to extend, retract or apply them.

use hackenbush_values::{Budget, Limit, Reservation};

use super::costs::bytes;

/// A map `f` on the numbers modulo a power of two, in which no bit depends on a higher one.
///
/// Bit `i` of `f(x)` is bit `i` of `x ^ mask`, flipped or not according to the lower bits of
/// `f(x)`. The flips form a complete binary trie, stored as a heap: node `n` has children `2n` and
/// `2n + 1`. Indexing it by the result means that a change to the argument moves no subtree.
pub struct Bijection {
    bits: u32,
    mask: u32,
    flips: Vec<u64>,
    _reservation: Reservation,
}

impl Bijection {
    /// The identity, wide enough for results up to `largest`.
    pub fn identity(largest: usize, budget: &Budget) -> Result<Self, Limit> {
        let bits = largest.max(1).ilog2() + 1;
        let words = (1_usize << bits).div_ceil(64);
        let reservation = budget.reserve(bytes::<u64>(words))?;
        Ok(Self { bits, mask: 0, flips: vec![0; words], _reservation: reservation })
    }

    /// `f(x)`.
    pub fn apply(&self, x: u32) -> u32 {
        descend(self.bits, x ^ self.mask, |word, _| self.flips[word])
    }

    /// Becomes `x → f(x ^ mask)`.
    pub fn xor_first(&mut self, mask: u32) {
        self.mask ^= mask;
    }

    /// Becomes `x → f(x + 1)`, and returns the old `f(0)`.
    pub fn increment_first(&mut self) -> u32 {
        // A carry reaches a bit just when all the lower bits of the sum are 0.
        self.flip_along(0)
    }

    /// Becomes `x → f(x - 1)`.
    pub fn decrement_first(&mut self) {
        self.flip_along(u32::MAX);
    }

    fn flip_along(&mut self, x: u32) -> u32 {
        descend(self.bits, x ^ self.mask, |word, bit| {
            let old = self.flips[word];
            self.flips[word] = old ^ bit;
            old
        })
    }
}

/// Follows `x` through the trie. `visit` is given each node's word and bit, and reads the word.
#[inline]
fn descend(bits: u32, mut x: u32, mut visit: impl FnMut(usize, u64) -> u64) -> u32 {
    let mut node = 1_u32;
    for _ in 0..bits {
        let word = visit(node as usize / 64, 1 << (node % 64));
        node = 2 * node + ((x ^ (word >> (node % 64)) as u32) & 1);
        x >>= 1;
    }
    node.reverse_bits() >> (32 - bits)
}
