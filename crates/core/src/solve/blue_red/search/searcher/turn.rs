//! One node of the threshold search: its moves are listed, glanced at, and then pursued.

use std::cmp::Reverse;

use hackenbush_values::{Limit, Player};

use super::{Open, Searcher, Stop};
use crate::solve::blue_red::interval::Question;
use crate::solve::blue_red::search::counting::count;
use crate::solve::blue_red::search::cut::{Effort, Reduced};
use crate::solve::blue_red::search::node::{Cycles, Node};
use crate::solve::blue_red::search::ordering::{Move, merit, promise};
use crate::solve::blue_red::search::packing::Packed;
use crate::solve::search::Bits;
use crate::solve::search::Halt;
use crate::solve::search::hash;

/// The most nodes on the search's path, which keeps it within a small stack.
const MOST_DEPTH: usize = 700;

/// A node on the search's path, and the player who looks for a move in it.
struct Turn<'t, B, N> {
    open: &'t Open<B, N>,
    cycles: Cycles,
    mover: Player,
    previous: Move,
    /// Where its moves start in [`Searcher::moves`].
    first: usize,
}

impl<B: Bits, N> Turn<'_, B, N> {
    /// A cheap hash, which is good enough to order moves by.
    fn name(&self) -> u64 {
        hash(self.open.node.edges.as_ref()) ^ self.mover as u64
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    priority: i32,
    step: Move,
    /// An index into [`Searcher::children`], once a glance has found the question it leads to.
    child: Option<u32>,
}

impl<B: Bits, N: Packed> Searcher<'_, '_, B, N> {
    /// Searches a question that what is known does not answer. `player` has just played `previous`.
    pub(super) fn settle(
        &mut self,
        open: &mut Open<B, N>,
        cycles: Cycles,
        player: Player,
        previous: Move,
    ) -> Result<bool, Stop> {
        let steps_before = self.memory.seat.steps();
        self.enter()?;
        let (children, loads) = (self.children.len(), self.arena.loads.len());
        let turn = Turn { open, cycles, mover: !player, previous, first: self.moves.len() };
        self.list_moves(&turn);
        let refuted = self.glance(&turn)? || self.pursue(&turn)?;
        self.moves.truncate(turn.first);
        self.children.truncate(children);
        self.arena.loads.truncate(loads);
        self.depth -= 1;

        open.known.learn(Question { player, target: open.target.clone() }, !refuted);
        self.memory.turn_to(&self.arena, &open.node);
        self.memory.recall(&mut open.known);
        self.memory.remember(&open.known, steps_before);
        Ok(!refuted)
    }

