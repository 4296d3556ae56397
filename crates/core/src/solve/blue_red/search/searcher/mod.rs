//! The threshold search: is a node's value at least as good as a target for one player?
//!
//! It is, unless the opponent has a move to something no better than the target, or the node is
//! no better than the target's own canonical option.

mod cut;
mod turn;

pub use cut::Effort;
use cut::Reduced;
use hackenbush_values::Player;
use turn::Candidate;

use super::clusters;
use super::counting::count;
use super::dominance::Dominance;
use super::memory::{Key, Memory};
use super::node::{Arena, Board, Cycles, Node};
use super::ordering::{History, Move};
use super::packing::Packed;
use crate::solve::blue_red::interval::{End, Interval, Question};
use crate::solve::search::{Bits, Halt};

/// Why a search ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Halt(Halt),
    /// A number did not fit its type.
    Overflow,
    /// The table and the static bounds were not enough.
    NeedsSearch,
    /// Another thread has solved the node at this depth of the search path.
    Overtaken(u16),
}

/// A question about a node, with what is known of its value.
#[derive(Clone)]
struct Open<B, N> {
    node: Node<B>,
    key: Key,
    target: N,
    known: Interval<N>,
}

/// One thread's search.
pub struct Searcher<'s, 'a, B, N> {
    pub board: &'s Board<B>,
    pub arena: Arena<B, N>,
    memory: Memory<'s, 'a>,
    /// The undecided moves of every node on the path.
    moves: Vec<Candidate>,
    children: Vec<Open<B, N>>,
    history: &'s mut History,
    dominance: &'s mut Dominance<B>,
    depth: usize,
}

impl<'s, 'a, B: Bits, N: Packed> Searcher<'s, 'a, B, N> {
    pub fn new(
        board: &'s Board<B>,
        memory: Memory<'s, 'a>,
        history: &'s mut History,
        dominance: &'s mut Dominance<B>,
    ) -> Self {
        let (moves, children) = (Vec::new(), Vec::new());
        Self { board, arena: Arena::new(), memory, moves, children, history, dominance, depth: 0 }
    }

    /// The node's value. Its cycles are among `cycles`.
    pub fn value(&mut self, node: &Node<B>, cycles: Cycles, effort: Effort) -> Result<N, Stop> {
        self.with_entry(node, |this, key, mut known| {
            if effort == Effort::StaticBounds {
                return known.exact().cloned().ok_or(Stop::NeedsSearch);
            }
            let cycles = this.arena.cycles_within(cycles, &node.edges);
            this.try_ring_cuts((node, cycles), key, &mut known)?;
            while known.exact().is_none() {
                let Question { player, target } = known.next_question().ok_or(Stop::Overflow)?;
                let mut open = Open { node: node.clone(), key, target, known };
                this.settle(&mut open, cycles, player, Move::Pass)?;
                known = open.known;
            }
            Ok(known.0.blue.at)
        })
    }

    /// What is known of the node's value without search.
    pub fn bounds(&mut self, node: &Node<B>, cycles: Cycles) -> Result<Interval<N>, Stop> {
        self.with_entry(node, |this, key, mut known| {
            this.try_ring_cuts((node, cycles), key, &mut known).map(|()| known)
        })
    }

    /// Whether the node's value is at least as good as `target` for `player`.
    pub fn reaches(
        &mut self,
        (node, cycles): (&Node<B>, Cycles),
        (player, target): (Player, &N),
    ) -> Result<bool, Stop> {
        self.with_entry(node, |this, key, known| {
            let mut open = Open { node: node.clone(), key, target: target.clone(), known };
            let answer = open.known.answer(player, target);
            answer.map_or_else(|| this.settle(&mut open, cycles, player, Move::Pass), Ok)
        })
    }

    /// Whether cutting `edge` leaves a value at least as good as `target` for `player`.
    pub fn cut_reaches(
        &mut self,
        (node, cycles): (&Node<B>, Cycles),
        edge: u32,
        (player, target): (Player, &N),
    ) -> Result<bool, Stop> {
        match self.reduce_cut((node, cycles), edge, (player, target), Effort::Search)? {
            Reduced::Answered(answer) => Ok(answer),
            Reduced::Open(child, target) => {
                let cycles = self.cycles_after(cycles, Move::Cut(edge), &child);
                self.reaches((&child, cycles), (player, &target))
            }
        }
    }

    /// On a single cycle every cut leaves trees, so its value is at hand, and bounds the node's.
    fn try_ring_cuts(
        &mut self,
        (node, cycles): (&Node<B>, Cycles),
        key: Key,
        known: &mut Interval<N>,
    ) -> Result<(), Stop> {
        if self.arena.cycles(cycles).len() > 1 || known.exact().is_some() {
            return Ok(());
        }
        for edge in node.edges.clone().members() {
            self.check_if_large()?;
            let at = self.value_after_cut((node, cycles), edge)?;
            known.tighten(self.board.owners[edge as usize], End { at, open: true });
        }
        self.memory.store(key, known, self.memory.worker.steps());
        Ok(())
    }

    /// Whether the dearer static bounds show that `side` wins `player`'s question about a child.
    #[inline]
    fn is_won_statically(&mut self, child: u32, player: Player, side: Player) -> bool {
        let Open { node, target, .. } = &self.children[child as usize];
        let (node, wanted) =
            ((&self.arena, node), End { at: target.clone(), open: side != player });
        self.dominance.proves(node, side, &wanted) || {
            let margin = clusters::sure(self.board, node, side, target).versus(target, side);
            margin.is_gt() || margin.is_eq() && !wanted.open
        }
    }

    /// On a large board a single move is slow, so the budget is asked before each.
    #[inline]
    fn check_if_large(&self) -> Result<(), Stop> {
        if self.board.ends.len() > 64 {
            self.memory.worker.check().map_err(Stop::Halt)
        } else {
            Ok(())
        }
    }

    /// Gives `task` the node's key, and what counting and the table tell.
    fn with_entry<T>(
        &mut self,
        node: &Node<B>,
        task: impl FnOnce(&mut Self, Key, Interval<N>) -> T,
    ) -> T {
        let top = self.memory.top;
        let key = self.memory.push_key(&self.arena, node);
        let (mut known, _) = count(self.board, &self.arena, node);
        self.memory.probe(key, &mut known);
        let result = task(self, key, known);
        self.memory.top = top;
        result
    }
}
