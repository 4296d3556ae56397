//! A part of a green picture, with all that stands off the ground fused into Nim heaps.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::graph::{Blocks, Graph, visit_blocks};
use crate::{GROUND, Vertex};

/// Edges are kept in sets of 128 bits, and vertices and heaps in bytes.
const MAX_BLOCK_EDGES: usize = 128;
const MAX_HEAP: usize = u8::MAX as usize;

/// A block through the ground with a heap on each vertex, or else one even heap on the ground.
/// It is spelled as the number of edges, their ends, and the heaps.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part(Rc<[u8]>);

#[derive(Clone, Copy)]
pub enum Move {
    Cut(u8),
    /// The heap on this vertex shrinks to this size.
    Heap(u8, u8),
}

/// Parts side by side, ascending. An odd heap is an even one and a star, and two stars cancel.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Sum {
    pub parts: SmallVec<[Part; 2]>,
    pub has_star: bool,
}

impl Sum {
    /// Whether every part of the graph can be spelled, now and after any cuts. No heap is larger
    /// than the number of edges that went into it.
    pub fn fits(graph: &Graph) -> bool {
        let (mut sizes, mut fits) = (vec![0; graph.vertex_count()], true);
        for block in Blocks::new(graph).ground_up().rev() {
            let ends = block.edges.iter().flat_map(|&edge| graph.ends(edge));
            let carried = ends
                .filter(|&end| end != block.root)
                .map(|end| std::mem::take(&mut sizes[end as usize]));
            let size = block.edges.len() + carried.sum::<usize>();
            sizes[block.root as usize] += size;
            fits &=
                block.root != GROUND || (size <= MAX_HEAP && block.edges.len() <= MAX_BLOCK_EDGES);
        }
        fits
    }

    /// Adds what stands of the edges, with these heaps on their vertices.
    pub fn add_graph(&mut self, ends: &[[Vertex; 2]], mut heaps: Vec<u8>) {
        let mut numbers = vec![0; heaps.len()];
        visit_blocks(heaps.len(), ends, [GROUND], |block| {
            let mut edges = SmallVec::<[usize; 64]>::from_slice(block.edges);
            edges.sort_unstable();
            let mut above = SmallVec::<[usize; 64]>::new();
            for &end in edges.iter().flat_map(|&edge| &ends[edge]).filter(|&&end| end != block.root)
            {
                if numbers[end as usize] == 0 {
                    above.push(end as usize);
                    numbers[end as usize] = above.len();
                }
            }
            let carried = above.iter().fold(0, |sum, &vertex| sum ^ heaps[vertex]);
            let heap =
                if edges.len() == 1 { carried + 1 } else { carried ^ (edges.len() as u8 & 1) };
            match (block.root as usize, edges.len()) {
                (0, 1) => self.add_heap(heap),
                (0, _) => {
                    let ends = edges.iter().flat_map(|&edge| ends[edge]);
                    let mut bytes = SmallVec::<[u8; 256]>::from_elem(edges.len() as u8, 1);
                    bytes.extend(ends.map(|end| numbers[end as usize] as u8));
                    bytes.push(0);
                    bytes.extend(above.iter().map(|&vertex| heaps[vertex]));
                    self.add(Part(bytes[..].into()));
                }
                (root, _) => heaps[root] ^= heap,
            }
        });
    }

    /// What is left after a move in the part at this place.
    pub fn after(&self, index: usize, play: Move) -> Self {
        let mut after = self.clone();
        after.parts.remove(index);
        after.add_after(&self.parts[index], play);
        after
    }

    fn add_after(&mut self, part: &Part, play: Move) {
        match play {
            Move::Heap(0, heap) => self.add_heap(heap),
            Move::Heap(vertex, heap) => {
                let mut bytes: Rc<[u8]> = part.0[..].into();
                let place = 1 + 2 * part.ends().len() + usize::from(vertex);
                Rc::make_mut(&mut bytes)[place] = heap;
                self.add(Part(bytes));
            }
            Move::Cut(edge) => {
                let mut ends: Vec<_> =
                    part.ends().iter().map(|ends| ends.map(Vertex::from)).collect();
                ends.remove(edge.into());
                self.add_graph(&ends, part.heaps().to_vec());
            }
        }
    }

    /// The Nim heap that it equals under normal play.
    pub fn nimber(&self) -> u8 {
        self.parts.iter().fold(self.has_star.into(), |sum, part| sum ^ part.nimber())
    }

    pub fn heap_bytes(&self) -> usize {
        self.parts.iter().map(|part| 48 + part.0.len()).sum()
    }

    fn add_heap(&mut self, heap: u8) {
        self.has_star ^= heap & 1 == 1;
        if heap > 1 {
            self.add(Part([0, heap & !1].into()));
        }
    }

    fn add(&mut self, part: Part) {
        self.parts.insert(self.parts.partition_point(|other| *other < part), part);
    }
}

impl Part {
    pub fn ends(&self) -> &[[u8; 2]] {
        self.0[1..][..2 * usize::from(self.0[0])].as_chunks().0
    }

    /// The heap on each vertex.
    pub fn heaps(&self) -> &[u8] {
        &self.0[1 + 2 * usize::from(self.0[0])..]
    }

    /// The Nim heap that it equals under normal play.
    pub fn nimber(&self) -> u8 {
        self.heaps().iter().fold(self.0[0] & 1, |sum, heap| sum ^ heap)
    }

    /// The most moves that it can last.
    pub fn size(&self) -> usize {
        self.ends().len() + self.heaps().iter().map(|&heap| usize::from(heap)).sum::<usize>()
    }

    /// Every move, with the Nim heap that it leaves under normal play.
    pub fn moves(&self) -> impl Iterator<Item = (Move, u8)> + '_ {
        let whole = self.nimber();
        let shrink = move |(vertex, &heap): (usize, &u8)| {
            (0..heap).map(move |left| (Move::Heap(vertex as u8, left), whole ^ heap ^ left))
        };
        let cuts = super::rings::nimbers_left(self.ends(), self.heaps()).into_iter().enumerate();
        let cuts = cuts.map(|(edge, left)| (Move::Cut(edge as u8), left));
        self.heaps().iter().enumerate().flat_map(shrink).chain(cuts)
    }
}
