//! Bits packed six to a character, the highest first.

/// The character for six clear bits.
pub const ZERO: u8 = b'?';
/// The character for six set bits.
pub const FULL: u8 = b'~';

/// A place in characters that are all from [`ZERO`] to [`FULL`].
#[derive(Clone, Copy)]
pub struct Bits<'a> {
    characters: &'a [u8],
    taken: u64,
}

impl<'a> Bits<'a> {
    pub fn new(characters: &'a [u8]) -> Self {
        Self { characters, taken: 0 }
    }

    pub fn left(&self) -> u64 {
        6 * self.characters.len() as u64 - self.taken
    }

    /// The index of the character that holds the next bit.
    pub fn character(&self) -> usize {
        (self.taken / 6) as usize
    }

    /// The next `width` bits as a number, if there are that many.
    pub fn number(&mut self, width: usize) -> Option<u64> {
        (0..width).try_fold(0, |number, _| Some(number << 1 | u64::from(self.next()?)))
    }
}

impl Iterator for Bits<'_> {
    type Item = bool;

    fn next(&mut self) -> Option<bool> {
        let six = self.characters.get(self.character())? - ZERO;
        let bit = six >> (5 - self.taken % 6) & 1;
        self.taken += 1;
        Some(bit == 1)
    }
}

/// How many bits sparse6 gives a vertex: as many as the largest needs.
pub fn vertex_width(vertices: u32) -> usize {
    (u32::BITS - vertices.saturating_sub(1).leading_zeros()) as usize
}

/// Where the edge from `low` to `high` is among the bits of graph6.
pub fn matrix_place([low, high]: [u32; 2]) -> u64 {
    u64::from(high) * u64::from(high.saturating_sub(1)) / 2 + u64::from(low)
}
