//! What the vertices are called.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hasher, RandomState};
use std::ops::Range;

use hackenbush_core::Vertex;
use prefetch_index::prefetch_index;

use crate::numeral;

/// The name of each vertex.
#[derive(Clone, Debug)]
pub enum Names {
    /// The names are numbers in this range, whose start is vertex 0. Nothing is stored.
    Numbers(Range<u32>),
    Table(NameTable),
}

impl Names {
    pub fn name(&self, vertex: Vertex) -> Cow<'_, str> {
        match self {
            Self::Numbers(range) => (range.start + vertex).to_string().into(),
            Self::Table(table) => table.name(vertex).into(),
        }
    }

    /// The vertex that has or would have this name. It need not be on any edge.
    pub fn find(&self, name: &str) -> Option<Vertex> {
        match self {
            Self::Numbers(range) => {
                numeral::exact(name).filter(|n| range.contains(n)).map(|n| n - range.start)
            }
            Self::Table(table) => table.find(name, table.hash(name)),
        }
    }
}

/// Names in one allocation, numbered in order of first appearance.
///
/// The table is our own so that its slots can be fetched ahead: in a large file, nearly all the
/// time of a lookup is spent waiting for memory.
#[derive(Clone, Debug)]
pub struct NameTable {
    text: String,
    /// Where each name starts in `text`, and where the last one ends.
    bounds: Vec<usize>,
    /// Probed linearly. Their number is a power of two, and at most half are taken.
    slots: Vec<Slot>,
    /// Keyed, so that no file can be made of colliding names.
    hasher: RandomState,
}

/// A name's hash, so that growing never reads the names, and its vertex plus 1, or 0 if it is empty.
type Slot = [u32; 2];

impl Default for NameTable {
    fn default() -> Self {
        Self {
            text: String::new(),
            bounds: vec![0],
            slots: vec![[0; 2]; 16],
            hasher: RandomState::new(),
        }
    }
}

impl NameTable {
    pub fn intern(&mut self, name: &str) -> Vertex {
        self.intern_hashed(name, self.hash(name))
    }

    /// As [`Self::intern`] for each name. Each pass starts to fetch what the next will read.
    pub fn intern_all(&mut self, names: &[&str], vertices: &mut [Vertex]) {
        for (name, hash) in names.iter().zip(&mut *vertices) {
            *hash = self.hash(name);
            prefetch_index(&self.slots, self.home(*hash));
        }
        let likely = vertices.iter().filter_map(|&hash| self.candidates(hash).next());
        let likely: Vec<_> =
            likely.inspect(|&vertex| prefetch_index(&self.bounds, vertex as usize)).collect();
        for vertex in likely {
            prefetch_index(self.text.as_bytes(), self.bounds[vertex as usize]);
        }
        for (name, vertex) in names.iter().zip(vertices) {
            *vertex = self.intern_hashed(name, *vertex);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.bounds.windows(2).map(|bounds| &self.text[bounds[0]..bounds[1]])
    }

    /// The number of the newest name.
    pub fn last_vertex(&self) -> Vertex {
        self.bounds.len().saturating_sub(2) as Vertex
    }

    fn name(&self, vertex: Vertex) -> &str {
        &self.text[self.bounds[vertex as usize]..self.bounds[vertex as usize + 1]]
    }

    fn find(&self, name: &str, hash: u32) -> Option<Vertex> {
        self.candidates(hash).find(|&vertex| self.name(vertex) == name)
    }

    #[inline]
    fn intern_hashed(&mut self, name: &str, hash: u32) -> Vertex {
        self.find(name, hash).unwrap_or_else(|| {
            if 2 * self.bounds.len() > self.slots.len() {
                let larger = vec![[0; 2]; 2 * self.slots.len()];
                let old = std::mem::replace(&mut self.slots, larger);
                old.into_iter().filter(|slot| slot[1] != 0).for_each(|slot| self.insert(slot));
            }
            self.text.push_str(name);
            self.bounds.push(self.text.len());
            self.insert([hash, self.last_vertex() + 1]);
            self.last_vertex()
        })
    }

    /// The vertices whose names have this hash.
    #[inline]
    fn candidates(&self, hash: u32) -> impl Iterator<Item = Vertex> {
        let taken = self.probe(hash).map(|place| self.slots[place]).take_while(|slot| slot[1] != 0);
        taken.filter(move |slot| slot[0] == hash).map(|slot| slot[1] - 1)
    }

    #[inline]
    fn insert(&mut self, slot: Slot) {
        let place = self.probe(slot[0]).find(|&place| self.slots[place][1] == 0);
        self.slots[place.expect("half of the slots are empty")] = slot;
    }

    #[inline]
    fn probe(&self, hash: u32) -> impl Iterator<Item = usize> + use<> {
        let mask = self.slots.len() - 1;
        (self.home(hash)..).map(move |place| place & mask)
    }

    #[inline]
    fn home(&self, hash: u32) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    #[inline]
    fn hash(&self, name: &str) -> u32 {
        let mut hasher = self.hasher.build_hasher();
        hasher.write(name.as_bytes());
        hasher.finish() as u32
    }
}
