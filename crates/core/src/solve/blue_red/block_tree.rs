//! A picture as a tree of blocks, valued from the leaves down by the colon principle.

use std::collections::BTreeMap;

use hackenbush_values::{ByPlayer, Dyadic, Limit, Player};

use super::cyclic_block::CyclicBlock;
use super::interval::{End, Interval};
use super::loads::{Load, Loads};
use super::shape::Shape;
use super::solved_blocks::SolvedBlocks;
use super::trunk::Trunk;
use crate::graph::{Block, Blocks, GROUND, Graph, Vertex};
use crate::solve::Work;

/// The memory that a [`BlockTree`] and a pass over it take, for each edge.
pub const BLOCK_TREE_BYTES: usize = 48;

/// A graph's blocks, and what has been proved about those with cycles.
pub struct BlockTree<'a> {
    pub graph: &'a Graph,
    pub blocks: Blocks,
    /// By block index. A cyclic block is here once its loads are exact.
    pub cyclic_blocks: BTreeMap<usize, CyclicBlock>,
    solved: SolvedBlocks,
    /// Scratch space for [`Shape::new`].
    local: Vec<Vertex>,
}

impl<'a> BlockTree<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let local = vec![0; graph.vertex_count()];
        Self {
            graph,
            blocks: Blocks::new(graph),
            cyclic_blocks: BTreeMap::new(),
            solved: SolvedBlocks::default(),
            local,
        }
    }

    /// The upper end of a bridge, or `None` for a loop.
    pub fn top(&self, block: Block<'_>) -> Option<Vertex> {
        self.graph.ends(block.edges[0]).into_iter().find(|&end| end != block.root)
    }

    /// What is proved about the whole value, with no further search.
    pub fn known(&mut self) -> Interval<Dyadic> {
        let (blue, exact) = self.guarantee(Player::Blue);
        let red = if exact { blue.clone() } else { self.guarantee(Player::Red).0 };
        Interval(ByPlayer { blue, red })
    }

    /// Values the picture with every unsolved cyclic block at its worst for `player`. The colon
    /// principle preserves strict order, so this bounds the true value. Also says whether it is
    /// exact.
    fn guarantee(&mut self, player: Player) -> (End<Dyadic>, bool) {
        let mut open = false;
        let mut inexact = vec![false; self.graph.vertex_count()];
        let mut loads = Loads::new(self.graph.vertex_count());
        for index in (0..self.blocks.count()).rev() {
            let block = self.blocks.get(index);
            let root = block.root;
            if block.edges.len() == 1 {
                inexact[root as usize] |= self.top(block).is_some_and(|top| inexact[top as usize]);
                let value = self.fold_edge(block, &mut loads);
                loads.add(root, value);
                continue;
            }
            let cyclic = self.take_cyclic_block(index, &mut loads);
            let loads_exact = cyclic.shape.vertices[1..].iter().all(|&v| !inexact[v as usize]);
            inexact[root as usize] |= !loads_exact || cyclic.known.exact().is_none();
            open |= cyclic.known.0[player].open;
            loads.add(root, Load::from(&cyclic.known.0[player].at));
            if loads_exact {
                self.cyclic_blocks.insert(index, cyclic);
            }
        }
        (End { at: loads.take(GROUND).to_dyadic(), open }, !inexact[GROUND as usize])
    }

    /// Solves every block that `skip` does not name, and shows each value to `note`.
    pub fn solve_blocks(
        &mut self,
        work: &Work,
        skip: impl Fn(usize) -> bool,
        mut note: impl FnMut(usize, &Load) -> Result<(), Limit>,
    ) -> Result<Loads, Limit> {
        let mut loads = Loads::new(self.graph.vertex_count());
        for index in (0..self.blocks.count()).rev().filter(|&index| !skip(index)) {
            let block = self.blocks.get(index);
            let root = block.root;
            let value = if block.edges.len() == 1 {
                self.fold_edge(block, &mut loads)
            } else {
                let cyclic = self.take_cyclic_block(index, &mut loads);
                let cyclic = self.cyclic_blocks.entry(index).or_insert(cyclic);
                if cyclic.known.exact().is_none() {
                    self.solved.solve(cyclic, work)?;
                }
                Load::from(&cyclic.known.0.blue.at)
            };
            if index % 4096 == 4095 {
                work.budget.check()?;
            }
            note(index, &value)?;
            loads.add(root, value);
        }
        Ok(loads)
    }

    /// The value of each part that stands alone on the ground.
    pub fn parts(&mut self, work: &Work) -> Result<Vec<Dyadic>, Limit> {
        let on_ground: Vec<_> = self.blocks.ground_up().map(|block| block.root == GROUND).collect();
        let mut parts = Vec::new();
        let note = |index: usize, value: &Load| {
            parts.extend(on_ground[index].then(|| value.to_dyadic()));
            Ok(())
        };
        self.solve_blocks(work, |_| false, note)?;
        parts.reverse();
        Ok(parts)
    }

    /// The bridges from the ground to the largest unsolved block that stands on bridges alone, and
    /// then that block.
    pub fn path_to_main_block(&self) -> Option<Vec<usize>> {
        let mut bridge_under = vec![None; self.graph.vertex_count()];
        let mut main: Option<(usize, usize)> = None;
        for (index, block) in self.blocks.ground_up().enumerate() {
            if block.root == GROUND || bridge_under[block.root as usize].is_some() {
                if block.edges.len() == 1 {
                    self.top(block).inspect(|&top| bridge_under[top as usize] = Some(index));
                } else if self
                    .cyclic_blocks
                    .get(&index)
                    .is_none_or(|cyclic| cyclic.known.exact().is_none())
                {
                    main = main.max(Some((block.edges.len(), index)));
                }
            }
        }
        let (_, main) = main?;
        let below = |&index: &usize| bridge_under[self.blocks.get(index).root as usize];
        let mut path: Vec<usize> = std::iter::successors(Some(main), below).collect();
        path.reverse();
        Some(path)
    }

    /// Solves everything off the `path`, since questions about the picture are then questions
    /// about the block at its end.
    pub fn isolate(&mut self, path: &[usize], work: &Work) -> Result<Trunk, Limit> {
        let main = path[path.len() - 1];
        let skip = |index| path.binary_search(&index).is_ok();
        let mut loads = self.solve_blocks(work, skip, |_, _| Ok(()))?;
        let cyclic = self.take_cyclic_block(main, &mut loads);
        self.cyclic_blocks.insert(main, cyclic);
        self.solved.recall(self.cyclic_blocks.get_mut(&main).expect("it was just put there"));
        let mut bridges: Vec<_> = (path.iter().map(|&index| self.blocks.get(index)))
            .map(|block| (loads.take(block.root).to_dyadic(), self.graph.owner(block.edges[0])))
            .collect();
        let (beside_block, _) = bridges.pop().expect("the path ends at the cyclic block");
        Ok(Trunk { bridges, beside_block })
    }

    /// The value of a bridge with its load, or of a loop.
    #[inline]
    fn fold_edge(&self, block: Block<'_>, loads: &mut Loads) -> Load {
        let load = self.top(block).map_or(Load::Short(0), |top| loads.take(top));
        load.on_edge(self.graph.owner(block.edges[0]))
    }

    /// Removes the cyclic block at `index` from the store, or makes it from `loads`.
    fn take_cyclic_block(&mut self, index: usize, loads: &mut Loads) -> CyclicBlock {
        self.cyclic_blocks.remove(&index).unwrap_or_else(|| {
            let shape = Shape::new(self.graph, self.blocks.get(index), &mut self.local);
            let carried = shape.vertices[1..].iter().map(|&vertex| loads.take(vertex).to_dyadic());
            let loads = [Dyadic::ZERO].into_iter().chain(carried).collect();
            CyclicBlock::new(shape, loads)
        })
    }
}
