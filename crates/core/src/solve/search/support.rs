//! What holds up what in a set of edges, for all of its cuts in one pass.
//!
//! This runs at every node of a search, so it finds bridges by operations on bit sets, where
//! `graph::Blocks` would allocate a graph each time.

use super::Bits;
use crate::graph::Link;
use crate::{EdgeList, GROUND, Vertex};

/// The edges at a vertex, or at a group of vertices.
#[derive(Clone)]
struct Star<B> {
    touching: B,
    /// Those with exactly one end here.
    leaving: B,
}

/// A spanning tree of the position that was last analysed.
pub struct Support<B> {
    stars: Vec<Star<B>>,
    /// For each vertex, the star of its subtree.
    subtrees: Vec<Star<B>>,
    /// Each link's edge, parent and child, parents first.
    links: Vec<(u32, Vertex, Vertex)>,
    /// For each link's edge, its child.
    tops: Vec<Vertex>,
    /// The XOR of each edge's ends, which turns one end into the other.
    flips: Vec<Vertex>,
    /// One end of each edge.
    feet: Vec<Vertex>,
    heaps: Vec<u32>,
    bridges: B,
    none: B,
}

impl<B: Bits> Support<B> {
    /// The memory that [`Self::new`] takes.
    pub fn bytes(edges: &EdgeList) -> usize {
        let stars = edges.vertex_count().saturating_mul(4 * B::bytes(edges.len()));
        stars.saturating_add(7 * size_of::<Vertex>() * edges.len())
    }

    pub fn new(edges: &EdgeList) -> Self {
        let none = B::empty(edges.len());
        let empty = Star { touching: none.clone(), leaving: none.clone() };
        let mut stars = vec![empty; edges.vertex_count()];
        for (edge, &[u, v]) in (0..).zip(edges.ends()) {
            for end in [u, v] {
                stars[end as usize].touching.insert(edge);
                if u != v {
                    stars[end as usize].leaving.insert(edge);
                }
            }
        }
        Self {
            subtrees: stars.clone(),
            stars,
            links: Vec::new(),
            tops: vec![GROUND; edges.len()],
            flips: edges.ends().iter().map(|[u, v]| u ^ v).collect(),
            feet: edges.ends().iter().map(|ends| ends[0]).collect(),
            heaps: vec![0; edges.vertex_count()],
            bridges: none.clone(),
            none,
        }
    }

    /// The edges that touch the ground.
    #[inline]
    pub fn trunks(&self) -> &B {
        &self.stars[GROUND as usize].touching
    }

    /// Finds the bridges among `uncut`, and returns those of its edges that stand.
    pub fn analyse(&mut self, uncut: &B) -> B {
        self.span(uncut);
        self.bridges.clone_from(&self.none);
        for &(edge, parent, child) in self.links.iter().rev() {
            let above = self.subtrees[child as usize].clone();
            if above.leaving.and(uncut).count() == 1 {
                self.bridges.insert(edge);
                self.tops[edge as usize] = child;
            }
            let below = &mut self.subtrees[parent as usize];
            below.touching = below.touching.or(&above.touching);
            below.leaving = below.leaving.xor(&above.leaving);
        }
        self.subtrees[GROUND as usize].touching.and(uncut)
    }

    /// The bridges of the analysed position.
    #[inline]
    pub fn bridges(&self) -> &B {
        &self.bridges
    }

    /// A spanning tree of the analysed position, parents before children.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = Link> {
        self.links.iter().map(|&(edge, parent, child)| Link { edge, parent, child })
    }

    /// The edges of `position` that `edge` reaches without passing through the ground.
    pub fn part_with(&self, position: &B, edge: u32) -> B {
        let mut unvisited = self.none.clone();
        unvisited.insert(edge);
        let mut part = unvisited.clone();
        while let Some(edge) = unvisited.pop() {
            let foot = self.feet[edge as usize];
            for end in [foot, foot ^ self.flips[edge as usize]] {
                let new = self.stars[end as usize].touching.and(position).minus(&part);
                let new = new.kept_if(end != GROUND);
                (part, unvisited) = (part.or(&new), unvisited.or(&new));
            }
        }
        part
    }

    /// After [`Self::nimber`], the heap on each vertex next to the ground in the spanning tree.
    pub fn loads_on_the_ground(&self) -> impl Iterator<Item = u32> {
        let trunks = self.links().take_while(|link| link.parent == GROUND);
        trunks.map(|link| self.heaps[link.child as usize])
    }

    /// What stands of the analysed `position` after `edge` is cut.
    #[inline]
    pub fn after_cut(&self, position: &B, edge: u32) -> B {
        if self.bridges.contains(edge) {
            return position.minus(&self.subtrees[self.tops[edge as usize] as usize].touching);
        }
        let mut after = position.clone();
        after.remove(edge);
        after
    }

    /// The Nim heap of an all-green position, by fusion.
    pub fn nimber(&mut self, position: &B) -> u32 {
        self.analyse(position);
        self.heaps.fill(0);
        for edge in position.minus(&self.bridges).members() {
            self.heaps[self.feet[edge as usize] as usize] ^= 1;
        }
        for &(edge, parent, child) in self.links.iter().rev() {
            let stem = u32::from(self.bridges.contains(edge));
            self.heaps[parent as usize] ^= self.heaps[child as usize] + stem;
        }
        self.heaps[GROUND as usize]
    }

    /// Grows the tree breadth first, and sets each subtree's star to that of its root alone.
    fn span(&mut self, uncut: &B) {
        self.links.clear();
        self.subtrees[GROUND as usize].clone_from(&self.stars[GROUND as usize]);
        let mut leaving = self.stars[GROUND as usize].leaving.and(uncut);
        let (mut parent, mut next) = (GROUND, 0);
        loop {
            while let Some(edge) = self.stars[parent as usize].leaving.and(&leaving).pop() {
                let child = parent ^ self.flips[edge as usize];
                let star = &self.stars[child as usize];
                leaving = leaving.xor(&star.leaving.and(uncut));
                self.subtrees[child as usize].clone_from(star);
                self.links.push((edge, parent, child));
            }
            let Some(&(_, _, child)) = self.links.get(next) else { return };
            (parent, next) = (child, next + 1);
        }
    }
}
