//! What each cut does to a blue-red picture whose blocks have all been valued.

use dashu_int::ops::BitTest;
use hackenbush_values::{Dyadic, Lease, Limit, Player, Value};

use super::interval::Question;
use super::knot::Knot;
use super::lever::Lever;
use super::number::{Number, on_edge};
use super::stack::Stack;
use crate::graph::{GROUND, Groups, Vertex};
use crate::solve::Work;

/// A solved stack, with the values of its blocks.
pub struct Cuts<'s, 'a> {
    stack: &'s mut Stack<'a>,
    work: &'s Work,
    total: Dyadic,
    /// By block. Keeping them all would take quadratic memory on a deep tree.
    values: Vec<Option<Dyadic>>,
    /// By vertex: the block under it, and its number within that block.
    support: Vec<(u32, u32)>,
    lease: Lease,
}

/// Which values to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    All,
    /// All but the largest bridge at each vertex, which the others and the total determine.
    Needed,
}

impl<'s, 'a> Cuts<'s, 'a> {
    pub fn new(stack: &'s mut Stack<'a>, keep: Keep, work: &'s Work) -> Result<Self, Limit> {
        let block_count = stack.blocks.count();
        let mut lease = work.budget.lease(64 * block_count + 32 * stack.graph.vertex_count())?;
        let dropped = match keep {
            Keep::All => vec![false; block_count],
            Keep::Needed => largest_bridges(stack),
        };
        let mut values = vec![None; block_count];
        let mut loads = stack.solve_blocks(
            work,
            |_| false,
            |index, value| {
                if !dropped[index] {
                    hold(&mut lease, values[index].insert(value.to_dyadic()))?;
                }
                Ok(())
            },
        )?;
        let mut support = vec![(0, 0); stack.graph.vertex_count()];
        for (index, block) in stack.blocks.ground_up().enumerate() {
            let top = stack.top(block);
            let above = stack.knots.get(&index).map_or(top.as_slice(), |k| &k.shape.vertices[1..]);
            (1..).zip(above).for_each(|(local, &v)| support[v as usize] = (index as u32, local));
        }
        Ok(Self { total: loads.take(GROUND).to_dyadic(), stack, work, values, support, lease })
    }

    /// Writes the value that each cut leaves. Needs [`Keep::All`].
    pub fn value_all(&mut self, results: &mut [Option<Value>]) -> Result<(), Limit> {
        let mut levers: Vec<_> = self.support.iter().map(|_| None).collect();
        levers[GROUND as usize] = Some(Box::new(Lever::on_ground(results.len() as i64)));
        for index in 0..self.values.len() {
            self.fit_lever(self.stack.blocks.get(index).root, &mut levers)?;
            self.each_option(index, None, |cuts, edge, mut value| {
                let mut index = index;
                loop {
                    let (vertex, change) = cuts.change_under(index, value);
                    let carried = match vertex {
                        GROUND => Some(change.clone()),
                        _ => levers[vertex as usize].as_ref().and_then(|it| it.carry(&change)),
                    };
                    if let Some(change) = carried {
                        let after = change + &cuts.total;
                        hold(&mut cuts.lease, &after)?;
                        results[edge as usize] = Some(after.into());
                        return Ok(());
                    }
                    (index, value) = cuts.support_value(vertex, change)?;
                }
            })?;
        }
        Ok(())
    }

    /// Gives `vertex` its lever, if it is the top of a bridge whose foot has one.
    fn fit_lever(
        &mut self,
        vertex: Vertex,
        levers: &mut [Option<Box<Lever>>],
    ) -> Result<(), Limit> {
        let index = self.support[vertex as usize].0 as usize;
        let block = self.stack.blocks.get(index);
        if let (None, Some(below), &[edge]) =
            (&levers[vertex as usize], &levers[block.root as usize], block.edges)
        {
            let owner = self.stack.graph.owner(edge);
            let lever = below.above(owner, &load_on(self.value(index), owner));
            self.lease.resize(self.lease.bytes() + lever.bytes())?;
            levers[vertex as usize] = Some(Box::new(lever));
        }
        Ok(())
    }