    fn enter(&mut self) -> Result<(), Stop> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return Err(Stop::Halt(Halt::Limit(Limit::Size)));
        }
        self.memory.seat.step().map_err(Stop::Halt)
    }

    #[inline]
    fn list_moves(&mut self, turn: &Turn<'_, B, N>) {
        let (Open { node, target, known }, mover) = (turn.open, turn.mover);
        let mut list = |step, exponent| {
            let priority = promise(step, exponent) + self.history.score(mover, turn.previous, step);
            self.moves.push(Candidate { priority, step, child: None });
        };
        node.edges
            .and(&self.board.owned[mover])
            .members()
            .for_each(|edge| list(Move::Cut(edge), 0));
        let mut finest = None;
        for (vertex, load) in self.arena.loads_of(node) {
            let exponent = load.exponent();
            if exponent > 0 || load.versus(&N::ZERO, mover).is_gt() {
                finest = finest.max(Some(exponent));
                list(Move::Load(vertex), exponent);
            }
        }
        // A move in a load costs at most its own step, so it is as good as a pass that costs more.
        if finest < Some(target.exponent())
            && target.option(!mover).is_some_and(|option| known.answer(mover, &option).is_none())
        {
            list(Move::Pass, target.exponent());
        }
        self.moves[turn.first..].sort_unstable_by_key(|candidate| Reverse(candidate.priority));
    }

    /// Whether some move is seen to win without search. Keeps only the undecided ones.
    #[inline]
    fn glance(&mut self, turn: &Turn<'_, B, N>) -> Result<bool, Stop> {
        let mut kept = turn.first;
        for index in turn.first..self.moves.len() {
            self.check_if_large()?;
            let mut candidate = self.moves[index];
            let verdict = match self.play(turn, candidate.step) {
                Ok(Reduced::Answered(wins)) => Some(wins),
                Ok(Reduced::Open(node, target)) => self.size_up(turn, &mut candidate, node, target),
                Err(Stop::NeedsSearch) => None,
                Err(stop) => return Err(stop),
            };
            match verdict {
                Some(true) => {
                    self.credit(turn, candidate.step, kept);
                    return Ok(true);
                }
                Some(false) => {}
                None => (self.moves[kept], kept) = (candidate, kept + 1),
            }
        }
        self.moves.truncate(kept);
        self.moves[turn.first..].sort_unstable_by_key(|candidate| Reverse(candidate.priority));
        Ok(false)
    }

    #[inline]
    fn play(&mut self, turn: &Turn<'_, B, N>, step: Move) -> Result<Reduced<B, N>, Stop> {
        let (Open { node, target, .. }, mover) = (turn.open, turn.mover);
        match step {
            Move::Cut(edge) => {
                let mark = self.arena.cycles.len();
                let reduced =
                    self.reduce_cut((node, turn.cycles), edge, (mover, target), Effort::Glance);
                self.arena.cycles.truncate(mark);
                reduced
            }
            Move::Load(at) => {
                Ok(Reduced::Open(self.arena.move_in_load(node, at, mover), target.clone()))
            }
            Move::Pass => {
                Ok(Reduced::Open(node.clone(), target.option(!mover).expect("it was listed")))
            }
        }
    }

    /// Whether a move wins, if counting or the table tells. Otherwise notes where it leads.
    #[inline]
    fn size_up(
        &mut self,
        turn: &Turn<'_, B, N>,
        candidate: &mut Candidate,
        node: Node<B>,
        target: N,
    ) -> Option<bool> {
        let mover = turn.mover;
        let (mut known, guess) = count(self.board, &self.arena, &node);
        if let Some(wins) = known.answer(mover, &target) {
            return Some(wins);
        }
        self.memory.turn_to(&self.arena, &node);
        let edges_gone = turn.open.node.edges.count() - node.edges.count();
        candidate.priority += merit(mover, (&known, &guess), &target, edges_gone);
        self.memory.recall(&mut known);
        let verdict = known.answer(mover, &target);
        if verdict.is_none() {
            candidate.child = Some(self.children.len() as u32);
            self.children.push(Open { node, target, known });
        }
        verdict
    }

    /// Whether any undecided move wins. One that another thread is busy with goes to the back.
    #[inline]
    fn pursue(&mut self, turn: &Turn<'_, B, N>) -> Result<bool, Stop> {
        let (listed, mark) = (self.moves.len(), self.arena.cycles.len());
        let name = turn.name();
        if let Some(step) = self.history.unfinished.get(&name) {
            self.moves[turn.first..].sort_by_key(|candidate| candidate.step != *step);
        }
        let mut index = turn.first;
        while let Some(&candidate) = self.moves.get(index) {
            let may_wait = turn.first < index && index < listed;
            index += 1;
            let verdict = self.try_move(turn, candidate, may_wait).inspect_err(|_| {
                self.history.unfinished.insert(name, candidate.step);
            })?;
            self.arena.cycles.truncate(mark);
            match verdict {
                None => self.moves.push(candidate),
                Some(false) => {}
                Some(true) => {
                    self.credit(turn, candidate.step, index - 1);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether a move wins, or `None` if it should wait.
    #[inline]
    fn try_move(
        &mut self,
        turn: &Turn<'_, B, N>,
        candidate: Candidate,
        may_wait: bool,
    ) -> Result<Option<bool>, Stop> {
        let (mover, step) = (turn.mover, candidate.step);
        let mut child = match (candidate.child, step) {
            (Some(child), _) => self.children[child as usize].clone(),
            (None, Move::Cut(edge)) => {
                let Open { node, target, .. } = turn.open;
                return self.cut_reaches((node, turn.cycles), edge, (mover, target)).map(Some);
            }
            (None, _) => unreachable!("only a cut can need more than a glance"),
        };
        self.memory.turn_to(&self.arena, &child.node);
        self.memory.recall(&mut child.known);
        let hash = self.memory.hash.unwrap_or(0) | 1;
        let verdict = child.known.answer(mover, &child.target);
        if verdict.is_some() || may_wait && self.memory.seat.is_busy(hash) {
            return Ok(verdict);
        }
        let cycles = self.cycles_after(turn.cycles, step, &child.node);
        self.memory.seat.set_busy(hash, true);
        let wins = self.settle(&mut child, cycles, mover, step)?;
        self.memory.seat.set_busy(hash, false);
        Ok(Some(wins))
    }

    /// Notes that `winner` won, where the moves before place `tried` did not.
    #[inline]
    fn credit(&mut self, turn: &Turn<'_, B, N>, winner: Move, tried: usize) {
        for loser in &self.moves[turn.first..tried] {
            self.history.learn(turn.mover, turn.previous, loser.step, false);
        }
        self.history.learn(turn.mover, turn.previous, winner, true);
    }

    #[inline]
    pub(super) fn cycles_after(&mut self, cycles: Cycles, step: Move, child: &Node<B>) -> Cycles {
        let Move::Cut(edge) = step else { return cycles };
        let remaining = self.arena.cycles_without(cycles, edge);
        self.arena.cycles_within(remaining, &child.edges)
    }
}
