//! A block with cycles and its loads. Each question goes to the cheapest method that answers it.

use hackenbush_values::{Dyadic, Limit, Player};

use super::arch::Arch;
use super::interval::{Interval, Question};
use super::number::Number;
use super::search::{Search, Subject};
use super::shape::Shape;
use crate::solve::Work;
use crate::solve::search::NodeLimit;

/// The positions in a question's first turn, times the square of the edges, as a position's cost
/// is.
const FIRST_TURN: u64 = 100_000_000;

/// Above this size a hard question seldom ends, so bounds get as much of the time as it does.
const HOPELESS_EDGES: u64 = 64;

/// Is shown the interval of a cyclic block during a long search.
pub type Watch<'a> = &'a dyn Fn(&Interval<Dyadic>);

/// Loads for a block, and perhaps one of its edges to cut.
type Change<'a> = (&'a [Dyadic], Option<u32>);

/// A block that is neither a bridge nor a loop. Its edges are numbered as in [`Shape`].
pub struct CyclicBlock {
    pub shape: Shape,
    /// What each vertex carries. The root's is zero.
    pub loads: Vec<Dyadic>,
    /// What has been proved about the value.
    pub known: Interval<Dyadic>,
    /// Whether `known` has the bounds that the search starts from.
    has_static_bounds: bool,
    arch: Option<Arch>,
    search: Search,
}

impl CyclicBlock {
    /// Finds what can be had without search.
    pub fn new(shape: Shape, loads: Vec<Dyadic>) -> Self {
        let arch = loads.iter().all(Dyadic::is_zero).then(|| shape.ring().map(Arch::new)).flatten();
        let mut known = shape.count(&loads, None);
        if let (None, Some(arch)) = (known.exact(), &arch) {
            known = Interval::point(arch.value());
        }
        Self { shape, loads, known, has_static_bounds: false, arch, search: Search::default() }
    }

    /// Gives back the memory of the search's table.
    pub fn free_table(&mut self) {
        self.search = Search::default();
    }

    /// Answers a question about the value, and shows `watch` the interval as it narrows.
    ///
    /// A hard question may never be answered, so it takes turns with easier ones that close in on
    /// the value from outside. Each turn starts afresh, from what the table has kept.
    pub fn ask(
        &mut self,
        question: &Question<Dyadic>,
        work: &Work,
        watch: Watch<'_>,
    ) -> Result<bool, Limit> {
        if !self.has_static_bounds && self.known.answer(question.player, &question.target).is_none()
        {
            let subject = Subject { shape: &self.shape, loads: &self.loads, cut: None };
            self.known.intersect(self.search.static_bounds(subject, work)?);
            self.has_static_bounds = true;
        }
        let edges = self.shape.ends.len() as u64;
        let mut turn = (FIRST_TURN / edges / edges).max(1);
        loop {
            if let Some(answer) = self.ask_within(question, turn, work)? {
                return Ok(answer);
            }
            for player in Player::BOTH {
                self.close_in(player, turn / if edges > HOPELESS_EDGES { 2 } else { 32 }, work)?;
            }
            watch(&self.known);
            turn += turn.div_ceil(4);
        }
    }

    /// Searches until the value is exact.
    pub fn solve(&mut self, work: &Work, watch: Watch<'_>) -> Result<(), Limit> {
        while self.known.exact().is_none() {
            let question = self.known.next_question().expect("big numbers always fit");
            self.ask(&question, work, watch)?;
        }
        Ok(())
    }

    /// Raises what `player` is sure of, one move at a time, for about so many positions.
    fn close_in(&mut self, player: Player, positions: u64, work: &Work) -> Result<(), Limit> {
        let end = work.progress.positions() + positions;
        loop {
            let sure = &self.known.0[player].at;
            let whole = if player == Player::Blue { sure.floor() } else { sure.ceil() };
            let target = Dyadic::from(whole) + Dyadic::moves_for(player, 1);
            let left = end.saturating_sub(work.progress.positions());
            if self.ask_within(&Question { player, target }, left, work)? != Some(true) {
                return Ok(());
            }
        }
    }

