//! The search of one block. It picks the narrowest sets and numbers that fit, and widens them when
//! they stop fitting.

mod clusters;
mod counting;
mod dominance;
mod engine;
mod matching;
mod memory;
mod node;
mod ordering;
mod packing;
mod searcher;

pub use engine::Subject;
use engine::{Engine, Solve, Task};
use hackenbush_values::{Dyadic, Limit};
use packing::Packed;

use super::interval::{Interval, Question};
use super::number::Fixed;
use super::shape::Shape;
use crate::solve::Work;

/// Answers questions about one shape, which all share one table.
#[derive(Default)]
pub struct Search {
    engine: Option<Box<dyn Solve>>,
    /// How many kinds of number have proved too narrow.
    outgrown: u8,
}

impl Search {
    pub fn ask(
        &mut self,
        subject: Subject<'_>,
        question: &Question<Dyadic>,
        work: &Work,
    ) -> Result<bool, Limit> {
        let counted = subject.shape.count(subject.loads, subject.cut);
        match counted.answer(question.player, &question.target) {
            Some(answer) => Ok(answer),
            None => Ok(!self.run(subject, Task::Ask(question), work)?.0.blue.at.is_zero()),
        }
    }

    pub fn value(&mut self, subject: Subject<'_>, work: &Work) -> Result<Dyadic, Limit> {
        match subject.shape.count(subject.loads, subject.cut).exact() {
            Some(value) => Ok(value.clone()),
            None => Ok(self.run(subject, Task::Value, work)?.0.blue.at),
        }
    }

    /// What is known of an uncut subject without search.
    pub fn static_bounds(
        &mut self,
        subject: Subject<'_>,
        work: &Work,
    ) -> Result<Interval<Dyadic>, Limit> {
        self.run(subject, Task::StaticBounds, work)
    }

    fn run(
        &mut self,
        subject: Subject<'_>,
        task: Task<'_>,
        work: &Work,
    ) -> Result<Interval<Dyadic>, Limit> {
        loop {
            work.budget.check()?;
            let engine = match &mut self.engine {
                Some(engine) => engine,
                empty => empty.insert(match self.outgrown {
                    0 => engine_for::<Fixed<i64>>(subject.shape, work),
                    1 => engine_for::<Fixed<i128>>(subject.shape, work),
                    _ => engine_for::<Dyadic>(subject.shape, work),
                }?),
            };
            match engine.run(subject, task, work)? {
                Some(result) => return Ok(result),
                None if self.outgrown < 2 => {
                    (self.engine, self.outgrown) = (None, self.outgrown + 1)
                }
                None => return Err(Limit::Size),
            }
        }
    }
}

fn engine_for<N: Packed>(shape: &Shape, work: &Work) -> Result<Box<dyn Solve>, Limit> {
    Ok(match shape.ends.len() {
        ..=64 => Box::new(Engine::<[u64; 1], N>::new(shape, work)?),
        65..=128 => Box::new(Engine::<[u64; 2], N>::new(shape, work)?),
        129..=256 => Box::new(Engine::<[u64; 4], N>::new(shape, work)?),
        _ => Box::new(Engine::<Box<[u64]>, N>::new(shape, work)?),
    })
}
