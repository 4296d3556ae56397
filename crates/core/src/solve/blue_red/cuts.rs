//! What each cut does to a blue-red picture whose blocks have all been valued.

use dashu_int::ops::BitTest;
use hackenbush_values::{Dyadic, Limit, Player, Reservation, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::block_tree::BlockTree;
use super::cyclic_block::CyclicBlock;
use super::interval::Question;
use super::linear_piece::LinearPiece;
use super::number::{Number, on_edge};
use crate::graph::{GROUND, Groups, Vertex};
use crate::solve::Work;

/// The most memory that the tables of blocks hold between questions.
const MAX_KEPT_BYTES: usize = 256 << 20;

/// A solved block tree, with the values of its blocks.
pub struct Cuts<'s, 'a> {
    tree: &'s mut BlockTree<'a>,
    work: &'s Work,
    total: Dyadic,
    /// By block. Keeping them all would take quadratic memory on a deep tree.
    values: Vec<Option<Dyadic>>,
    /// By vertex: the block under it, and its number within that block.
    support: Vec<(u32, u32)>,
    reservation: Reservation,
    /// With less memory free than this, the blocks' tables are given back.
    spare_bytes: usize,
    kept_tables: FxHashSet<usize>,
}

/// Which values to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    All,
    /// All but the largest bridge at each vertex, which the others and the total determine.
    Needed,
}

impl<'s, 'a> Cuts<'s, 'a> {
    pub fn new(tree: &'s mut BlockTree<'a>, keep: Keep, work: &'s Work) -> Result<Self, Limit> {
        let block_count = tree.blocks.count();
        let mut reservation =
            work.budget.reserve(64 * block_count + 32 * tree.graph.vertex_count())?;
        let dropped = match keep {
            Keep::All => vec![false; block_count],
            Keep::Needed => largest_bridges(tree),
        };
        let mut values = vec![None; block_count];
        let mut loads = tree.solve_blocks(
            work,
            |_| false,
            |index, value| {
                if !dropped[index] {
                    hold(&mut reservation, values[index].insert(value.to_dyadic()))?;
                }
                Ok(())
            },
        )?;
        let mut support = vec![(0, 0); tree.graph.vertex_count()];
        for (index, block) in tree.blocks.ground_up().enumerate() {
            let top = tree.top(block);
            let above =
                tree.cyclic_blocks.get(&index).map_or(top.as_slice(), |k| &k.shape.vertices[1..]);
            (1..).zip(above).for_each(|(local, &v)| support[v as usize] = (index as u32, local));
        }
        let (total, free) = (loads.take(GROUND).to_dyadic(), work.budget.free_bytes());
        let spare_bytes = free - (free / 4).min(MAX_KEPT_BYTES);
        Ok(Self {
            total,
            tree,
            work,
            values,
            support,
            reservation,
            spare_bytes,
            kept_tables: FxHashSet::default(),
        })
    }

    /// Writes the value that each cut leaves. Needs [`Keep::All`].
    pub fn value_all(&mut self, results: &mut [Option<Value>]) -> Result<(), Limit> {
        let mut linear_pieces: Vec<_> = self.support.iter().map(|_| None).collect();
        linear_pieces[GROUND as usize] =
            Some(Box::new(LinearPiece::on_ground(results.len() as i64)));
        for index in 0..self.values.len() {
            self.extend_linear_piece(self.tree.blocks.get(index).root, &mut linear_pieces)?;
            self.each_option(index, None, |cuts, edge, mut value| {
                let mut index = index;
                loop {
                    let (vertex, change) = cuts.change_under(index, value);
                    let carried = match vertex {
                        GROUND => Some(change.clone()),
                        _ => {
                            linear_pieces[vertex as usize].as_ref().and_then(|it| it.carry(&change))
                        }
                    };
                    if let Some(change) = carried {
                        let after = change + &cuts.total;
                        hold(&mut cuts.reservation, &after)?;
                        results[edge as usize] = Some(after.into());
                        return Ok(());
                    }
                    (index, value) = cuts.support_value(vertex, change)?;
                }
            })?;
        }
        Ok(())
    }

