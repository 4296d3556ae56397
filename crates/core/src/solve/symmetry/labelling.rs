//! A numbering of a block's vertices that seldom depends on their old numbers.
//!
//! It comes from colour refinement, in which ties are broken by picking a vertex. The key spells
//! out the whole block, so equal keys always mean equal blocks. Only very regular blocks can be
//! equal and still get different keys.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::solve::search::hash;
use crate::{Colour, GROUND, Vertex};

/// Refinement takes quadratic time on a long plain cycle.
const MAX_EDGES: usize = 512;

/// A block's loads and edges, in the order of its labelling.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BlockKey(Vec<u32>, Vec<([Vertex; 2], u8)>);

pub struct Labelling {
    pub key: BlockKey,
    /// The new number of each vertex.
    pub numbers: Vec<Vertex>,
}

impl Labelling {
    /// `loads` has a number for what each vertex carries. Vertex 0 is the root.
    pub fn new(edges: &[([Vertex; 2], Colour)], loads: &[u32]) -> Option<Self> {
        if edges.len() > MAX_EDGES {
            return None;
        }
        let class =
            |(vertex, &load): (Vertex, &u32)| hash(&[load.into(), (vertex == GROUND).into()]);
        let mut classes: Vec<u64> = (0..).zip(loads).map(class).collect();
        let (mut order, mut class_count): (Vec<usize>, _) = ((1..loads.len()).collect(), 0);
        // Each round splits a class or picks a vertex, unless two hashes collide.
        for round in 0..2 * loads.len() as u64 {
            order.sort_unstable_by_key(|&vertex| classes[vertex]);
            let is_tied = |pair: &&[usize]| classes[pair[0]] == classes[pair[1]];
            let mut ties = order.windows(2).filter(is_tied);
            let Some(tied) = ties.next().map(|pair| pair[0]) else { break };
            let count = order.len() - 1 - ties.count();
            if std::mem::replace(&mut class_count, count) == count {
                classes[tied] = hash(&[classes[tied], round]);
            }
            classes = refined(&classes, edges);
        }
        let mut numbers = vec![GROUND; loads.len()];
        (1..).zip(&order).for_each(|(number, &vertex)| numbers[vertex] = number);
        let mut edges: Vec<_> = edges.iter().map(|&edge| renumbered(edge, &numbers)).collect();
        edges.sort_unstable();
        let loads = order.iter().map(|&vertex| loads[vertex]).collect();
        Some(Self { key: BlockKey(loads, edges), numbers })
    }
}

/// An edge as the key spells it.
pub fn renumbered((ends, colour): ([Vertex; 2], Colour), numbers: &[Vertex]) -> ([Vertex; 2], u8) {
    let [one, other] = ends.map(|end| numbers[end as usize]);
    ([one.min(other), one.max(other)], colour as u8)
}

/// Each vertex's class, mixed with those of its neighbours and the colours that lead to them.
fn refined(classes: &[u64], edges: &[([Vertex; 2], Colour)]) -> Vec<u64> {
    let mut next: Vec<_> = classes.iter().map(|&class| hash(&[class])).collect();
    for &([one, other], colour) in edges {
        for (near, far) in [(one as usize, other as usize), (other as usize, one as usize)] {
            next[near] = next[near].wrapping_add(hash(&[classes[far], colour as u64]));
        }
    }
    next
}

/// Gives equal things one number, counting from 0.
pub struct Interner<T>(FxHashMap<T, u32>);

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Eq + Hash> Interner<T> {
    pub fn number(&mut self, item: T) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(item).or_insert(next)
    }
}
