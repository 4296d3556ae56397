//! A jungle with its all-green branches fused into Nim heaps, and what each cut does to it.

use hackenbush_values::Limit;

use crate::graph::{Block, Blocks, Graph, Groups};
use crate::solve::{CutValues, Work, green};
use crate::{Colour, EdgeList, GROUND, Vertex};

const UNNUMBERED: Vertex = Vertex::MAX;

/// How a position differs from the whole [`Jungle`]. Many cuts can make the same change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Nothing,
    /// This edge of the core is cut.
    Cut(u32),
    /// The heap on this vertex of the core has another size, which may be larger.
    Heap(Vertex, u32),
}

/// A core of edges that have blue or red in or above their block, with a heap on each vertex.
pub struct Jungle {
    pub core: EdgeList,
    heaps: Vec<u32>,
    /// The core's edges, by the part that they are in. Parts meet only at the ground.
    parts: Groups<u32>,
    part_count: u32,
    /// For each vertex of the core but the ground, its part.
    part_of: Vec<u32>,
    /// How many edges of the core touch the ground.
    trunks: usize,
    /// What the cut of each original edge does. Empty unless made by [`Self::with_cuts`].
    pub cuts: Vec<Change>,
}

impl Jungle {
    /// `graph` must have only green on the ground.
    pub fn new(graph: &Graph) -> Self {
        Fusion::new(graph).jungle
    }

    /// Also works out [`Self::cuts`].
    pub fn with_cuts(graph: &Graph, work: &Work) -> Result<Self, Limit> {
        let Fusion { mut jungle, blocks, fused, numbers } = Fusion::new(graph);
        jungle.cuts = vec![Change::Nothing; graph.edge_count()];

        // The fused branches are stood side by side, where one pass values all their cuts.
        let (mut branches, mut origins) = (EdgeList::default(), Vec::new());
        let mut anchors = numbers.clone();
        let grounded = |end| if numbers[end as usize] == UNNUMBERED { end } else { GROUND };
        let mut core_edges = 0..;
        for (block, &fused) in blocks.ground_up().zip(&fused) {
            if !fused {
                for (&edge, index) in block.edges.iter().zip(&mut core_edges) {
                    jungle.cuts[edge as usize] = Change::Cut(index);
                }
                continue;
            }
            let anchor = anchors[block.root as usize];
            for &edge in block.edges {
                graph.ends(edge).iter().for_each(|&end| anchors[end as usize] = anchor);
                branches.push(graph.ends(edge).map(grounded), Colour::Green);
                origins.push((edge, anchor));
            }
        }
        if branches.is_empty() {
            return Ok(jungle);
        }

        let mut after = CutValues::Unknown;
        green::value_cuts(&Graph::standing(branches.into()).0, work, &mut after)?;
        let total = jungle.heaps.iter().fold(0, |sum, heap| sum ^ heap);
        for (index, (edge, anchor)) in (0..).zip(origins) {
            let left = after.get(index).and_then(|value| value.as_nimber());
            let left = left.expect("every cut of a green picture leaves a nimber") as u32;
            let heap = jungle.heaps[anchor as usize] ^ total ^ left;
            jungle.cuts[edge as usize] = Change::Heap(anchor, heap);
        }
        Ok(jungle)
    }

    /// The indices of the core's edges that are not cut. Some of them may fall.
    pub fn uncut(&self, change: Change) -> impl Iterator<Item = u32> + use<> {
        (0..self.core.len() as u32).filter(move |&edge| change != Change::Cut(edge))
    }

    pub fn part_count(&self) -> u32 {
        self.part_count
    }

    /// The indices of a part's edges.
    pub fn part(&self, part: u32) -> &[u32] {
        self.parts.of(part)
    }

    /// The part that `change` is in, unless it is in the heap on the ground.
    pub fn part_changed(&self, change: Change) -> Option<u32> {
        let vertex = match change {
            Change::Nothing => GROUND,
            Change::Cut(edge) => self.core.ends()[edge as usize].into_iter().max()?,
            Change::Heap(vertex, _) => vertex,
        };
        (vertex != GROUND).then(|| self.part_of[vertex as usize])
    }

