//! Runs searches for one kind of set and one kind of number.

use std::marker::PhantomData;

use dashu_int::ops::UnsignedAbs;
use hackenbush_values::{Dyadic, Limit, Reservation};

use super::dominance::Dominance;
use super::memory::{EntrySize, Memory};
use super::node::Board;
use super::ordering::History;
use super::packing::Packed;
use super::searcher::{Effort, Searcher, Stop};
use crate::solve::Work;
use crate::solve::blue_red::interval::{Interval, Question};
use crate::solve::blue_red::number::Number;
use crate::solve::blue_red::shape::Shape;
use crate::solve::search::{Bits, ParallelSearch, Pool, hash};

/// What a search is about: a block with these loads, perhaps after a cut.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub shape: &'a Shape,
    pub loads: &'a [Dyadic],
    pub cut: Option<u32>,
}

/// What to find out.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    Value,
    /// Bounds, without search.
    StaticBounds,
    /// The result is the point 1 for yes and 0 for no.
    Ask(&'a Question<Dyadic>),
}

/// An [`Engine`] of any kind.
pub trait Solve {
    /// `None` if the numbers are too narrow for the task.
    fn run(
        &mut self,
        subject: Subject<'_>,
        task: Task<'_>,
        work: &Work,
    ) -> Result<Option<Interval<Dyadic>>, Limit>;
}

pub struct Engine<B, N> {
    board: Board<B>,
    parallel: Option<(ParallelSearch, EntrySize)>,
    experience: Pool<(History, Dominance<B>)>,
    numbers: PhantomData<N>,
    _reservation: Reservation,
}

impl<B: Bits, N: Packed> Engine<B, N> {
    pub fn new(shape: &Shape, work: &Work) -> Result<Self, Limit> {
        let (edges, vertices) = (shape.ends.len(), shape.vertices.len());
        let cycles = edges + 1 - vertices;
        let sets = 2 * vertices + edges + cycles.saturating_mul(cycles.min(700) + 2);
        let reservation = work.budget.reserve(sets.saturating_mul(B::bytes(edges)))?;
        Ok(Self {
            board: Board::new(shape),
            parallel: None,
            experience: Pool::default(),
            numbers: PhantomData,
            _reservation: reservation,
        })
    }
}

impl<B: Bits, N: Packed> Solve for Engine<B, N> {
    fn run(
        &mut self,
        subject: Subject<'_>,
        task: Task<'_>,
        work: &Work,
    ) -> Result<Option<Interval<Dyadic>>, Limit> {
        let edges = self.board.ends.len();
        let sizes = subject.loads.iter().map(|load| load.floor().unsigned_abs() + 1_u8);
        let is_light = sizes.sum::<dashu_int::UBig>() + edges < N::MAX_WEIGHT.into();
        let loads: Option<Vec<N>> = subject.loads.iter().map(N::from_dyadic).collect();
        let Some(loads) = loads.filter(|_| is_light) else { return Ok(None) };
        let size = EntrySize::new(&self.board.none, edges, &loads);
        self.parallel.take_if(|(_, old)| !old.covers(size));
        let (parallel, size) = match &mut self.parallel {
            Some(parallel) => parallel,
            empty => empty.insert((size.new_search::<N>(subject.shape, work)?, size)),
        };
        parallel.run(work, |worker| {
            worker.path.begin(|| name(subject.cut, task));
            let search = |(history, dominance): &mut (History, Dominance<B>)| {
                let memory = Memory::new(worker, *size);
                let searcher = Searcher::new(&self.board, memory, history, dominance);
                perform(searcher, &loads, subject.cut, task)
            };
            let fresh = || (History::new(edges), Dominance::new(&work.budget));
            match self.experience.lend(fresh, search) {
                Ok(result) => Ok(Some(result.map(N::to_dyadic))),
                Err(Stop::Halt(halt)) => Err(halt),
                Err(Stop::Overflow | Stop::NeedsSearch) => Ok(None),
                Err(Stop::Overtaken(_)) => {
                    unreachable!("each step of the search path catches its own")
                }
            }
        })
    }
}

/// Tells a task from most others on the same block.
fn name(cut: Option<u32>, task: Task<'_>) -> u64 {
    let question = match task {
        Task::Ask(Question { player, target }) => {
            [*player as u64, target.exponent() as u64, target.sixty_fourths() as u64]
        }
        Task::Value | Task::StaticBounds => [u64::MAX; 3],
    };
    hash(&question) ^ cut.map_or(u64::MAX, u64::from)
}

fn perform<B: Bits, N: Packed>(
    mut searcher: Searcher<'_, '_, B, N>,
    loads: &[N],
    cut: Option<u32>,
    task: Task<'_>,
) -> Result<Interval<N>, Stop> {
    let (node, cycles) = searcher.arena.start(searcher.board, loads);
    let result = match (task, cut) {
        (Task::StaticBounds, _) => return searcher.bounds(&node, cycles),
        (Task::Value, Some(edge)) => searcher.value_after_cut((&node, cycles), edge)?,
        (Task::Value, None) => searcher.value(&node, cycles, Effort::Search)?,
        (Task::Ask(Question { player, target }), cut) => {
            let question = (*player, &N::from_dyadic(target).ok_or(Stop::Overflow)?);
            let answer = match cut {
                Some(edge) => searcher.cut_reaches((&node, cycles), edge, question)?,
                None => searcher.reaches((&node, cycles), question)?,
            };
            N::whole(answer.into())
        }
    };
    Ok(Interval::point(result))
}