    /// Marks which of the winner's cuts win.
    ///
    /// The winner needs a total that is no worse than `target`. That climbs through the bridges
    /// by the inverse of the tree rule, and stops where every cut above must meet it.
    pub fn mark_cuts(
        &mut self,
        winner: Player,
        target: Dyadic,
        wins: &mut [Option<bool>],
    ) -> Result<(), Limit> {
        let roots = self.stack.blocks.ground_up().map(|block| block.root).collect::<Vec<_>>();
        let blocks_on = Groups::new(self.support.len(), roots.iter().copied().zip(0_u32..));
        let mut todo = vec![(GROUND, self.total.clone(), target)];
        while let Some((vertex, load, target)) = todo.pop() {
            self.work.budget.check()?;
            let slack = &load - target;
            let blocks = blocks_on.of(vertex).iter().map(|&index| index as usize);
            let largest =
                blocks.clone().filter_map(|b| self.values[b].as_ref()).fold(load, |l, v| l - v);
            for index in blocks {
                let value = self.values[index].as_ref().unwrap_or(&largest);
                let question = Question { player: winner, target: value - &slack };
                let block = self.stack.blocks.get(index);
                if block.edges.len() > 1 {
                    self.mark_knot(index, &question, &blocks_on, wins)?;
                    continue;
                }
                let (edge, top) = (block.edges[0], self.stack.top(block));
                let owner = self.stack.graph.owner(edge);
                if owner == winner {
                    wins[edge as usize] =
                        Some(question.target.versus(&Dyadic::ZERO, winner).is_le());
                }
                match (top, question.target.off_edge(owner)) {
                    (Some(top), Some(target)) => todo.push((top, load_on(value, owner), target)),
                    (Some(top), None) => {
                        for above in self.blocks_above(&[top], &blocks_on) {
                            for &edge in self.stack.blocks.get(above).edges {
                                wins[edge as usize].get_or_insert(true);
                            }
                        }
                    }
                    (None, _) => {}
                }
            }
        }
        Ok(())
    }

    /// A target cannot climb through a knot, so cuts above one are carried down to it instead.
    /// Each vertex remembers the changes to its load that won and lost: order settles most others.
    fn mark_knot(
        &mut self,
        knot: usize,
        question: &Question<Dyadic>,
        blocks_on: &Groups<u32>,
        wins: &mut [Option<bool>],
    ) -> Result<(), Limit> {
        let (player, work, edges) = (question.player, self.work, self.stack.blocks.get(knot).edges);
        let main = self.stack.knots.get_mut(&knot).expect("every knot is solved");
        main.ask_cuts(question, work, |e, won| wins[edges[e as usize] as usize] = Some(won))?;

        let carriers = main.shape.vertices[1..].to_vec();
        let mut seen = rustc_hash::FxHashMap::<(Vertex, bool), Dyadic>::default();
        for index in self.blocks_above(&carriers, blocks_on) {
            self.each_option(index, Some(player), |cuts, edge, mut value| {
                let (mut index, mut path) = (index, Vec::new());
                let won = loop {
                    let (vertex, change) = cuts.change_under(index, value);
                    let settles = |&won: &bool| {
                        let earlier = seen.get(&(vertex, won));
                        let side = if won { player } else { !player };
                        earlier.is_some_and(|earlier| change.versus(earlier, side).is_ge())
                    };
                    if let Some(won) = [true, false].into_iter().find(settles) {
                        break won;
                    }
                    path.push((vertex, change.clone()));
                    let (below, local) = cuts.support[vertex as usize];
                    if below as usize == knot {
                        let main = cuts.knot(knot);
                        let load = change + &main.loads[local as usize];
                        break main.ask_with(local as usize, load, question, work)?;
                    }
                    (index, value) = cuts.support_value(vertex, change)?;
                };
                seen.extend(path.into_iter().map(|(vertex, change)| ((vertex, won), change)));
                wins[edge as usize] = Some(won);
                Ok(())
            })?;
        }
        self.knot(knot).rest();
        Ok(())
    }

