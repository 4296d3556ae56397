//! A depth-first tree of a green graph, numbered in preorder, with its fused heaps.
//!
//! The cuts need to know which chords cover each link, which `graph::Blocks` does not tell. A
//! bridge is a link that none covers.

use std::hint::black_box;

use hackenbush_values::{Budget, Limit, Reservation};

use super::costs::{bytes, poll};
use super::fusion;
use crate::graph::{GROUND, Graph};

/// A vertex, and the link beneath it. Node 0 is the ground, which has no link.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub parent: u32,
    pub edge: u32,
    /// How many chords close a cycle through the link.
    pub cover: u32,
    /// The fused value of the subtree, with the chords that lie wholly in it.
    pub heap: u32,
}

impl Node {
    fn new(parent: u32, edge: u32) -> Self {
        Self { parent, edge, cover: 0, heap: 0 }
    }

    pub fn is_bridge(self) -> bool {
        self.cover == 0
    }

    /// What the link and its subtree add to the parent's heap.
    pub fn share(self) -> u32 {
        if self.is_bridge() { self.heap + 1 } else { self.heap ^ 1 }
    }
}

/// An edge outside the tree. It joins a node to an ancestor, or to itself.
#[derive(Clone, Copy)]
pub struct Chord {
    pub edge: u32,
    pub ancestor: u32,
    pub descendant: u32,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    /// Of the chords that cover any one link, those that end furthest from the ground come first.
    pub chords: Vec<Chord>,
    _reservation: Reservation,
}

impl Tree {
    pub fn new(graph: &Graph, budget: &Budget) -> Result<Self, Limit> {
        let (nodes, chords) = (graph.links().len() + 1, graph.chords().len());
        let mut tree = Self {
            _reservation: budget
                .reserve(bytes::<Node>(nodes).saturating_add(bytes::<Chord>(chords)))?,
            nodes: Vec::with_capacity(nodes),
            chords: Vec::with_capacity(chords),
        };
        let _numbers = budget.reserve(bytes::<u32>(graph.vertex_count()))?;
        budget.check()?;
        if chords == 0 {
            tree.renumber(graph);
        } else {
            tree.search(graph, budget)?;
        }
        budget.check()?;
        tree.fuse();
        Ok(tree)
    }

    /// Without chords, the graph's own tree is depth-first already.
    fn renumber(&mut self, graph: &Graph) {
        let numbers = fusion::preorder(graph);
        self.nodes.resize(graph.links().len() + 1, Node::default());
        for link in graph.links() {
            let parent = numbers[link.parent as usize];
            self.nodes[numbers[link.child as usize] as usize] = Node::new(parent, link.edge);
        }
    }

    fn search(&mut self, graph: &Graph, budget: &Budget) -> Result<(), Limit> {
        const UNSEEN: u32 = u32::MAX;
        let _lists = budget.reserve(bytes::<[(u32, u32); 2]>(graph.edge_count()))?;
        let _starts = budget.reserve(bytes::<u32>(graph.vertex_count()))?;
        let _stack = budget.reserve(bytes::<&[u32]>(graph.links().len()))?;
        let adjacency = graph.adjacency();
        let mut numbers = vec![UNSEEN; graph.vertex_count()];
        let mut suspended = Vec::with_capacity(graph.links().len());
        let (mut here, mut edges) = (0, adjacency.of(GROUND).iter());
        numbers[GROUND as usize] = 0;
        self.nodes.push(Node::default());
        loop {
            let Some(&(edge, far)) = edges.next() else {
                let Some(resumed) = suspended.pop() else { break };
                (here, edges) = (self.nodes[here as usize].parent, resumed);
                continue;
            };
            let there = &mut numbers[far as usize];
            if *there == UNSEEN {
                poll(budget, self.nodes.len())?;
                *there = self.nodes.len() as u32;
                self.nodes.push(Node::new(here, edge));
                suspended.push(edges);
                (here, edges) = (*there, adjacency.of(far).iter());
                // Reading ahead lets the neighbours' cache misses overlap.
                for &(_, next) in edges.clone() {
                    black_box((numbers[next as usize], adjacency.of(next)[0].0));
                }
            } else if *there > here {
                self.chords.push(Chord { edge, ancestor: here, descendant: *there });
            }
        }
        for &edge in graph.chords() {
            let [u, v] = graph.ends(edge);
            if u == v {
                let node = numbers[u as usize];
                self.chords.push(Chord { edge, ancestor: node, descendant: node });
            }
        }
        Ok(())
    }

    fn fuse(&mut self) {
        // A cover may pass below zero until the node's children have been added to it.
        for chord in &self.chords {
            let descendant = &mut self.nodes[chord.descendant as usize];
            descendant.cover = descendant.cover.wrapping_add(1);
            let ancestor = &mut self.nodes[chord.ancestor as usize];
            ancestor.cover = ancestor.cover.wrapping_sub(1);
            ancestor.heap ^= 1;
        }
        for index in (1..self.nodes.len()).rev() {
            let node = self.nodes[index];
            let parent = &mut self.nodes[node.parent as usize];
            parent.cover = parent.cover.wrapping_add(node.cover);
            parent.heap ^= node.share();
        }
    }

    pub fn edge_count(&self) -> usize {
        self.nodes.len() - 1 + self.chords.len()
    }

    /// The value of the whole graph.
    pub fn heap(&self) -> u32 {
        self.nodes[0].heap
    }

    /// The value of each part that stands alone on the ground, in the order of their ground edges.
    pub fn ground_heaps(&self) -> Vec<u32> {
        let trunks = self.nodes[1..].iter().filter(|node| node.parent == 0);
        let loops = self.chords.iter().filter(|chord| chord.descendant == 0);
        let mut parts: Vec<_> = trunks
            .map(|trunk| (trunk.edge, trunk.share() ^ (trunk.cover % 2)))
            .chain(loops.map(|chord| (chord.edge, 1)))
            .collect();
        parts.sort_unstable();
        parts.into_iter().map(|(_, heap)| heap).collect()
    }
}