    /// Gives `vertex` its linear piece, if it is the top of a bridge whose foot has one.
    fn extend_linear_piece(
        &mut self,
        vertex: Vertex,
        linear_pieces: &mut [Option<Box<LinearPiece>>],
    ) -> Result<(), Limit> {
        let index = self.support[vertex as usize].0 as usize;
        let block = self.tree.blocks.get(index);
        if let (None, Some(below), &[edge]) =
            (&linear_pieces[vertex as usize], &linear_pieces[block.root as usize], block.edges)
        {
            let owner = self.tree.graph.owner(edge);
            let linear_piece = below.above(owner, &load_on(self.value(index), owner));
            self.reservation.resize(self.reservation.bytes() + linear_piece.bytes())?;
            linear_pieces[vertex as usize] = Some(Box::new(linear_piece));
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
        let roots = self.tree.blocks.ground_up().map(|block| block.root).collect::<Vec<_>>();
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
                let block = self.tree.blocks.get(index);
                if block.edges.len() > 1 {
                    self.mark_cyclic_block(index, &question, &blocks_on, wins)?;
                    continue;
                }
                let (edge, top) = (block.edges[0], self.tree.top(block));
                let owner = self.tree.graph.owner(edge);
                if owner == winner {
                    wins[edge as usize] =
                        Some(question.target.versus(&Dyadic::ZERO, winner).is_le());
                }
                match (top, question.target.off_edge(owner)) {
                    (Some(top), Some(target)) => todo.push((top, load_on(value, owner), target)),
                    (Some(top), None) => {
                        for above in self.blocks_above(&[top], &blocks_on) {
                            for &edge in self.tree.blocks.get(above).edges {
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

    /// A target cannot climb through a cyclic block, so cuts above one are carried down to it
    /// instead. Each vertex remembers the changes to its load that won and lost: order settles most
    /// others.
    fn mark_cyclic_block(
        &mut self,
        cyclic: usize,
        question: &Question<Dyadic>,
        blocks_on: &Groups<u32>,
        wins: &mut [Option<bool>],
    ) -> Result<(), Limit> {
        let (player, work, edges) =
            (question.player, self.work, self.tree.blocks.get(cyclic).edges);
        let main = self.tree.cyclic_blocks.get_mut(&cyclic).expect("every cyclic block is solved");
        if is_open(edges, wins) {
            main.ask_cuts(question, work, |e, won| wins[edges[e as usize] as usize] = Some(won))?;
        }

        let carriers = main.shape.vertices[1..].to_vec();
        let mut seen = FxHashMap::<(Vertex, bool), Dyadic>::default();
        for index in self.blocks_above(&carriers, blocks_on) {
            if !is_open(self.tree.blocks.get(index).edges, wins) {
                continue;
            }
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
                    if below as usize == cyclic {
                        let main = cuts.cyclic(cyclic);
                        let loads = main.loads_with(local as usize, &change);
                        break main.ask_changed((&loads, None), question, work)?;
                    }
                    (index, value) = cuts.support_value(vertex, change)?;
                };
                seen.extend(path.into_iter().map(|(vertex, change)| ((vertex, won), change)));
                wins[edge as usize] = Some(won);
                Ok(())
            })?;
        }
        self.cyclic(cyclic).free_table();
        Ok(())
    }

    /// Shows `visit` each edge of a block, with the block's value after its cut.
    fn each_option(
        &mut self,
        index: usize,
        only: Option<Player>,
        mut visit: impl FnMut(&mut Self, u32, Dyadic) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (edges, work) = (self.tree.blocks.get(index).edges.to_vec(), self.work);
        let Some(mut cyclic) = self.tree.cyclic_blocks.remove(&index) else {
            let wanted = only.is_none_or(|only| self.tree.graph.owner(edges[0]) == only);
            return if wanted { visit(self, edges[0], Dyadic::ZERO) } else { Ok(()) };
        };
        let visited = cyclic.value_cuts(only, work, |edge, value| {
            work.budget.check()?;
            visit(self, edges[edge as usize], value)
        });
        cyclic.free_table();
        self.tree.cyclic_blocks.insert(index, cyclic);
        visited
    }

    /// A block's root, and how its load changes when the block's value becomes `value`.
    fn change_under(&self, index: usize, value: Dyadic) -> (Vertex, Dyadic) {
        (self.tree.blocks.get(index).root, value - self.value(index))
    }

    /// The block under `vertex`, and its value once the load there has changed.
    fn support_value(&mut self, vertex: Vertex, change: Dyadic) -> Result<(usize, Dyadic), Limit> {
        let (index, local) = self.support[vertex as usize];
        let (index, local, work) = (index as usize, local as usize, self.work);
        work.budget.check()?;
        if let [edge] = *self.tree.blocks.get(index).edges {
            let owner = self.tree.graph.owner(edge);
            return Ok((index, on_edge(&(load_on(self.value(index), owner) + change), owner)));
        }
        // Every cut above the block asks it again, so its table stays while there is room.
        if work.budget.free_bytes() < self.spare_bytes {
            for kept in self.kept_tables.drain() {
                self.tree.cyclic_blocks.entry(kept).and_modify(CyclicBlock::free_table);
            }
        }
        self.kept_tables.insert(index);
        let cyclic = self.cyclic(index);
        Ok((index, cyclic.value_changed((&cyclic.loads_with(local, &change), None), work)?))
    }

    /// Every block that stands, directly or not, on one of `vertices`.
    fn blocks_above(&self, vertices: &[Vertex], blocks_on: &Groups<u32>) -> Vec<usize> {
        let (mut found, mut todo) = (Vec::new(), vertices.to_vec());
        while let Some(vertex) = todo.pop() {
            for index in blocks_on.of(vertex).iter().map(|&index| index as usize) {
                match self.tree.cyclic_blocks.get(&index) {
                    Some(cyclic) => todo.extend(&cyclic.shape.vertices[1..]),
                    None => todo.extend(self.tree.top(self.tree.blocks.get(index))),
                }
                found.push(index);
            }
        }
        found
    }

    fn value(&self, index: usize) -> &Dyadic {
        self.values[index].as_ref().expect("only values that stand on bridges alone are dropped")
    }

    fn cyclic(&mut self, index: usize) -> &mut CyclicBlock {
        self.tree.cyclic_blocks.get_mut(&index).expect("every cyclic block is solved")
    }
}

/// Whether the cut of any of these edges is undecided.
fn is_open(edges: &[u32], wins: &[Option<bool>]) -> bool {
    edges.iter().any(|&edge| wins[edge as usize].is_none())
}

/// What a bridge of this value carries.
fn load_on(bridge: &Dyadic, owner: Player) -> Dyadic {
    bridge.off_edge(owner).expect("a bridge favours its owner")
}

fn hold(reservation: &mut Reservation, value: &Dyadic) -> Result<(), Limit> {
    reservation.resize(reservation.bytes() + value.numerator().bit_len() / 7)
}

/// For each block, whether it stands on bridges alone and is the bridge with the most above it
/// at its vertex.
fn largest_bridges(tree: &BlockTree<'_>) -> Vec<bool> {
    let vertex_count = tree.graph.vertex_count();
    let mut size = vec![1_u32; vertex_count];
    tree.graph
        .links()
        .rev()
        .for_each(|link| size[link.parent as usize] += size[link.child as usize]);
    let mut on_bridges = vec![false; vertex_count];
    on_bridges[GROUND as usize] = true;
    let mut largest = vec![None; vertex_count];
    for (index, block) in tree.blocks.ground_up().enumerate() {
        let root = block.root as usize;
        if let (true, 1, Some(top)) = (on_bridges[root], block.edges.len(), tree.top(block)) {
            on_bridges[top as usize] = true;
            largest[root] = largest[root].max(Some((size[top as usize], index as u32)));
        }
    }
    let mut is_largest = vec![false; tree.blocks.count()];
    largest.into_iter().flatten().for_each(|(_, index)| is_largest[index as usize] = true);
    is_largest
}
