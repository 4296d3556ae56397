//! A picture as a stack of blocks, valued from the leaves down by the colon principle.

use std::collections::BTreeMap;

use hackenbush_values::{ByPlayer, Dyadic, Limit, Player};

use super::interval::{End, Interval, Question};
use super::knot::Knot;
use super::loads::{Load, Loads};
use super::number::{Number, on_edge};
use super::shape::Shape;
use crate::graph::{Block, Blocks, GROUND, Graph, Vertex};
use crate::solve::Work;

/// The memory that a [`Stack`] and a pass over it take, for each edge.
pub const STACK_BYTES: usize = 48;

/// A graph's blocks, and what has been proved about those with cycles.
pub struct Stack<'a> {
    pub graph: &'a Graph,
    pub blocks: Blocks,
    /// By block index. A knot is here once its loads are exact.
    pub knots: BTreeMap<usize, Knot>,
    /// Scratch space for [`Shape::new`].
    local: Vec<Vertex>,
}

/// The bridges from the ground up to a knot, each with the rest of the load at its lower end, and
/// then the rest of the load at the knot's root.
pub struct Trunk {
    bridges: Vec<(Dyadic, Player)>,
    beside_knot: Dyadic,
}

impl Trunk {
    /// The picture's value, if the knot has this one.
    pub fn lower(&self, knot: &Dyadic) -> Dyadic {
        let step = |top, (beside, owner): &(Dyadic, Player)| on_edge(&top, *owner) + beside;
        self.bridges.iter().rev().fold(knot + &self.beside_knot, step)
    }

    /// Turns a question about the picture into one about the knot, or answers it.
    pub fn raise(&self, question: Question<Dyadic>) -> Result<Question<Dyadic>, bool> {
        let Question { player, mut target } = question;
        for (beside, owner) in &self.bridges {
            target = (target - beside).off_edge(*owner).ok_or(*owner == player)?;
        }
        Ok(Question { player, target: target - &self.beside_knot })
    }
}

impl<'a> Stack<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let local = vec![0; graph.vertex_count()];
        Self { graph, blocks: Blocks::new(graph), knots: BTreeMap::new(), local }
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

    /// Values the picture with every unsolved knot at its worst for `player`. The colon principle
    /// preserves strict order, so this bounds the true value. Also says whether it is exact.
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
            let knot = self.take_knot(index, &mut loads);
            let loads_exact = knot.shape.vertices[1..].iter().all(|&v| !inexact[v as usize]);
            inexact[root as usize] |= !loads_exact || knot.known.exact().is_none();
            open |= knot.known.0[player].open;
            loads.add(root, Load::from(&knot.known.0[player].at));
            if loads_exact {
                self.knots.insert(index, knot);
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
                let knot = self.take_knot(index, &mut loads);
                let knot = self.knots.entry(index).or_insert(knot);
                if knot.known.exact().is_none() {
                    knot.solve(work, &|_| {})?;
                    knot.rest();
                }
                Load::from(&knot.known.0.blue.at)
            };
            if index % 4096 == 4095 {
                work.budget.check()?;
            }
            note(index, &value)?;
            loads.add(root, value);
        }
        Ok(loads)
    }

    /// Solves everything except the largest knot that stands on bridges alone, since questions
    /// about the picture are then questions about that knot. Returns its index and its trunk.
    pub fn isolate_main_knot(&mut self, work: &Work) -> Result<(usize, Trunk), Limit> {
        let mut bridge_under = vec![None; self.graph.vertex_count()];
        let mut main: Option<(usize, usize)> = None;
        for (index, block) in self.blocks.ground_up().enumerate() {
            if block.root == GROUND || bridge_under[block.root as usize].is_some() {
                if block.edges.len() == 1 {
                    self.top(block).inspect(|&top| bridge_under[top as usize] = Some(index));
                } else if self.knots.get(&index).is_none_or(|knot| knot.known.exact().is_none()) {
                    main = main.max(Some((block.edges.len(), index)));
                }
            }
        }
        let (_, main) = main.expect("only an unsolved knot leaves a value unknown");
        let below = |&index: &usize| bridge_under[self.blocks.get(index).root as usize];
        let mut path: Vec<usize> = std::iter::successors(Some(main), below).collect();
        path.reverse();

        let skip = |index| path.binary_search(&index).is_ok();
        let mut loads = self.solve_blocks(work, skip, |_, _| Ok(()))?;
        let knot = self.take_knot(main, &mut loads);
        self.knots.insert(main, knot);
        let mut bridges: Vec<_> = (path.iter().map(|&index| self.blocks.get(index)))
            .map(|block| (loads.take(block.root).to_dyadic(), self.graph.owner(block.edges[0])))
            .collect();
        let (beside_knot, _) = bridges.pop().expect("the path ends at the knot");
        Ok((main, Trunk { bridges, beside_knot }))
    }

    /// The value of a bridge with its load, or of a loop.
    #[inline]
    fn fold_edge(&self, block: Block<'_>, loads: &mut Loads) -> Load {
        let load = self.top(block).map_or(Load::Short(0), |top| loads.take(top));
        load.on_edge(self.graph.owner(block.edges[0]))
    }

    /// Removes the knot at `index` from the store, or makes it from `loads`.
    fn take_knot(&mut self, index: usize, loads: &mut Loads) -> Knot {
        self.knots.remove(&index).unwrap_or_else(|| {
            let shape = Shape::new(self.graph, self.blocks.get(index), &mut self.local);
            let carried = shape.vertices[1..].iter().map(|&vertex| loads.take(vertex).to_dyadic());
            let loads = [Dyadic::ZERO].into_iter().chain(carried).collect();
            Knot::new(shape, loads)
        })
    }
}
