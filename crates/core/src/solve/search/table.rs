//! A transposition table that threads share. It has a fixed size, and compares whole keys.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use hackenbush_values::{Limit, Reservation};

use super::threads::in_runs;
use crate::solve::Work;

/// The words in a cache line. Slots start on one, so that a small slot costs one memory access.
const LINE: usize = 8;
const PAGE: usize = 512;
/// A slot's first word: a lock bit, the effort that the entry saves, and a count of writes. It is
/// zero while the slot is empty. A reader that sees it change throws away what it read.
const LOCKED: u64 = 1;
const EFFORT_SHIFT: u32 = 1;
const ONE_WRITE: u64 = 1 << 8;

/// Maps keys to payloads, both of a fixed number of words. Any entry may be pushed out by another.
pub struct TranspositionTable {
    words: Vec<AtomicU64>,
    /// Where the first slot starts.
    origin: usize,
    key_words: usize,
    payload_words: usize,
    slot_words: usize,
    /// Each key has a pair of neighbouring slots to choose from.
    pairs: usize,
    _reservation: Reservation,
}

impl TranspositionTable {
    /// A table of at most `bytes`, but no fewer than two slots.
    pub fn new(
        key_words: usize,
        payload_words: usize,
        bytes: usize,
        work: &Work,
    ) -> Result<Self, Limit> {
        let slot_words = (1 + key_words + payload_words).next_multiple_of(LINE / 2);
        let pairs = (bytes / (16 * slot_words)).max(1);
        let length = 2 * pairs * slot_words + 2 * LINE;
        let reservation = work.budget.reserve(8 * length)?;
        let words: Vec<AtomicU64> = bytemuck::try_zeroed_vec(length).map_err(|()| Limit::Memory)?;
        // The system clears a page when it is first written, and twice if it is read before that.
        in_runs(length, 1 << 18, work, |run| {
            words[run].iter().step_by(PAGE).for_each(|word| word.store(0, Relaxed));
        })?;
        let origin = words.as_ptr().align_offset(16 * LINE).min(2 * LINE);
        Ok(Self {
            words,
            origin,
            key_words,
            payload_words,
            slot_words,
            pairs,
            _reservation: reservation,
        })
    }

    pub fn slots(&self) -> usize {
        2 * self.pairs
    }

    pub fn bytes(&self) -> usize {
        8 * self.words.len()
    }

    /// As [`Self::put`], for a key and its payload in one.
    pub fn put_entry(&self, entry: &[u64], effort: u32) -> bool {
        entry
            .split_at_checked(self.key_words)
            .is_some_and(|(key, payload)| self.put(hash(key), key, payload, effort))
    }

    /// Moves every entry into a new table of `bytes`.
    pub fn grow(&mut self, bytes: usize, work: &Work) -> Result<(), Limit> {
        let larger = Self::new(self.key_words, self.payload_words, bytes, work)?;
        in_runs(self.slots(), 1 << 13, work, |run| {
            let mut entry = vec![0; self.key_words + self.payload_words];
            for slot in run.map(|index| self.slot(index)).filter(|slot| slot[0].load(Relaxed) != 0)
            {
                entry.iter_mut().zip(&slot[1..]).for_each(|(word, old)| *word = old.load(Relaxed));
                larger.put_entry(&entry, effort(slot[0].load(Relaxed)));
            }
        })?;
        *self = larger;
        Ok(())
    }

