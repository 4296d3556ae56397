//! Who wins a sum of flowers, beside every Nim heap at once.

use std::cmp::Reverse;
use std::collections::HashMap;

use hackenbush_values::{Budget, Limit, Ordinal, Player, Reservation};

use super::heap_set::HeapSet;

/// The search recurses once for each flower.
const MAX_SEARCHED: usize = 256;

/// The memory of a remembered flower, or of an interval of heaps.
const ITEM_BYTES: usize = 128;

/// All that matters of a flower.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flower {
    pub stem: Ordinal,
    /// It has the sign of the blossom's value, and its size is in the same order as that value's.
    pub rank: i64,
}

impl Flower {
    fn seen_by(&self, player: Player) -> Self {
        let rank = if player == Player::Blue { self.rank } else { -self.rank };
        Self { stem: self.stem.clone(), rank }
    }
}

/// The flowers that no other cancels, weakest first, and the heap of those whose blossom is 0.
pub fn simplified(flowers: impl Iterator<Item = Flower>) -> (Vec<Flower>, Ordinal) {
    let (mut coloured, bare): (Vec<_>, Vec<_>) = flowers.partition(|flower| flower.rank != 0);
    coloured.sort_by_cached_key(|it| (Reverse(it.stem.clone()), it.rank.abs(), it.rank));
    let mut left: Vec<Flower> = Vec::new();
    for flower in coloured {
        if left.pop_if(|last| last.stem == flower.stem && last.rank == -flower.rank).is_none() {
            left.push(flower);
        }
    }
    (left, bare.iter().fold(Ordinal::ZERO, |sum, flower| &sum ^ &flower.stem))
}

pub struct FlowerSearch<'a> {
    budget: &'a Budget,
    known: HashMap<Vec<Flower>, HeapSet>,
    reservation: Reservation,
}

impl<'a> FlowerSearch<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, known: HashMap::new(), reservation: budget.empty_reservation() }
    }

    /// The heaps beside which `player` wins these flowers by moving second.
    pub fn safe_heaps<'f>(
        &mut self,
        flowers: impl IntoIterator<Item = &'f Flower>,
        player: Player,
    ) -> Result<HeapSet, Limit> {
        self.budget.check()?;
        let (flowers, bare) = simplified(flowers.into_iter().map(|flower| flower.seen_by(player)));
        self.safe_for_blue(flowers)?.plus(&bare, self.budget)
    }

    fn safe_for_blue(&mut self, flowers: Vec<Flower>) -> Result<HeapSet, Limit> {
        let Some(weakest) = flowers.first() else { return Ok(HeapSet::zero()) };
        match flowers.iter().map(|flower| flower.rank.signum()).sum::<i64>() {
            2.. => return Ok(HeapSet::all()),
            ..0 => return Ok(HeapSet::default()),
            0 if weakest.rank > 0 => return Ok(HeapSet::default()),
            _ if flowers.len() > MAX_SEARCHED => return Err(Limit::Size),
            _ => {}
        }
        if let Some(safe) = self.known.get(&flowers) {
            return Ok(safe.clone());
        }
        self.budget.check()?;
        // Red's only hope is to cut the stem of a blue flower.
        let mut lost = HeapSet::default();
        for (index, flower) in flowers.iter().enumerate() {
            let is_new = index == 0 || *flower != flowers[index - 1];
            if flower.rank > 0 && is_new && lost != HeapSet::all() {
                let rest = flowers[..index].iter().chain(&flowers[index + 1..]);
                let reds = self.safe_for_blue(rest.map(|it| it.seen_by(Player::Red)).collect())?;
                lost = lost.union(&reds.plus_any_below(&flower.stem, self.budget)?);
            }
        }
        let safe = lost.complement();
        let bytes = ITEM_BYTES * (flowers.len() + safe.intervals().count());
        self.reservation.resize(self.reservation.bytes() + bytes)?;
        self.known.insert(flowers, safe.clone());
        Ok(safe)
    }
}
