//! What a cut leaves of a node, reduced to a number or to one smaller node.
//!
//! A block without one edge is a chain of bridges and smaller blocks, from one end of that edge to
//! the other, with the root somewhere along it. So two walks, one from each end, fold it up.

use hackenbush_values::Player;
use smallvec::SmallVec;

use super::{Searcher, Stop};
use crate::graph::Vertex;
use crate::solve::blue_red::search::node::{Board, Cycles, Node};
use crate::solve::blue_red::search::packing::Packed;
use crate::solve::search::Bits;

/// A question that a move leads to.
pub enum Reduced<B, N> {
    Answered(bool),
    /// The same player's question about this node and this target.
    Open(Node<B>, N),
}

/// Whether a smaller block that a cut splits off may be searched for its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Search,
    /// Look in the table, and stop with [`Stop::NeedsSearch`] otherwise.
    StaticBounds,
}

/// One side of the chain, folded down to its lowest block.
struct Branch<B, N> {
    /// The value of what stands on `entry`; or of the whole branch, if it has no block.
    carried: N,
    entry: Vertex,
    /// The block's edges and root.
    block: Option<(B, Vertex)>,
    /// The bridges under the block, top first, each with the rest of its load.
    bridges: SmallVec<[(N, Player); 3]>,
}

/// What a cut leaves, while it is being folded.
struct Remains<'n, B> {
    parent: &'n Node<B>,
    cycles: Cycles,
    on_cycles: B,
    /// The edges that no walk has passed yet.
    unfolded: B,
    effort: Effort,
}

impl<B: Bits> Remains<'_, B> {
    /// If a bridge leads on from `vertex` towards the root, passes it, and gives its owner and
    /// foot.
    #[inline]
    fn bridge_under(&mut self, board: &Board<B>, vertex: Vertex) -> Option<(Player, Vertex)> {
        let mut here = board.incident[vertex as usize].and(&self.unfolded);
        if vertex == self.parent.root || here.meets(&self.on_cycles) {
            return None;
        }
        let edge = here.pop().expect("the chain leads to the root");
        self.unfolded.remove(edge);
        Some((board.owners[edge as usize], board.far_end(edge, vertex)))
    }
}

impl<B: Bits, N: Packed> Searcher<'_, '_, B, N> {
    /// Reduces the question whether cutting `edge` leaves at least `target` for `player`.
    #[inline]
    pub fn reduce_cut(
        &mut self,
        (node, cycles): (&Node<B>, Cycles),
        edge: u32,
        (player, target): (Player, &N),
        effort: Effort,
    ) -> Result<Reduced<B, N>, Stop> {
        let mut remains = self.remains(node, cycles, edge, effort);
        let tips = self.fold_tips(&mut remains, edge)?;
        if remains.unfolded == self.board.none {
            let value = tips[0].1.plus(&tips[1].1);
            return Ok(Reduced::Answered(value.versus(target, player).is_ge()));
        }
        if !self.is_one_block(&remains) {
            return self.reduce_chain(&mut remains, tips, (player, target));
        }
        if remains.unfolded.count() + 1 == node.edges.count() {
            return Ok(Reduced::Open(
                Node { edges: remains.unfolded, ..node.clone() },
                target.clone(),
            ));
        }
        let on_root = tips.iter().filter(|(vertex, _)| *vertex == node.root);
        let target = on_root.fold(target.clone(), |target, (_, value)| target.minus(value));
        let child = self.arena.part(self.board, node, (remains.unfolded, node.root), tips);
        Ok(Reduced::Open(child, target))
    }

    /// The rarer case, in which the cut leaves several blocks, or one on bridges.
    #[inline(never)]
    fn reduce_chain(
        &mut self,
        remains: &mut Remains<'_, B>,
        tips: [(Vertex, N); 2],
        (player, target): (Player, &N),
    ) -> Result<Reduced<B, N>, Stop> {
        let (main, beside) = self.fold_to_main(remains, tips)?;
        let mut target = target.minus(&beside);
        let Some((child, bridges)) = main else {
            return Ok(Reduced::Answered(N::ZERO.versus(&target, player).is_ge()));
        };
        for (beside, owner) in bridges.iter().rev() {
            match target.off_edge(*owner) {
                Some(above) => target = above.minus(beside),
                None => return Ok(Reduced::Answered(*owner == player)),
            }
        }
        Ok(Reduced::Open(child, target))
    }

    /// The value that cutting `edge` leaves.
    pub fn value_after_cut(
        &mut self,
        (node, cycles): (&Node<B>, Cycles),
        edge: u32,
    ) -> Result<N, Stop> {
        let mut remains = self.remains(node, cycles, edge, Effort::Search);
        let tips = self.fold_tips(&mut remains, edge)?;
        let (main, beside) = self.fold_to_main(&mut remains, tips)?;
        let Some((child, bridges)) = main else { return Ok(beside) };
        Ok(lower(self.value(&child, remains.cycles, Effort::Search)?, &bridges)?.plus(&beside))
    }

