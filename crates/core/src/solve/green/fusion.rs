//! The value alone, in a few passes over the graph's own spanning tree.
//!
//! Bridges are found in the pass that adds the heaps. On millions of edges, the lists that
//! `graph::Blocks` or a depth-first search would build are more memory to fill and to read.

use hackenbush_values::{Budget, Limit};

use super::costs::bytes;
use crate::graph::{GROUND, Graph};

/// The size of the Nim heap that equals a green graph.
pub fn heap(graph: &Graph, budget: &Budget) -> Result<u32, Limit> {
    let _reservation = budget.reserve(bytes::<u32>(graph.vertex_count()))?;
    budget.check()?;
    if graph.chords().is_empty() { Ok(forest_heap(graph)) } else { fused_heap(graph, budget) }
}

fn forest_heap(graph: &Graph) -> u32 {
    let mut heaps = vec![0; graph.vertex_count()];
    for link in graph.links().rev() {
        heaps[link.parent as usize] ^= heaps[link.child as usize] + 1;
    }
    heaps[GROUND as usize]
}

/// What is known of the subtree on a vertex.
#[derive(Clone, Copy)]
struct Subtree {
    /// The span of preorder numbers that the subtree and its chords reach.
    first: u32,
    last: u32,
    links: u32,
    heap: u32,
}

impl Subtree {
    fn reach(&mut self, other: Self) {
        self.first = self.first.min(other.first);
        self.last = self.last.max(other.last);
    }

    /// A subtree's own numbers are consecutive, so any chord that leaves it widens the span.
    fn stands_on_a_bridge(self) -> bool {
        self.last - self.first == self.links
    }
}

fn fused_heap(graph: &Graph, budget: &Budget) -> Result<u32, Limit> {
    let _reservation = budget.reserve(bytes::<Subtree>(graph.vertex_count()))?;
    let alone = |number| Subtree { first: number, last: number, links: 0, heap: 0 };
    let mut subtrees: Vec<_> = preorder(graph).into_iter().map(alone).collect();
    budget.check()?;
    for &chord in graph.chords() {
        let [u, v] = graph.ends(chord).map(|end| end as usize);
        let (at_u, at_v) = (subtrees[u], subtrees[v]);
        subtrees[u].reach(at_v);
        subtrees[v].reach(at_u);
        subtrees[u].heap ^= 1;
    }
    budget.check()?;
    for link in graph.links().rev() {
        let child = subtrees[link.child as usize];
        let parent = &mut subtrees[link.parent as usize];
        parent.reach(child);
        parent.links += child.links + 1;
        parent.heap ^= if child.stands_on_a_bridge() { child.heap + 1 } else { child.heap ^ 1 };
    }
    Ok(subtrees[GROUND as usize].heap)
}

/// Numbers the vertices so that each subtree is a run that starts at its root.
pub fn preorder(graph: &Graph) -> Vec<u32> {
    // An entry counts the vertex's descendants, then holds its offset from its parent's number.
    let mut numbers = vec![0; graph.vertex_count()];
    for link in graph.links().rev() {
        let offset = numbers[link.parent as usize] + 1;
        let descendants = std::mem::replace(&mut numbers[link.child as usize], offset);
        numbers[link.parent as usize] = offset + descendants;
    }
    numbers[GROUND as usize] = 0;
    for link in graph.links() {
        numbers[link.child as usize] += numbers[link.parent as usize];
    }
    numbers
}
