//! What cutting an edge on a cycle does to the heap of its fused component.
//!
//! Edges that lie on exactly the same cycles form a ring, with a piece of the graph between each
//! two of them. Cutting one turns the others into bridges, and no other edge.

use hackenbush_values::{Budget, Limit, Reservation};

use super::bijection::Bijection;
use super::costs::{bytes, poll};
use super::tree::Tree;
use crate::graph::find_leader;

/// Chains up to this long are quicker to value one by one than through a [`Bijection`].
const SHORT_CHAIN: usize = 64;

/// For each cut, the old heap of its component XOR the new one. A bridge's entry means nothing.
pub struct Changes {
    /// In the order of the tree's nodes.
    pub links: Vec<u32>,
    /// In the order of the tree's chords.
    pub chords: Vec<u32>,
    _reservation: Reservation,
}

impl Changes {
    pub fn new(tree: &Tree, budget: &Budget) -> Result<Self, Limit> {
        // An edge that is alone in its ring changes only the parity of its component.
        let mut changes = Self {
            _reservation: budget.reserve(bytes::<u32>(tree.edge_count() + 1))?,
            links: vec![1; tree.nodes.len()],
            chords: vec![1; tree.chords.len()],
        };
        if !tree.chords.is_empty() {
            changes.open_rings(tree, budget)?;
        }
        Ok(changes)
    }

    fn open_rings(&mut self, tree: &Tree, budget: &Budget) -> Result<(), Limit> {
        let _reservation = budget.reserve(bytes::<[u32; 4]>(tree.nodes.len()))?;
        let mut unclaimed = Unclaimed((0..tree.nodes.len() as u32).collect());
        let mut ring = Ring::new(tree, budget)?;
        let mut claimed = Vec::new();
        let cover = |link: &u32| tree.nodes[*link as usize].cover;
        for (index, chord) in tree.chords.iter().enumerate() {
            poll(budget, index)?;
            claimed.clear();
            let mut link = unclaimed.at_or_below(chord.descendant);
            while link > chord.ancestor {
                claimed.push(link);
                link = unclaimed.claim(link, tree.nodes[link as usize].parent);
            }
            for links in claimed.chunk_by(|a, b| cover(a) == cover(b)) {
                let has_chord = cover(&links[0]) == 1;
                if !has_chord && links.len() == 1 {
                    continue;
                }
                let changes = ring.open(tree, links, has_chord, budget)?;
                if has_chord {
                    self.chords[index] = changes[0];
                }
                for (&link, &change) in links.iter().zip(&changes[usize::from(has_chord)..]) {
                    self.links[link as usize] = change;
                }
            }
        }
        Ok(())
    }
}

/// A union-find that skips the links already claimed by a chord.
struct Unclaimed(Vec<u32>);

impl Unclaimed {
    fn at_or_below(&mut self, link: u32) -> u32 {
        find_leader(&mut self.0, link)
    }

    /// Claims `link`, and returns the next unclaimed one towards the ground.
    fn claim(&mut self, link: u32, parent: u32) -> u32 {
        self.0[link as usize] = self.at_or_below(parent);
        self.0[link as usize]
    }
}

/// Room to work on one ring at a time.
struct Ring {
    /// The heaps of the pieces between the edges, less the piece that reaches the ground.
    pieces: Vec<u32>,
    changes: Vec<u32>,
    /// The identity, between uses.
    chain: Bijection,
}

impl Ring {
    fn new(tree: &Tree, budget: &Budget) -> Result<Self, Limit> {
        let chain = Bijection::identity(tree.edge_count(), budget)?;
        Ok(Self { pieces: Vec::new(), changes: Vec::new(), chain })
    }

    /// The change for each edge: the chord if the ring has one, then `links`, towards the ground.
    fn open(
        &mut self,
        tree: &Tree,
        links: &[u32],
        has_chord: bool,
        budget: &Budget,
    ) -> Result<&[u32], Limit> {
        let heap = |link: u32| tree.nodes[link as usize].heap;
        self.pieces.clear();
        self.pieces.extend(has_chord.then(|| heap(links[0])));
        self.pieces.extend(links.windows(2).map(|pair| heap(pair[0]) ^ 1 ^ heap(pair[1])));

        let edges = self.pieces.len() + 1;
        let fused = self.pieces.iter().fold(edges as u32 % 2, |sum, piece| sum ^ piece);
        self.changes.clear();
        self.changes.resize(edges, fused);
        // Each cut leaves a chain on either side.
        for _ in 0..2 {
            self.add_chains(budget)?;
            self.pieces.reverse();
            self.changes.reverse();
        }
        Ok(&self.changes)
    }

    /// XORs into each edge's change the value of the chain of all the pieces before it.
    fn add_chains(&mut self, budget: &Budget) -> Result<(), Limit> {
        if self.pieces.len() <= SHORT_CHAIN {
            for (length, change) in self.changes.iter_mut().enumerate() {
                *change ^= self.pieces[..length].iter().rfold(0, |rest, piece| (piece ^ rest) + 1);
            }
            return Ok(());
        }
        for (step, &piece) in self.pieces.iter().enumerate() {
            poll(budget, step)?;
            self.changes[step] ^= self.chain.increment_first();
            self.chain.xor_first(piece);
        }
        self.changes[self.pieces.len()] ^= self.chain.apply(0);
        for (step, &piece) in self.pieces.iter().enumerate().rev() {
            poll(budget, step)?;
            self.chain.xor_first(piece);
            self.chain.decrement_first();
        }
        Ok(())
    }
}
