//! Containers that pay for their memory out of a budget.

use std::hash::{BuildHasher, Hash};
use std::ops::{Deref, DerefMut};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Game;
use crate::{Budget, Limit, Reservation};

/// A vector whose length fits in 32 bits.
pub(super) struct List<T> {
    items: Vec<T>,
    reservation: Reservation,
}

impl<T> List<T> {
    /// The few first items are free until the list grows.
    pub fn new(items: Vec<T>, budget: &Budget) -> Self {
        Self { items, reservation: budget.empty_reservation() }
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Limit> {
        if self.items.len() == self.items.capacity() {
            self.grow()?;
        }
        self.items.push(item);
        Ok(())
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Limit> {
        let old = self.items.capacity();
        let new = old + old / 2 + 16;
        u32::try_from(new).map_err(|_| Limit::Size)?;
        // The allocator may hold both blocks while it copies.
        self.reservation.resize((old + new).saturating_mul(size_of::<T>()))?;
        self.items.try_reserve_exact(new - old).map_err(|_| Limit::Memory)?;
        self.reservation.resize(new * size_of::<T>())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

pub(super) fn hash(key: impl Hash) -> u32 {
    FxBuildHasher.hash_one(key) as u32
}

/// Finds games by the hash of their contents. It keeps the hashes, so growth reads no game.
pub(super) struct Index {
    table: HashTable<(u32, Game)>,
    reservation: Reservation,
}

impl Index {
    pub fn new(budget: &Budget) -> Self {
        Self { table: HashTable::new(), reservation: budget.empty_reservation() }
    }

    pub fn find(&self, hash: u32, is_it: impl Fn(Game) -> bool) -> Option<Game> {
        let found = self.table.find(spread(hash), |&(other, game)| other == hash && is_it(game));
        found.map(|&(_, game)| game)
    }

    pub fn insert(&mut self, hash: u32, game: Game) -> Result<(), Limit> {
        let rehash = |&(hash, _): &(u32, Game)| spread(hash);
        if self.table.len() == self.table.capacity() {
            self.reservation.resize(self.table.allocation_size().saturating_mul(3).max(128))?;
            self.table.try_reserve(1, rehash).map_err(|_| Limit::Memory)?;
            self.reservation.resize(self.table.allocation_size())?;
        }
        self.table.insert_unique(spread(hash), (hash, game), rehash);
        Ok(())
    }
}

/// The table uses both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A direct-mapped cache. It compares whole keys, so it may forget but is never wrong.
pub(super) struct Cache<K, V> {
    slots: Vec<Option<(K, V)>>,
    insertions: usize,
    budget: Budget,
    reservation: Reservation,
}

impl<K: Copy + Eq + Hash, V: Copy> Cache<K, V> {
    const FIRST_SLOTS: usize = 64;
    const MAX_BYTES: usize = 1 << 29;

    pub fn new(budget: &Budget) -> Self {
        let slots = vec![None; Self::FIRST_SLOTS];
        Self {
            slots,
            insertions: 0,
            budget: budget.clone(),
            reservation: budget.empty_reservation(),
        }
    }

    fn slot(&self, key: &K) -> usize {
        hash(key) as usize & (self.slots.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: &K) -> Option<V> {
        self.slots[self.slot(key)].as_ref().filter(|entry| entry.0 == *key).map(|entry| entry.1)
    }

    #[inline]
    pub fn insert(&mut self, key: K, value: V) {
        self.insertions += 1;
        if self.insertions > self.slots.len() {
            self.grow();
        }
        let slot = self.slot(&key);
        self.slots[slot] = Some((key, value));
    }

    /// Notes that the entries so far will not be asked for again, so they are no reason to grow.
    pub fn retire_entries(&mut self) {
        self.insertions = 0;
    }

    /// Doubles, but leaves most of the free memory to things that cannot be forgotten.
    #[cold]
    fn grow(&mut self) {
        self.insertions = 0;
        let bytes = 2 * size_of_val(self.slots.as_slice());
        if bytes > Self::MAX_BYTES.min(self.budget.free_bytes() / 6) {
            return;
        }
        let Ok(reservation) = self.budget.reserve(bytes) else { return };
        let larger = vec![None; 2 * self.slots.len()];
        for entry in std::mem::replace(&mut self.slots, larger).into_iter().flatten() {
            let slot = self.slot(&entry.0);
            self.slots[slot] = Some(entry);
        }
        self.reservation = reservation;
    }
}