    /// The answer, unless it takes more than about so many positions.
    fn ask_within(
        &mut self,
        question: &Question<Dyadic>,
        positions: u64,
        work: &Work,
    ) -> Result<Option<bool>, Limit> {
        if let Some(answer) = self.known.answer(question.player, &question.target) {
            return Ok(Some(answer));
        }
        let subject = Subject { shape: &self.shape, loads: &self.loads, cut: None };
        let answer =
            NodeLimit::positions(work, positions, |work| self.search.ask(subject, question, work))?;
        Ok(answer.inspect(|&answer| self.known.learn(question.clone(), answer)))
    }

    /// The value under other `loads`, or after a cut.
    pub fn value_changed(
        &mut self,
        (loads, cut): Change<'_>,
        work: &Work,
    ) -> Result<Dyadic, Limit> {
        if cut.is_none() && loads == self.loads {
            self.solve(work, &|_| {})?;
            return Ok(self.known.0.blue.at.clone());
        }
        self.search.value(Subject { shape: &self.shape, loads, cut }, work)
    }

    /// Whether the answer is yes under other `loads`, or after a cut.
    pub fn ask_changed(
        &mut self,
        (loads, cut): Change<'_>,
        question: &Question<Dyadic>,
        work: &Work,
    ) -> Result<bool, Limit> {
        self.search.ask(Subject { shape: &self.shape, loads, cut }, question, work)
    }

    /// The loads, with `change` added to the one at `vertex`.
    pub fn loads_with(&self, vertex: usize, change: &Dyadic) -> Vec<Dyadic> {
        let mut loads = self.loads.clone();
        loads[vertex] += change;
        loads
    }

    /// Reports the value that each of `edges` leaves when it is cut.
    pub fn value_cuts(
        &mut self,
        only: Option<Player>,
        work: &Work,
        mut report: impl FnMut(u32, Dyadic) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let wanted = |edge: u32| only.is_none_or(|only| self.shape.owners[edge as usize] == only);
        if let Some(arch) = &self.arch {
            let mut options = arch.options().filter(|&(edge, _)| wanted(edge));
            return options.try_for_each(|(edge, value)| report(edge, value));
        }
        for (edge, spare) in (0..).zip(self.spare_cuts()).filter(|&(edge, _)| wanted(edge)) {
            let subject = Subject { shape: &self.shape, loads: &self.loads, cut: Some(edge) };
            report(edge, spare.map_or_else(|| self.search.value(subject, work), Ok)?)?;
        }
        Ok(())
    }

    /// Reports, for each edge of the question's player, the answer after it is cut.
    pub fn ask_cuts(
        &mut self,
        question: &Question<Dyadic>,
        work: &Work,
        mut report: impl FnMut(u32, bool),
    ) -> Result<(), Limit> {
        let Question { player, target } = question;
        if let Some(arch) = &self.arch {
            arch.cuts_reaching(*player, target).into_iter().for_each(|(e, wins)| report(e, wins));
            return Ok(());
        }
        for (edge, spare) in (0..).zip(self.spare_cuts()) {
            if self.shape.owners[edge as usize] == *player {
                let subject = Subject { shape: &self.shape, loads: &self.loads, cut: Some(edge) };
                let answer = spare.map(|value| value.versus(target, *player).is_ge());
                report(edge, answer.map_or_else(|| self.search.ask(subject, question, work), Ok)?);
            }
        }
        Ok(())
    }

    /// When the counting bounds meet, cutting an edge that holds nothing up moves both by one.
    fn spare_cuts(&self) -> Vec<Option<Dyadic>> {
        let mut values = vec![None; self.shape.ends.len()];
        if let Some(value) = self.shape.count(&self.loads, None).exact() {
            for player in Player::BOTH {
                let after = value - Dyadic::moves_for(player, 1);
                for (edge, is_link) in self.shape.held_by(player, None).1.into_iter().enumerate() {
                    if self.shape.owners[edge] == player && !is_link {
                        values[edge] = Some(after.clone());
                    }
                }
            }
        }
        values
    }
}
