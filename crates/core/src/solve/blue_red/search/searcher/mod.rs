//! The threshold search: is a node's value at least as good as a target for one player?
//!
//! It is, unless the opponent has a move to something no better than the target, or the node is
//! no better than the target's own canonical option.

mod turn;

use hackenbush_values::Player;
use turn::Candidate;

use super::counting::count;
use super::cut::{Effort, Reduced};
use super::memory::Memory;
use super::node::{Arena, Board, Cycles, Node};
use super::ordering::{History, Move};
use super::packing::Packed;
use crate::solve::blue_red::interval::{End, Interval, Question};
use crate::solve::search::Bits;
use crate::solve::search::Halt;

/// Why a search ended without its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Halt(Halt),
    /// A number did not fit its type.
    Overflow,
    /// A glance was not enough.
    NeedsSearch,
}

/// A question about a node, with what is known of its value.
#[derive(Clone)]
struct Open<B, N> {
    node: Node<B>,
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
    depth: usize,
}

impl<'s, 'a, B: Bits, N: Packed> Searcher<'s, 'a, B, N> {
    pub fn new(board: &'s Board<B>, memory: Memory<'s, 'a>, history: &'s mut History) -> Self {
        let (moves, children) = (Vec::new(), Vec::new());
        Self { board, arena: Arena::new(), memory, moves, children, history, depth: 0 }
    }

    /// The node's value. Its cycles are among `cycles`.
    pub fn value(&mut self, node: &Node<B>, cycles: Cycles, effort: Effort) -> Result<N, Stop> {
        let mut known = self.known(node);
        if effort == Effort::Glance {
            return known.exact().cloned().ok_or(Stop::NeedsSearch);
        }
        let cycles = self.arena.cycles_within(cycles, &node.edges);
        self.try_ring_cuts((node, cycles), &mut known)?;
        while known.exact().is_none() {
            let Question { player, target } = known.next_question().ok_or(Stop::Overflow)?;
            let mut open = Open { node: node.clone(), target, known };
            self.settle(&mut open, cycles, player, Move::Pass)?;
            known = open.known;
        }
        Ok(known.0.blue.at)
    }

    /// Whether the node's value is at least as good as `target` for `player`.
    pub fn reaches(
        &mut self,
        (node, cycles): (&Node<B>, Cycles),
        (player, target): (Player, &N),
    ) -> Result<bool, Stop> {
        let mut open = Open { node: node.clone(), target: target.clone(), known: self.known(node) };
        let answer = open.known.answer(player, target);
        answer.map_or_else(|| self.settle(&mut open, cycles, player, Move::Pass), Ok)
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
    pub fn try_ring_cuts(
        &mut self,
        (node, cycles): (&Node<B>, Cycles),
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
        self.memory.turn_to(&self.arena, node);
        self.memory.remember(known, self.memory.seat.steps());
        Ok(())
    }

    /// On a large board a single move is slow, so the budget is asked before each.
    #[inline]
    fn check_if_large(&self) -> Result<(), Stop> {
        if self.board.ends.len() > 64 {
            self.memory.seat.check().map_err(Stop::Halt)
        } else {
            Ok(())
        }
    }

    /// What counting and the table tell.
    pub fn known(&mut self, node: &Node<B>) -> Interval<N> {
        self.memory.turn_to(&self.arena, node);
        let (mut known, _) = count(self.board, &self.arena, node);
        self.memory.recall(&mut known);
        known
    }
}
