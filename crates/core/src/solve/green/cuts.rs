//! How a change in one component reaches the ground, through the bridges beneath it.

use hackenbush_values::{Budget, Limit};

use super::bijection::Bijection;
use super::costs::{bytes, poll};
use super::rings::Changes;
use super::tree::Tree;
use crate::graph::Groups;

/// The edges whose cuts leave 0, in no order.
pub fn winning(tree: &Tree, budget: &Budget) -> Result<Vec<u32>, Limit> {
    if tree.heap() == 0 {
        return Ok(Vec::new());
    }
    let changes = Changes::new(tree, budget)?;
    let _reservation = budget.reserve(bytes::<u32>(tree.nodes.len() + tree.edge_count()))?;
    budget.check()?;
    // The change to each node's component that wins. No cut changes nothing, so 0 means none.
    let mut wanted = Vec::with_capacity(tree.nodes.len());
    wanted.push(tree.heap());
    let mut winning = Vec::new();
    for (node, &change) in tree.nodes.iter().zip(&changes.links).skip(1) {
        let below = wanted[node.parent as usize];
        let (change, above) = if node.is_bridge() {
            let heap = (node.share() ^ below).checked_sub(1);
            (node.share(), heap.map_or(0, |heap| heap ^ node.heap))
        } else {
            (change, below)
        };
        if change == below {
            winning.push(node.edge);
        }
        wanted.push(above);
    }
    for (chord, &change) in tree.chords.iter().zip(&changes.chords) {
        if change == wanted[chord.ancestor as usize] {
            winning.push(chord.edge);
        }
    }
    Ok(winning)
}

/// For each edge, the heap that its cut leaves.
pub fn heaps_left(tree: &Tree, budget: &Budget) -> Result<Vec<u32>, Limit> {
    let changes = Changes::new(tree, budget)?;
    let _reservation = budget.reserve(bytes::<[u32; 3]>(tree.edge_count() + 1))?;
    let chords = tree.chords.iter().zip(&changes.chords);
    let chords = chords.map(|(chord, &change)| (chord.ancestor, (chord.edge, change)));
    let chords_at = Groups::new(tree.nodes.len(), chords);

    let mut path = Path::new(tree, budget)?;
    let mut heaps = vec![0; tree.edge_count()];
    for (index, node) in tree.nodes.iter().enumerate() {
        poll(budget, index)?;
        if index > 0 {
            path.retreat_to(node.parent);
            heaps[node.edge as usize] = if node.is_bridge() {
                path.cross(index as u32)
            } else {
                path.whole.apply(changes.links[index])
            };
        }
        for &(edge, change) in chords_at.of(index as u32) {
            heaps[edge as usize] = path.whole.apply(change);
        }
    }
    Ok(heaps)
}

/// The bridges from the ground up to one component.
struct Path<'a> {
    tree: &'a Tree,
    bridges: Vec<u32>,
    /// Maps a change in that component to the value of the whole graph.
    whole: Bijection,
}

impl<'a> Path<'a> {
    fn new(tree: &'a Tree, budget: &Budget) -> Result<Self, Limit> {
        let mut whole = Bijection::identity(tree.edge_count(), budget)?;
        whole.xor_first(tree.heap());
        Ok(Self { tree, bridges: Vec::new(), whole })
    }

    /// Climbs over a bridge, and returns the heap that its cut leaves.
    fn cross(&mut self, bridge: u32) -> u32 {
        let node = self.tree.nodes[bridge as usize];
        self.bridges.push(bridge);
        self.whole.xor_first(node.share());
        let left = self.whole.increment_first();
        self.whole.xor_first(node.heap);
        left
    }

    /// Climbs down to the component of `ancestor`.
    fn retreat_to(&mut self, ancestor: u32) {
        while let Some(bridge) = self.bridges.pop_if(|bridge| *bridge > ancestor) {
            let node = self.tree.nodes[bridge as usize];
            self.whole.xor_first(node.heap);
            self.whole.decrement_first();
            self.whole.xor_first(node.share());
        }
    }
}
