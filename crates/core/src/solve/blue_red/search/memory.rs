//! What the search remembers about nodes: one interval each, in the shared table.

use hackenbush_values::{ByPlayer, Limit};

use super::node::{Arena, Node};
use super::packing::{BitWriter, Packed};
use crate::solve::Work;
use crate::solve::blue_red::interval::Interval;
use crate::solve::blue_red::shape::Shape;
use crate::solve::checkpoint::{Kind, Subject};
use crate::solve::search::{Bits, ParallelSearch, Worker, hash};

/// The room for one entry. A node or an interval that needs more is not remembered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct EntrySize {
    key_words: usize,
    end_words: usize,
}

impl EntrySize {
    /// Room for a block of `edges` edges with these loads, and for what cuts are likely to add.
    pub fn new<B: Bits, N: Packed>(none: &B, edges: usize, loads: &[N]) -> Self {
        let mut writer = BitWriter::new(&mut []);
        loads.iter().filter(|&load| *load != N::ZERO).for_each(|load| load.write_key(&mut writer));
        let bits = writer.bits;
        let end_words = N::end_words(bits + edges);
        let growth = if end_words > 2 { 48 } else { 2 };
        let load_words = (ROOT_BITS + bits + growth * edges).div_ceil(64).max(3);
        Self { key_words: 2 * none.as_ref().len() + load_words, end_words }
    }

    pub fn covers(self, other: Self) -> bool {
        self.key_words >= other.key_words && self.end_words >= other.end_words
    }

    pub fn new_search<N: Packed>(
        self,
        shape: &Shape,
        work: &Work,
    ) -> Result<ParallelSearch, Limit> {
        let subject = || {
            let sizes = [self.key_words, self.end_words].map(|words| words as u64);
            let colours = shape.owners.iter().map(|&owner| owner.into());
            let edges = shape.ends.iter().copied().zip(colours);
            Subject::new(Kind::BlueRed).words([N::WIDTH.into()]).words(sizes).edges(edges)
        };
        Ok(ParallelSearch::new(self.key_words, 2 * self.end_words, work)?
            .kept_in(work.page(subject)))
    }
}

const ROOT_BITS: usize = 20;

/// A node's key, among those that a [`Memory`] holds.
#[derive(Clone, Copy)]
pub struct Key {
    start: usize,
    /// `None` if the node does not fit.
    pub hash: Option<u64>,
}

/// One thread's way into the table.
pub struct Memory<'s, 'a> {
    pub worker: &'s mut Worker<'a>,
    /// A stack of keys, which ends at `top`.
    keys: Vec<u64>,
    pub top: usize,
    key_words: usize,
    payload: Vec<u64>,
}

impl<'s, 'a> Memory<'s, 'a> {
    pub fn new(worker: &'s mut Worker<'a>, EntrySize { key_words, end_words }: EntrySize) -> Self {
        Self { worker, keys: Vec::new(), top: 0, key_words, payload: vec![0; 2 * end_words] }
    }

    /// Pushes the key of `node`, and starts to fetch its entry.
    #[inline]
    pub fn push_key<B: Bits, N: Packed>(&mut self, arena: &Arena<B, N>, node: &Node<B>) -> Key {
        let start = self.top;
        self.top += self.key_words;
        if self.keys.len() < self.top {
            self.keys.resize(self.top, 0);
        }
        let key = &mut self.keys[start..self.top];
        let (edges, rest) = key.split_at_mut(node.edges.as_ref().len());
        let (loaded, rest) = rest.split_at_mut(edges.len());
        edges.copy_from_slice(node.edges.as_ref());
        loaded.copy_from_slice(node.loaded.as_ref());
        let mut writer = BitWriter::new(rest);
        writer.push(node.root.into(), ROOT_BITS);
        arena.loads_of(node).for_each(|(_, load)| load.write_key(&mut writer));
        let fits = writer.finish() && node.root >> ROOT_BITS == 0;
        let hash = fits.then(|| hash(key)).inspect(|&hash| self.worker.table.prefetch(hash));
        Key { start, hash }
    }

    /// Tightens `known` by what the table holds.
    #[inline]
    pub fn probe<N: Packed>(&mut self, Key { start, hash }: Key, known: &mut Interval<N>) {
        let key = &self.keys[start..][..self.key_words];
        if hash.is_some_and(|hash| self.worker.table.get(hash, key, &mut self.payload)) {
            let (blue, red) = self.payload.split_at(self.payload.len() / 2);
            known.intersect(Interval(ByPlayer {
                blue: N::unpack_end(blue),
                red: N::unpack_end(red),
            }));
        }
    }

    #[inline]
    pub fn store<N: Packed>(&mut self, key: Key, known: &Interval<N>, steps_before: u64) {
        let half = self.payload.len() / 2;
        let (blue, red) = self.payload.split_at_mut(half);
        if let Some(hash) = key.hash
            && N::pack_end(&known.0.blue, blue)
            && N::pack_end(&known.0.red, red)
        {
            let key = &self.keys[key.start..][..self.key_words];
            self.worker.store(hash, key, &self.payload, steps_before);
        }
    }
}