    /// The heap on a vertex of the core.
    pub fn heap(&self, vertex: Vertex, change: Change) -> u32 {
        match change {
            Change::Heap(changed, heap) if changed == vertex => heap,
            _ => self.heaps[vertex as usize],
        }
    }

    /// Whether a single edge of the core holds up everything, so that the starter wins by its cut.
    pub fn has_one_trunk(&self, change: Change) -> bool {
        let (mut trunks, mut heap) = (self.trunks, self.heaps[GROUND as usize]);
        match change {
            Change::Cut(edge) if self.core.ends()[edge as usize].contains(&GROUND) => trunks -= 1,
            Change::Heap(GROUND, changed) => heap = changed,
            _ => {}
        }
        (trunks, heap) == (1, 0)
    }

    /// For each vertex of the core, the largest heap that it has now or after any one cut.
    pub fn tallest_heaps(&self) -> Vec<u32> {
        let mut tallest = self.heaps.clone();
        for &change in &self.cuts {
            if let Change::Heap(vertex, heap) = change {
                tallest[vertex as usize] = tallest[vertex as usize].max(heap);
            }
        }
        tallest
    }
}

/// A jungle, and how it lies in the graph that it came from.
struct Fusion {
    jungle: Jungle,
    blocks: Blocks,
    /// For each block, whether it is part of an all-green branch.
    fused: Vec<bool>,
    /// For each vertex, its number in the core.
    numbers: Vec<Vertex>,
}

impl Fusion {
    fn new(graph: &Graph) -> Self {
        let blocks = Blocks::new(graph);
        let mut heaps = vec![0; graph.vertex_count()];
        let mut bears_colour = vec![false; graph.vertex_count()];
        let mut fused = vec![false; blocks.ground_up().len()];
        for (block, fused) in blocks.ground_up().zip(&mut fused).rev() {
            *fused = block.edges.iter().all(|&edge| graph.colour(edge) == Colour::Green)
                && upper_ends(graph, block).all(|end| !bears_colour[end as usize]);
            if !*fused {
                bears_colour[block.root as usize] = true;
                continue;
            }
            let take = |sum, end: Vertex| sum ^ std::mem::take(&mut heaps[end as usize]);
            let carried = upper_ends(graph, block).fold(0, take);
            heaps[block.root as usize] ^= match block.edges.len() as u32 {
                1 => carried + 1,
                edges => carried ^ (edges & 1),
            };
        }

        let mut numbers = vec![UNNUMBERED; graph.vertex_count()];
        numbers[GROUND as usize] = GROUND;
        let (mut core, mut core_heaps) = (EdgeList::default(), vec![heaps[GROUND as usize]]);
        let (mut part_of, mut part_count, mut members) = (vec![0], 0, Vec::new());
        for (block, _) in blocks.ground_up().zip(&fused).filter(|(_, fused)| !**fused) {
            part_count += u32::from(block.root == GROUND);
            let root = numbers[block.root as usize];
            let part = if root == GROUND { part_count - 1 } else { part_of[root as usize] };
            for &edge in block.edges {
                let ends = graph.ends(edge).map(|end| {
                    if numbers[end as usize] == UNNUMBERED {
                        numbers[end as usize] = core_heaps.len() as Vertex;
                        core_heaps.push(heaps[end as usize]);
                        part_of.push(part);
                    }
                    numbers[end as usize]
                });
                members.push((part, core.len() as u32));
                core.push(ends, graph.colour(edge));
            }
        }
        let jungle = Jungle {
            trunks: core.ends().iter().filter(|ends| ends.contains(&GROUND)).count(),
            parts: Groups::new(part_count as usize, members.iter().copied()),
            core,
            heaps: core_heaps,
            part_count,
            part_of,
            cuts: Vec::new(),
        };
        Self { jungle, blocks, fused, numbers }
    }
}

/// The ends of a block's edges, other than its root, with repeats.
fn upper_ends<'a>(graph: &'a Graph, block: Block<'a>) -> impl Iterator<Item = Vertex> + 'a {
    block.edges.iter().flat_map(|&edge| graph.ends(edge)).filter(move |&end| end != block.root)
}
