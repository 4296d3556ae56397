//! One thread's count of the pictures that it has solved.

use hackenbush_core::{Colour, EdgeList, Position, Solver};
use hackenbush_values::{Budget, Limit, Outcome, Reservation, Value};
use rustc_hash::FxHashMap;

use super::colourings::each_colouring;
use super::shapes::Shape;
use super::{Census, Entry};

/// About what a value takes, with its picture and its text.
const BYTES_PER_VALUE: usize = 1 << 10;

struct Count {
    pictures: u64,
    ends: Vec<[u8; 2]>,
    colours: Vec<Colour>,
}

pub struct Counter<'a> {
    census: Census,
    budget: &'a Budget,
    solver: Solver,
    counts: FxHashMap<(Option<Value>, Outcome), Count>,
    reservation: Reservation,
}

impl<'a> Counter<'a> {
    pub fn new(census: Census, budget: &'a Budget) -> Self {
        let (solver, reservation) = (Solver::new(budget.clone()), budget.empty_reservation());
        Self { census, budget, solver, counts: FxHashMap::default(), reservation }
    }

    /// Counts every colouring of `shape`.
    pub fn add(&mut self, shape: &Shape) -> Result<(), Limit> {
        let (ends, last_vertex) = (shape.ends(), shape.vertex_count() as u32 - 1);
        let wide: Vec<_> = ends.iter().map(|ends| ends.map(u32::from)).collect();
        each_colouring(shape, self.census.colours, self.budget, |colours| {
            let edges = EdgeList::from_parts(wide.clone(), colours.to_vec(), last_vertex);
            let result = self.solve(&Position::new(edges).under(self.census.rules))?;
            let first =
                |pictures| Count { pictures, ends: ends.to_vec(), colours: colours.to_vec() };
            let count = self.counts.entry(result).or_insert_with(|| first(0));
            count.pictures += 1;
            if (ends, colours) < (&count.ends, &count.colours) {
                *count = first(count.pictures);
            }
            Ok(())
        })?;
        self.reservation.resize(self.counts.len().saturating_mul(BYTES_PER_VALUE))
    }

    fn solve(&self, position: &Position) -> Result<(Option<Value>, Outcome), Limit> {
        let result = match position.rules().has_values() {
            false => self.solver.outcome(position).map(|outcome| (None, outcome)),
            true => self.solver.value(position).map(|value| {
                let outcome = value.outcome();
                (Some(value), outcome)
            }),
        };
        result.map_err(|unfinished| {
            unfinished.cause().limit().expect("a small finite picture is never refused")
        })
    }

    pub fn into_entries(self) -> Vec<Entry> {
        let entry = |((value, outcome), count): ((Option<Value>, Outcome), Count)| {
            let edges = count.ends.iter().zip(count.colours);
            Entry {
                value: value.map(|value| value.to_string()),
                outcome: outcome.to_string(),
                count: count.pictures,
                picture: edges
                    .map(|(&[low, high], colour)| (low, high, colour.to_string()))
                    .collect(),
            }
        };
        self.counts.into_iter().map(entry).collect()
    }
}
