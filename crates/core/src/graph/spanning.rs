//! A spanning tree of whatever reaches the ground.

use prefetch_index::prefetch_index;

use super::sets::VertexSets;
use super::{EdgeList, GROUND, Vertex};

/// How many edges ahead the memory of their ends is fetched.
const LOOKAHEAD: usize = 16;

/// An edge of the spanning tree, pointing away from the ground.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub edge: u32,
    pub parent: Vertex,
    pub child: Vertex,
}

/// The standing edges, sorted into the links of a tree and the chords that close cycles.
///
/// The tree is neither depth-first nor breadth-first. Most pictures are listed from the ground
/// up, and for those one pass finds it, with no adjacency lists and one bit for each vertex.
#[derive(Debug)]
pub struct SpanningTree {
    /// Twice the edge, plus which of its ends is the child. Parents come first.
    links: Vec<u32>,
    /// The links after those, which are in no order in the list, and so have their ends at hand.
    late: Vec<Link>,
    chords: Vec<u32>,
    reached: Vec<u64>,
}

impl SpanningTree {
    pub fn new(edges: &EdgeList) -> Self {
        let mut tree = Self {
            links: Vec::with_capacity(edges.vertex_count().min(edges.len())),
            late: Vec::new(),
            chords: Vec::new(),
            reached: vec![0; edges.vertex_count().div_ceil(64)],
        };
        tree.reach(GROUND);
        let mut waiting = Vec::new();
        for (edge, &ends) in (0..).zip(edges.ends()) {
            match ends.map(|end| tree.reaches(end)) {
                [true, true] => tree.chords.push(edge),
                [false, false] => waiting.push(edge),
                [first, _] => tree.link(edge, ends, first),
            }
        }
        if !waiting.is_empty() {
            tree.grow_through(edges, waiting);
        }
        tree
    }

    /// Takes in the edges that were listed before their support. Nothing here follows a path
    /// through the graph, so the processor can wait for many vertices' memory at once.
    fn grow_through(&mut self, edges: &EdgeList, mut waiting: Vec<u32>) {
        let ends = edges.ends();
        self.links.shrink_to_fit();
        let mut sets = VertexSets::new(edges.vertex_count());
        for link in self.links(ends) {
            sets.join([GROUND, link.child]);
        }
        let mut forks = vec![Fork::default(); edges.vertex_count()];
        let mut spare = 0;
        for place in 0..waiting.len() {
            for (ahead, is_near) in [(2 * LOOKAHEAD, false), (LOOKAHEAD, true)] {
                let Some(&edge) = waiting.get(place + ahead) else { continue };
                sets.prefetch(ends[edge as usize], is_near);
                prefetch_index(&forks, ends[edge as usize][usize::from(is_near)] as usize);
            }
            let edge = waiting[place];
            let [u, v] = ends[edge as usize];
            if sets.join([u, v]) {
                forks[u as usize].toggle(edge, v, 1);
                forks[v as usize].toggle(edge, u, 1);
            } else {
                (waiting[spare], spare) = (edge, spare + 1);
            }
        }
        drop(sets);
        let mut late = self.prune(forks, waiting.len() - spare);
        late.reverse();
        late.retain(|link| {
            let stands = self.reaches(link.parent);
            if stands {
                self.reach(link.child);
            }
            stands
        });
        self.late = late;
        waiting.truncate(spare);
        waiting.retain(|&edge| self.reaches(ends[edge as usize][0]));
        self.chords.append(&mut waiting);
    }

    /// Orders a forest of `size` edges by taking its leaves off, towards the vertices already reached.
    fn prune(&self, mut forks: Vec<Fork>, size: usize) -> Vec<Link> {
        let mut pruned = Vec::with_capacity(size);
        let as_leaf = |child: Vertex, fork: Fork| {
            let leaf = Link { edge: fork.edges, parent: fork.neighbours, child };
            (fork.degree == 1 && !self.reaches(child)).then_some(leaf)
        };
        pruned.extend((0..).zip(&forks).filter_map(|(vertex, &fork)| as_leaf(vertex, fork)));
        let mut next = 0;
        while let Some(&leaf) = pruned.get(next) {
            next += 1;
            if let Some(ahead) = pruned.get(next + LOOKAHEAD) {
                prefetch_index(&forks, ahead.parent as usize);
            }
            // The last edge of a floating tree is taken from both ends, and falls all the same.
            let fork = &mut forks[leaf.parent as usize];
            fork.toggle(leaf.edge, leaf.child, -1);
            pruned.extend(as_leaf(leaf.parent, *fork));
        }
        pruned
    }

    fn link(&mut self, edge: u32, ends: [Vertex; 2], second_is_child: bool) {
        self.links.push(2 * edge + u32::from(second_is_child));
        self.reach(ends[usize::from(second_is_child)]);
    }

    fn reach(&mut self, vertex: Vertex) {
        self.reached[vertex as usize / 64] |= 1 << (vertex % 64);
    }

    pub fn reaches(&self, vertex: Vertex) -> bool {
        self.reached[vertex as usize / 64] >> (vertex % 64) & 1 == 1
    }

    pub fn standing_count(&self) -> usize {
        self.links.len() + self.late.len() + self.chords.len()
    }

    pub fn links<'a>(
        &'a self,
        ends: &'a [[Vertex; 2]],
    ) -> impl DoubleEndedIterator<Item = Link> + ExactSizeIterator + Clone + 'a {
        (0..self.links.len() + self.late.len()).map(|place| match self.links.get(place) {
            Some(&packed) => {
                let (edge, child) = (packed / 2, packed as usize % 2);
                let ends = ends[edge as usize];
                Link { edge, parent: ends[1 - child], child: ends[child] }
            }
            None => self.late[place - self.links.len()],
        })
    }

    pub fn chords(&self) -> &[u32] {
        &self.chords
    }
}

/// The edges at a vertex, XORed together. That names the last one left.
#[derive(Clone, Copy, Default)]
struct Fork {
    degree: i32,
    edges: u32,
    neighbours: Vertex,
}

impl Fork {
    fn toggle(&mut self, edge: u32, neighbour: Vertex, degree: i32) {
        self.degree += degree;
        self.edges ^= edge;
        self.neighbours ^= neighbour;
    }
}
