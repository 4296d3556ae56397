//! How numbers are written into the table's words.

use dashu_int::ops::{BitTest, UnsignedAbs};
use hackenbush_values::{Dyadic, IBig, UBig};

use crate::solve::blue_red::interval::End;
use crate::solve::blue_red::number::{Fixed, Number};

/// Fills words with bits, and counts those that do not fit.
pub struct BitWriter<'a> {
    words: &'a mut [u64],
    last: u64,
    pub bits: usize,
}

impl<'a> BitWriter<'a> {
    pub fn new(words: &'a mut [u64]) -> Self {
        Self { words, last: 0, bits: 0 }
    }

    /// Appends `value`, which is below `2^bits`.
    #[inline]
    pub fn push(&mut self, value: u64, bits: usize) {
        let used = self.bits % 64;
        self.last |= value << used;
        if used + bits >= 64 {
            if let Some(word) = self.words.get_mut(self.bits / 64) {
                *word = self.last;
            }
            self.last = value >> 1 >> (63 - used);
        }
        self.bits += bits;
    }

    /// Pads with zeros, and says whether everything fitted.
    #[inline]
    pub fn finish(mut self) -> bool {
        for word in self.words.iter_mut().skip(self.bits / 64) {
            *word = std::mem::take(&mut self.last);
        }
        self.bits <= 64 * self.words.len()
    }
}

/// A number that the table can hold.
pub trait Packed: Number {
    /// Its bits, or 0 if it has no fixed size. A checkpoint tells the kinds apart by this.
    const WIDTH: u32;

    /// The words for one end of an interval, for numbers of up to `bits` bits.
    fn end_words(bits: usize) -> usize;
    /// Says whether the end fitted.
    fn pack_end(end: &End<Self>, words: &mut [u64]) -> bool;
    fn unpack_end(words: &[u64]) -> End<Self>;
    /// Appends a code of which no other number's code is a prefix.
    fn write_key(&self, key: &mut BitWriter<'_>);
}

macro_rules! pack_fixed {
    ($Int:ty) => {
        impl Packed for Fixed<$Int> {
            const WIDTH: u32 = <$Int>::BITS;

            fn end_words(_: usize) -> usize {
                size_of::<$Int>() / 8
            }

            #[inline]
            fn pack_end(end: &End<Self>, words: &mut [u64]) -> bool {
                let flagged = i128::from(end.at.0) | i128::from(end.open);
                (0..Self::end_words(0)).for_each(|at| words[at] = (flagged >> (64 * at)) as u64);
                true
            }

            #[inline]
            fn unpack_end(words: &[u64]) -> End<Self> {
                let parts = (0..Self::end_words(0)).map(|at| (words[at] as $Int) << (64 * at));
                let flagged = parts.fold(0, |all, part| all | part);
                End { at: Self(flagged & !1), open: flagged & 1 == 1 }
            }

            #[inline]
            fn write_key(&self, key: &mut BitWriter<'_>) {
                let exponent = self.exponent();
                let numerator = self.0 >> (Self::POINT as usize - exponent);
                let folded = ((numerator << 1) ^ (numerator >> (<$Int>::BITS - 1))).cast_unsigned();
                if exponent < 8 && folded < 64 {
                    return key.push((folded as u64) << 4 | (exponent as u64) << 1, 10);
                }
                let bits = (<$Int>::BITS - folded.leading_zeros()) as usize;
                key.push((bits << 8 | exponent << 1 | 1) as u64, 16);
                key.push(folded as u64, bits.min(64));
                key.push((u128::from(folded) >> 64) as u64, bits.saturating_sub(64));
            }
        }
    };
}

pack_fixed!(i64);
pack_fixed!(i128);

impl Packed for Dyadic {
    const WIDTH: u32 = 0;

    fn end_words(bits: usize) -> usize {
        2 + bits.div_ceil(64)
    }

    fn pack_end(end: &End<Self>, words: &mut [u64]) -> bool {
        let mut writer = BitWriter::new(words);
        writer.push(end.open.into(), 64);
        end.at.write_key(&mut writer);
        writer.finish()
    }

    fn unpack_end(words: &[u64]) -> End<Self> {
        let bytes: Vec<u8> = words[2..].iter().flat_map(|word| word.to_le_bytes()).collect();
        let size = IBig::from(UBig::from_le_bytes(&bytes));
        let numerator = if words[1] & 1 == 1 { -size } else { size };
        End { at: Self::new(numerator, (words[1] >> 33) as usize), open: words[0] == 1 }
    }

    fn write_key(&self, key: &mut BitWriter<'_>) {
        let size = self.numerator().unsigned_abs();
        let (exponent, length) = (self.exponent() as u64, size.bit_len() as u64);
        key.push(exponent << 33 | length << 1 | u64::from(self.sign().is_lt()), 64);
        for word in size.as_words() {
            #[allow(clippy::useless_conversion, reason = "a word has 32 bits on some targets")]
            key.push(u64::from(*word), dashu_int::Word::BITS as usize);
        }
    }
}
