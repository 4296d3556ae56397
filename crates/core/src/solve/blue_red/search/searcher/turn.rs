//! One node of the threshold search: its moves are listed, tested statically, and then searched.

use std::cmp::Reverse;

use hackenbush_values::{Limit, Player};

use super::cut::{Effort, Reduced};
use super::{Open, Searcher, Stop};
use crate::solve::blue_red::interval::Question;
use crate::solve::blue_red::search::counting::count;
use crate::solve::blue_red::search::node::{Cycles, Node};
use crate::solve::blue_red::search::ordering::{Move, prior, static_score};
use crate::solve::blue_red::search::packing::Packed;
use crate::solve::search::{Bits, Halt, hash};

/// The most nodes on the search's path, which keeps it within a small stack.
const MAX_DEPTH: usize = 700;

/// Threads that marked smaller nodes would spend more on the marks than they save.
#[inline]
fn is_worth_sharing<B: Bits>(node: &Node<B>) -> bool {
    node.edges.count() > 8
}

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
    /// An index into [`Searcher::children`], once the static test has found the question it leads
    /// to.
    child: Option<u32>,
    /// A hash of that question, by which threads tell each other where they are.
    name: u64,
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
        let steps_before = self.memory.worker.steps();
        self.step()?;
        self.depth += 1;
        let (children, loads) = (self.children.len(), self.arena.loads.len());
        let keys = self.memory.top;
        let turn = Turn { open, cycles, mover: !player, previous, first: self.moves.len() };
        self.list_moves(&turn);
        let refuted = self.test_statically(&turn).and_then(|wins| Ok(wins || self.pursue(&turn)?));
        self.moves.truncate(turn.first);
        self.children.truncate(children);
        self.arena.loads.truncate(loads);
        self.memory.top = keys;
        self.depth -= 1;
        let refuted = refuted?;

        open.known.learn(Question { player, target: open.target.clone() }, !refuted);
        self.memory.probe(open.key, &mut open.known);
        self.memory.store(open.key, &open.known, steps_before);
        let winner = if refuted { !player } else { player };
        if self.memory.worker.steps() - steps_before > 1 {
            self.dominance.learn((&self.arena, &open.node), winner, &open.known.0[winner]);
        }
        Ok(!refuted)
    }

    fn step(&mut self) -> Result<(), Stop> {
        if self.depth >= MAX_DEPTH {
            return Err(Stop::Halt(Halt::Limit(Limit::Size)));
        }
        let worker = &mut self.memory.worker;
        worker.step().map_err(Stop::Halt)?;
        worker
            .path
            .overtaken(worker.steps())
            .map_or(Ok(()), |depth| Err(Stop::Overtaken(depth as u16)))
    }

    #[inline]
    fn list_moves(&mut self, turn: &Turn<'_, B, N>) {
        let (Open { node, target, known, .. }, mover) = (turn.open, turn.mover);
        let mut list = |step, exponent| {
            let priority = prior(step, exponent) + self.history.score(mover, turn.previous, step);
            self.moves.push(Candidate { priority, step, child: None, name: 0 });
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
    ///
    /// A move is looked up only once the next is played, so that its entry has time to arrive.
    #[inline]
    fn test_statically(&mut self, turn: &Turn<'_, B, N>) -> Result<bool, Stop> {
        let (listed, mut kept, mut waiting) = (self.moves.len(), turn.first, None);
        for index in turn.first..=listed {
            let (mut next, mut winner) = (self.moves.get(index).copied(), None);
            if let Some(candidate) = &mut next {
                match self.size_up(turn, candidate)? {
                    Some(true) => winner = Some(candidate.step),
                    Some(false) => continue,
                    None => {}
                }
            }
            if let Some(earlier) = std::mem::replace(&mut waiting, next) {
                match self.look_up(turn, earlier) {
                    Some(true) => winner = Some(earlier.step),
                    Some(false) => {}
                    None => (self.moves[kept], kept) = (earlier, kept + 1),
                }
            }
            if let Some(winner) = winner {
                self.credit(turn, winner, kept);
                return Ok(true);
            }
        }
        self.moves.truncate(kept);
        self.moves[turn.first..].sort_unstable_by_key(|candidate| Reverse(candidate.priority));
        Ok(false)
    }

    /// Whether a move wins, if the table or the dearer bounds tell.
    #[inline]
    fn look_up(&mut self, turn: &Turn<'_, B, N>, candidate: Candidate) -> Option<bool> {
        let (index, mover) = (candidate.child?, turn.mover);
        let child = &mut self.children[index as usize];
        self.memory.probe(child.key, &mut child.known);
        let answer = child.known.answer(mover, &child.target);
        answer.or_else(|| self.is_won_statically(index, mover, mover).then_some(true))
    }

    #[inline]
    fn play(&mut self, turn: &Turn<'_, B, N>, step: Move) -> Result<Reduced<B, N>, Stop> {
        let (Open { node, target, .. }, mover) = (turn.open, turn.mover);
        match step {
            Move::Cut(edge) => {
                let mark = self.arena.cycles.len();
                let reduced = self.reduce_cut(
                    (node, turn.cycles),
                    edge,
                    (mover, target),
                    Effort::StaticBounds,
                );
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

    /// Whether a move wins, if counting tells. Otherwise notes where it leads.
    #[inline]
    fn size_up(
        &mut self,
        turn: &Turn<'_, B, N>,
        candidate: &mut Candidate,
    ) -> Result<Option<bool>, Stop> {
        self.check_if_large()?;
        let (node, target) = match self.play(turn, candidate.step) {
            Ok(Reduced::Open(node, target)) => (node, target),
            Ok(Reduced::Answered(wins)) => return Ok(Some(wins)),
            Err(Stop::NeedsSearch) => return Ok(None),
            Err(stop) => return Err(stop),
        };
        let (mover, (known, guess)) = (turn.mover, count(self.board, &self.arena, &node));
        if let Some(wins) = known.answer(mover, &target) {
            return Ok(Some(wins));
        }
        let key = self.memory.push_key(&self.arena, &node);
        let edges_gone = turn.open.node.edges.count() - node.edges.count();
        candidate.priority += static_score(mover, (&known, &guess), &target, edges_gone);
        let rough_target = (target.exponent() as u64) << 32 ^ target.sixty_fourths() as u64;
        candidate.name = hash(&[key.hash.unwrap_or(0) ^ mover as u64, rough_target]);
        candidate.child = Some(self.children.len() as u32);
        self.children.push(Open { node, key, target, known });
        Ok(None)
    }

    /// Whether any undecided move wins.
    #[inline]
    fn pursue(&mut self, turn: &Turn<'_, B, N>) -> Result<bool, Stop> {
        let (listed, mark) = (self.moves.len(), self.arena.cycles.len());
        let name = turn.name();
        if let Some(step) = self.history.unfinished.get(&name) {
            self.moves[turn.first..].sort_by_key(|candidate| candidate.step != *step);
        }
        for index in turn.first..listed {
            if is_worth_sharing(&turn.open.node) {
                let names = self.moves[index..].iter().map(|candidate| candidate.name);
                let chosen = self.memory.worker.path.choose(index - turn.first, names);
                self.moves[index..=index + chosen].rotate_right(1);
            }
            let candidate = self.moves[index];
            let wins = self.try_move(turn, candidate).inspect_err(|stop| {
                if matches!(stop, Stop::Halt(_)) {
                    self.history.unfinished.insert(name, candidate.step);
                }
            })?;
            self.arena.cycles.truncate(mark);
            if wins {
                self.credit(turn, candidate.step, index);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a move wins.
    #[inline]
    fn try_move(&mut self, turn: &Turn<'_, B, N>, candidate: Candidate) -> Result<bool, Stop> {
        let (mover, step) = (turn.mover, candidate.step);
        let index = match (candidate.child, step) {
            (Some(index), _) => index,
            (None, Move::Cut(edge)) => {
                let Open { node, target, .. } = turn.open;
                return self.cut_reaches((node, turn.cycles), edge, (mover, target));
            }
            (None, _) => unreachable!("only a cut can need a search"),
        };
        let mut child = self.children[index as usize].clone();
        loop {
            self.memory.probe(child.key, &mut child.known);
            if let Some(wins) = child.known.answer(mover, &child.target) {
                return Ok(wins);
            }
            if self.is_won_statically(index, mover, !mover) {
                return Ok(false);
            }
            let cycles = self.cycles_after(turn.cycles, step, &child.node);
            if !is_worth_sharing(&child.node) {
                return self.settle(&mut child, cycles, mover, step);
            }
            let depth = self.memory.worker.path.depth();
            self.memory.worker.path.enter(candidate.name);
            let wins = self.settle(&mut child, cycles, mover, step);
            if wins != Err(Stop::Overtaken(depth as u16)) {
                self.memory.worker.path.leave();
                return wins;
            }
            self.memory.worker.path.retreat(depth);
        }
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
