//! The values of blocks that needed a search, under keys that ignore labels.

use hackenbush_values::{Dyadic, Limit};
use rustc_hash::FxHashMap;

use super::cyclic_block::CyclicBlock;
use super::interval::Interval;
use crate::solve::Work;
use crate::solve::symmetry::{BlockKey, Interner, Labelling};

/// A smaller block is searched again sooner than it is labelled.
const MIN_EDGES: usize = 12;

#[derive(Default)]
pub struct SolvedBlocks {
    loads: Interner<Dyadic>,
    values: FxHashMap<BlockKey, Dyadic>,
}

impl SolvedBlocks {
    /// Makes the block's value exact, by a search unless an equal block has had one.
    pub fn solve(&mut self, cyclic: &mut CyclicBlock, work: &Work) -> Result<(), Limit> {
        self.recall(cyclic);
        cyclic.solve(work, &|_| {})?;
        cyclic.free_table();
        let entry = self.key(cyclic).zip(cyclic.known.exact().cloned());
        self.values.extend(entry);
        Ok(())
    }

    /// Gives the block the value of an equal one, if there is any.
    pub fn recall(&mut self, cyclic: &mut CyclicBlock) {
        if !self.values.is_empty()
            && let Some(value) = self.key(cyclic).and_then(|key| self.values.get(&key))
        {
            cyclic.known = Interval::point(value.clone());
        }
    }

    fn key(&mut self, CyclicBlock { shape, loads, .. }: &CyclicBlock) -> Option<BlockKey> {
        (shape.ends.len() >= MIN_EDGES).then_some(())?;
        let colours = shape.owners.iter().map(|&owner| owner.into());
        let edges: Vec<_> = shape.ends.iter().copied().zip(colours).collect();
        let loads: Vec<_> = loads.iter().map(|load| self.loads.number(load.clone())).collect();
        Some(Labelling::new(&edges, &loads)?.key)
    }
}