    /// Starts to fetch a key's slots from memory, so that other work can go on meanwhile.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        for slot in self.pair(hash) {
            prefetch_index::prefetch_index(slot, 0);
        }
    }

    /// Copies the payload for `key`, and says whether there was one.
    #[inline]
    pub fn get(&self, hash: u64, key: &[u64], payload: &mut [u64]) -> bool {
        self.pair(hash).into_iter().any(|slot| {
            let header = slot[0].load(Acquire);
            if header == 0 || header & LOCKED != 0 || !holds(slot, key) {
                return false;
            }
            let stored = &slot[1 + key.len()..];
            payload.iter_mut().zip(stored).for_each(|(word, stored)| *word = stored.load(Relaxed));
            fence(Acquire);
            slot[0].load(Relaxed) == header
        })
    }

    /// Stores an entry whose search took about `2^effort` steps, over its older self or else over
    /// the cheaper of its pair. Says whether the key was new.
    #[inline]
    pub fn put(&self, hash: u64, key: &[u64], payload: &[u64], effort: u32) -> bool {
        let pair = self.pair(hash);
        let headers = pair.map(|slot| slot[0].load(Relaxed));
        let own = (0..2).find(|&side| headers[side] != 0 && holds(pair[side], key));
        let worth = headers.map(|header| (header != 0, self::effort(header)));
        let side = own.unwrap_or(usize::from(worth[1] < worth[0]));
        let (slot, header) = (pair[side], headers[side] & !LOCKED);
        if slot[0].compare_exchange(header, header | LOCKED, Acquire, Relaxed).is_err() {
            return false;
        }
        fence(Release);
        let (stored_key, stored_payload) = slot[1..].split_at(key.len());
        stored_key.iter().zip(key).for_each(|(stored, &word)| stored.store(word, Relaxed));
        stored_payload.iter().zip(payload).for_each(|(stored, &word)| stored.store(word, Relaxed));
        let effort = own.map_or(effort, |_| effort.max(worth[side].1));
        let writes = (header | (ONE_WRITE - 1)) + 1;
        slot[0].store(writes | u64::from(effort) << EFFORT_SHIFT, Release);
        own.is_none()
    }

    #[inline]
    fn pair(&self, hash: u64) -> [&[AtomicU64]; 2] {
        let pair = ((u128::from(hash) * self.pairs as u128) >> 64) as usize;
        [self.slot(2 * pair), self.slot(2 * pair + 1)]
    }

    #[inline]
    fn slot(&self, index: usize) -> &[AtomicU64] {
        &self.words[self.origin + index * self.slot_words..][..self.slot_words]
    }
}

/// Picks a key's slots. It never stands in for the key.
#[inline]
pub fn hash(key: &[u64]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |state: u64, &word: &u64| {
        let product = u128::from(state ^ word) * u128::from(ODD);
        (product >> 64) as u64 ^ product as u64
    };
    key.iter().fold(ODD, mix).wrapping_mul(ODD)
}

#[inline]
fn holds(slot: &[AtomicU64], key: &[u64]) -> bool {
    slot[1..].iter().zip(key).all(|(stored, &word)| stored.load(Relaxed) == word)
}

#[inline]
fn effort(header: u64) -> u32 {
    (header % ONE_WRITE) as u32 >> EFFORT_SHIFT
}

#[cfg(test)]
mod tests {
    use hackenbush_values::Budget;

    use super::*;

    fn get(table: &TranspositionTable, key: [u64; 2]) -> Option<[u64; 2]> {
        let mut payload = [0; 2];
        table.get(hash(&key), &key, &mut payload).then_some(payload)
    }

    #[test]
    fn a_full_table_keeps_the_dearer_entry_and_growth_keeps_both() {
        let work = Work::new(Budget::unlimited());
        let mut table = TranspositionTable::new(2, 2, 0, &work).unwrap();
        assert_eq!(get(&table, [0, 0]), None);
        for (word, effort) in [(1, 9), (2, 1), (3, 2)] {
            assert!(table.put(hash(&[0, word]), &[0, word], &[word, 7], effort));
        }
        table.grow(1 << 16, &work).unwrap();
        assert_eq!([1, 2, 3].map(|w| get(&table, [0, w])), [Some([1, 7]), None, Some([3, 7])]);
    }

    #[test]
    fn threads_never_read_a_torn_entry() {
        let table = TranspositionTable::new(2, 2, 0, &Work::new(Budget::unlimited())).unwrap();
        let churn = |first: u64| {
            for round in 0..200_000 {
                let key = [(first + round) % 5, 1];
                table.put(hash(&key), &key, &[round, round ^ key[0]], 0);
                let other = [round % 3, 1];
                assert!(get(&table, other).is_none_or(|[a, b]| a ^ b == other[0]));
            }
        };
        std::thread::scope(|scope| [0, 2].map(|first| scope.spawn(move || churn(first))).map(drop));
    }
}