    #[inline]
    fn remains<'n>(
        &mut self,
        parent: &'n Node<B>,
        cycles: Cycles,
        edge: u32,
        effort: Effort,
    ) -> Remains<'n, B> {
        let cycles = self.arena.cycles_without(cycles, edge);
        let all = self.arena.cycles(cycles).iter();
        let on_cycles = all.fold(self.board.none.clone(), |all, cycle| all.or(cycle));
        let mut unfolded = parent.edges.clone();
        unfolded.remove(edge);
        Remains { parent, cycles, on_cycles, unfolded, effort }
    }

    /// Folds the bridges at both ends of the chain. Each gives a value, and where it stands.
    #[inline]
    fn fold_tips(&self, remains: &mut Remains<'_, B>, edge: u32) -> Result<[(Vertex, N); 2], Stop> {
        let mut tips = self.board.ends[edge as usize].map(|end| (end, N::ZERO));
        for (vertex, carried) in &mut tips {
            while let Some((owner, foot)) = remains.bridge_under(self.board, *vertex) {
                let load = self.arena.add_load(remains.parent, *vertex, carried.clone());
                *carried = load.on_edge(owner).ok_or(Stop::Overflow)?;
                *vertex = foot;
            }
        }
        Ok(tips)
    }

    #[inline]
    fn is_one_block(&self, Remains { cycles, on_cycles, unfolded, .. }: &Remains<'_, B>) -> bool {
        on_cycles == unfolded && {
            let seed = self.arena.cycles(*cycles)[0].clone();
            self.arena.block_around(seed, *cycles, on_cycles) == *on_cycles
        }
    }

    /// Leaves at most one block, the largest that stands on bridges alone, with those bridges.
    /// The second result is the value of everything else on the root.
    #[inline]
    #[allow(clippy::type_complexity, reason = "the result is taken apart at once")]
    fn fold_to_main(
        &mut self,
        remains: &mut Remains<'_, B>,
        [first, second]: [(Vertex, N); 2],
    ) -> Result<(Option<(Node<B>, SmallVec<[(N, Player); 3]>)>, N), Stop> {
        let (mut main, mut other) = (self.walk(remains, first)?, self.walk(remains, second)?);
        let size = |branch: &Branch<B, N>| branch.block.as_ref().map(|(edges, _)| edges.count());
        if size(&main) < size(&other) {
            std::mem::swap(&mut main, &mut other);
        }
        let Some(block) = main.block else { return Ok((None, main.carried.plus(&other.carried))) };
        let mut extra = [(main.entry, main.carried), (main.entry, N::ZERO)];
        let beside = if other.block.as_ref() == Some(&block) {
            extra[1] = (other.entry, other.carried);
            N::ZERO
        } else {
            self.fold_branch(remains, other)?
        };
        let child = self.arena.part(self.board, remains.parent, block, extra);
        Ok((Some((child, main.bridges)), beside))
    }

    /// Walks from one end of the chain to the root, or to the block that holds the root.
    #[inline]
    fn walk(
        &mut self,
        remains: &mut Remains<'_, B>,
        (mut vertex, carried): (Vertex, N),
    ) -> Result<Branch<B, N>, Stop> {
        let (board, root) = (self.board, remains.parent.root);
        let mut branch = Branch { carried, entry: vertex, block: None, bridges: SmallVec::new() };
        while vertex != root {
            if let Some((owner, foot)) = remains.bridge_under(board, vertex) {
                branch.bridges.push((self.arena.add_load(remains.parent, vertex, N::ZERO), owner));
                vertex = foot;
                continue;
            }
            let here = board.incident[vertex as usize].and(&remains.unfolded);
            let edges = self.arena.block_around(here, remains.cycles, &remains.on_cycles);
            let (carried, entry) = (self.fold_branch(remains, branch)?, vertex);
            vertex = root;
            if !edges.meets(&board.incident[root as usize]) {
                remains.unfolded = remains.unfolded.minus(&edges);
                let mut ends = edges.clone().members().flat_map(|edge| board.ends[edge as usize]);
                let leads_on =
                    |&end: &Vertex| board.incident[end as usize].meets(&remains.unfolded);
                vertex = ends.find(leads_on).expect("the chain leads to the root");
            }
            branch =
                Branch { carried, entry, block: Some((edges, vertex)), bridges: SmallVec::new() };
        }
        Ok(branch)
    }

    /// The value of a branch.
    #[inline]
    fn fold_branch(&mut self, remains: &Remains<'_, B>, branch: Branch<B, N>) -> Result<N, Stop> {
        let Some(block) = branch.block else { return Ok(branch.carried) };
        let extra = [(branch.entry, branch.carried), (branch.entry, N::ZERO)];
        let node = self.arena.part(self.board, remains.parent, block, extra);
        lower(self.value(&node, remains.cycles, remains.effort)?, &branch.bridges)
    }
}

/// The value at the foot of `bridges`, when `top` stands on them.
fn lower<N: Packed>(top: N, bridges: &[(N, Player)]) -> Result<N, Stop> {
    let step = |value: N, (beside, owner): &(N, Player)| value.plus(beside).on_edge(*owner);
    bridges.iter().try_fold(top, step).ok_or(Stop::Overflow)
}