    /// Shows `visit` each edge of a block, with the block's value after its cut.
    fn each_option(
        &mut self,
        index: usize,
        only: Option<Player>,
        mut visit: impl FnMut(&mut Self, u32, Dyadic) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (edges, work) = (self.stack.blocks.get(index).edges.to_vec(), self.work);
        let Some(mut knot) = self.stack.knots.remove(&index) else {
            let wanted = only.is_none_or(|only| self.stack.graph.owner(edges[0]) == only);
            return if wanted { visit(self, edges[0], Dyadic::ZERO) } else { Ok(()) };
        };
        let visited = knot.value_cuts(only, work, |edge, value| {
            work.budget.check()?;
            visit(self, edges[edge as usize], value)
        });
        knot.rest();
        self.stack.knots.insert(index, knot);
        visited
    }

    /// A block's root, and how its load changes when the block's value becomes `value`.
    fn change_under(&self, index: usize, value: Dyadic) -> (Vertex, Dyadic) {
        (self.stack.blocks.get(index).root, value - self.value(index))
    }

    /// The block under `vertex`, and its value once the load there has changed.
    fn support_value(&mut self, vertex: Vertex, change: Dyadic) -> Result<(usize, Dyadic), Limit> {
        let (index, local) = self.support[vertex as usize];
        let (index, local, work) = (index as usize, local as usize, self.work);
        work.budget.check()?;
        if let [edge] = *self.stack.blocks.get(index).edges {
            let owner = self.stack.graph.owner(edge);
            return Ok((index, on_edge(&(load_on(self.value(index), owner) + change), owner)));
        }
        let knot = self.knot(index);
        let value = knot.value_with(local, change + &knot.loads[local], work)?;
        knot.rest();
        Ok((index, value))
    }

    /// Every block that stands, directly or not, on one of `vertices`.
    fn blocks_above(&self, vertices: &[Vertex], blocks_on: &Groups<u32>) -> Vec<usize> {
        let (mut found, mut todo) = (Vec::new(), vertices.to_vec());
        while let Some(vertex) = todo.pop() {
            for index in blocks_on.of(vertex).iter().map(|&index| index as usize) {
                match self.stack.knots.get(&index) {
                    Some(knot) => todo.extend(&knot.shape.vertices[1..]),
                    None => todo.extend(self.stack.top(self.stack.blocks.get(index))),
                }
                found.push(index);
            }
        }
        found
    }

    fn value(&self, index: usize) -> &Dyadic {
        self.values[index].as_ref().expect("only values that stand on bridges alone are dropped")
    }

    fn knot(&mut self, index: usize) -> &mut Knot {
        self.stack.knots.get_mut(&index).expect("every knot is solved")
    }
}

/// What a bridge of this value carries.
fn load_on(bridge: &Dyadic, owner: Player) -> Dyadic {
    bridge.off_edge(owner).expect("a bridge favours its owner")
}

fn hold(lease: &mut Lease, value: &Dyadic) -> Result<(), Limit> {
    lease.resize(lease.bytes() + value.numerator().bit_len() / 7)
}

/// For each block, whether it stands on bridges alone and is the bridge with the most above it
/// at its vertex.
fn largest_bridges(stack: &Stack<'_>) -> Vec<bool> {
    let vertex_count = stack.graph.vertex_count();
    let mut size = vec![1_u32; vertex_count];
    stack
        .graph
        .links()
        .rev()
        .for_each(|link| size[link.parent as usize] += size[link.child as usize]);
    let mut on_bridges = vec![false; vertex_count];
    on_bridges[GROUND as usize] = true;
    let mut largest = vec![None; vertex_count];
    for (index, block) in stack.blocks.ground_up().enumerate() {
        let root = block.root as usize;
        if let (true, 1, Some(top)) = (on_bridges[root], block.edges.len(), stack.top(block)) {
            on_bridges[top as usize] = true;
            largest[root] = largest[root].max(Some((size[top as usize], index as u32)));
        }
    }
    let mut is_largest = vec![false; stack.blocks.count()];
    largest.into_iter().flatten().for_each(|(_, index)| is_largest[index as usize] = true);
    is_largest
}
