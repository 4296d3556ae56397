//! The census: every picture of one size, up to isomorphism.

mod colourings;
mod counter;
mod error;
mod shapes;
mod shard;
mod smallest;
mod symmetry;
mod tally;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub use error::CensusError;
use hackenbush_core::{Palette, Rules};
use hackenbush_values::{Budget, Limit};
use serde::{Deserialize, Serialize};
pub use shard::Shard;
pub use smallest::{NotFound, smallest};
pub use tally::{Entry, Tally};

use self::counter::Counter;
use self::shapes::Shape;
use self::symmetry::MAX_EDGES;
use crate::text;

/// The shapes of this many edges are the seeds, which are dealt out to shards and threads. Each
/// larger shape grows from one. Changing this would make old and new shards disagree.
const SEED_EDGES: usize = 8;

/// All the pictures with so many edges, loops and parallel edges among them. The ground is one
/// vertex, and pictures that differ only in the names of the others count once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    edges: usize,
    #[serde(serialize_with = "text::letters", deserialize_with = "text::deserialize")]
    colours: Palette,
    #[serde(default, with = "text")]
    rules: Rules,
}

impl Census {
    /// The census under normal play.
    pub fn new(edges: usize, colours: Palette) -> Result<Self, CensusError> {
        let census = Self { edges, colours, rules: Rules::Normal };
        if edges > MAX_EDGES { Err(CensusError::TooLarge) } else { Ok(census) }
    }

    /// The same pictures, played under `rules`.
    #[must_use]
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// How many edges each picture has.
    pub fn edges(self) -> usize {
        self.edges
    }

    /// The colours that they may have.
    pub fn colours(self) -> Palette {
        self.colours
    }

    /// The rules of play.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Counts one shard, on this thread.
    pub fn run(self, shard: Shard, budget: &Budget) -> Result<Tally, CensusError> {
        self.run_on(NonZeroUsize::MIN, shard, budget, |_| {})
    }

    /// Counts one shard on up to so many threads. Now and then `progress` hears roughly what
    /// fraction is done.
    pub fn run_on(
        self,
        threads: NonZeroUsize,
        shard: Shard,
        budget: &Budget,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Tally, CensusError> {
        // Serde makes a census without this check.
        Self::new(self.edges, self.colours)?;
        let (seeds, next) = (self.seeds(shard, budget)?, AtomicUsize::new(0));
        let count = || {
            let mut counter = Counter::new(self, budget);
            let mut places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            while let Some(place) = places.next().filter(|&place| place < seeds.len()) {
                progress(place as f64 / seeds.len() as f64);
                let counted = seeds[place].grow(self.edges, &mut |shape| counter.add(shape));
                counted.inspect_err(|_| next.store(seeds.len(), Relaxed))?;
            }
            Ok::<_, Limit>(counter.into_entries())
        };
        let counted: Result<Vec<_>, Limit> = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, count).ok();
            let others: Vec<_> = (1..threads.get().min(seeds.len())).map_while(spawn).collect();
            let join = |other: thread::ScopedJoinHandle<_>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            [count()].into_iter().chain(others.into_iter().map(join)).collect()
        });
        Tally::new(self, shard.count, vec![shard.number], counted?.into_iter().flatten())
    }

    /// The shard's seeds, mixed, so that heavy ones do not all come at the end.
    fn seeds(self, shard: Shard, budget: &Budget) -> Result<Vec<Shape>, Limit> {
        let (mut seeds, mut place) = (Vec::new(), 0_u32);
        Shape::default().grow(self.edges.min(SEED_EDGES), &mut |seed| {
            seeds.extend(shard.holds(place).then(|| (place.reverse_bits(), seed.clone())));
            place += 1;
            budget.check()
        })?;
        seeds.sort_unstable_by_key(|&(turn, _)| turn);
        Ok(seeds.into_iter().map(|(_, seed)| seed).collect())
    }
}
