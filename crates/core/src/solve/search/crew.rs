//! Runs one search on several threads that share a table, and grows the table as it fills.
//!
//! Every thread searches the whole question, and the first to finish answers it. Their [`Trail`]s
//! share out the work. To add threads or memory the search is simply started again: the table keeps
//! what it proved.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use hackenbush_values::Limit;

use super::Table;
use super::threads::on_threads;
use super::trail::{Trail, marks};
use crate::solve::Work;

const FIRST_TABLE_BYTES: usize = 1 << 13;
const GROWTH: usize = 4;
const LARGE_TABLE_BYTES: usize = 16 << 20;
/// Threads are not worth starting for a search of fewer steps.
const SOLO_STEPS: u64 = 256;

/// Why a search must unwind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Limit(Limit),
    /// The crew will start it again, or has the answer already.
    Regroup,
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// A table, and the threads that fill it.
pub struct Crew {
    table: Table,
    /// How many more entries the table takes before it should grow.
    room: usize,
    /// The sixteenths of the free memory that the table may grow into.
    share: usize,
}

impl Crew {
    pub fn new(key_words: usize, payload_words: usize, work: &Work) -> Result<Self, Limit> {
        let table = Table::new(key_words, payload_words, FIRST_TABLE_BYTES, work)?;
        Ok(Self { room: capacity(&table), table, share: 15 })
    }

    /// Leaves half of the free memory to work that goes on while the table lives.
    pub fn modest(self) -> Self {
        Self { share: 8, ..self }
    }

    /// The result of `search`, which may be run many times, and on several threads at once.
    pub fn run<T: Send>(
        &mut self,
        work: &Work,
        search: impl Fn(&mut Seat<'_>) -> Result<T, Halt> + Sync,
    ) -> Result<T, Limit> {
        let mut solo_steps = if work.threads > 1 { SOLO_STEPS } else { u64::MAX };
        loop {
            let threads = if solo_steps > 0 { 1 } else { work.threads };
            let marks = marks(threads);
            let ended = AtomicBool::new(false);
            let room = self.room.div_ceil(threads);
            let most_steps = if threads > 1 { u64::MAX } else { solo_steps };
            let sit = || {
                let (table, trail, ended) = (&self.table, Trail::new(&marks), &ended);
                let mut seat = Seat { table, work, trail, ended, steps: 0, most_steps, room };
                let result = search(&mut seat);
                ended.store(true, Relaxed);
                work.progress.count(seat.steps % Seat::STEPS_BETWEEN_CHECKS);
                (result, seat.steps, seat.room)
            };
            let (mut crowded, mut results) = (false, Vec::new());
            for (result, steps, room_left) in on_threads(threads, sit) {
                crowded |= room_left == 0;
                self.room = self.room.saturating_sub(room - room_left);
                solo_steps = solo_steps.saturating_sub(steps);
                results.push(result);
            }
            let rank =
                |result: &Result<T, Halt>| result.as_ref().err().map(|h| *h == Halt::Regroup);
            match results.into_iter().min_by_key(rank).expect("this thread took part") {
                Ok(answer) => return Ok(answer),
                Err(Halt::Limit(limit)) => return Err(limit),
                Err(Halt::Regroup) if crowded => self.grow(work)?,
                Err(Halt::Regroup) => {}
            }
        }
    }

    /// A table that cannot grow takes no notice of being full: new entries push out cheap ones.
    fn grow(&mut self, work: &Work) -> Result<(), Limit> {
        let (bytes, free) = (self.table.bytes(), work.budget.free_bytes() / 16 * self.share);
        // The old table lives while the new one fills, so the last step is taken early and whole.
        let wanted = if free / GROWTH < GROWTH * bytes / 2 { free } else { GROWTH * bytes };
        let taken = capacity(&self.table);
        let is_worth_it = wanted > bytes / 2 * 3;
        self.room = match is_worth_it.then(|| self.table.grow(wanted, work)) {
            Some(Ok(())) => capacity(&self.table) - taken,
            None | Some(Err(Limit::Memory)) => usize::MAX,
            Some(Err(limit)) => return Err(limit),
        };
        Ok(())
    }
}

/// How many entries a table takes before it should grow. A large one is filled further, since fresh
/// memory costs more time than the cheap entries that get pushed out.
fn capacity(table: &Table) -> usize {
    if table.bytes() > LARGE_TABLE_BYTES { table.slots() } else { table.slots() / 2 }
}

/// What threads keep for themselves from one run to the next.
pub struct Spares<T>(Mutex<Vec<T>>);

impl<T> Default for Spares<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Spares<T> {
    /// Lends `task` a spare, or else a `new` one.
    pub fn lend<R>(&self, new: impl FnOnce() -> T, task: impl FnOnce(&mut T) -> R) -> R {
        let spares = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = spares().pop();
        let mut spare = spare.unwrap_or_else(new);
        let result = task(&mut spare);
        spares().push(spare);
        result
    }
}

/// One thread's place in a crew.
pub struct Seat<'a> {
    pub table: &'a Table,
    work: &'a Work,
    pub trail: Trail<'a>,
    ended: &'a AtomicBool,
    steps: u64,
    most_steps: u64,
    room: usize,
}

impl Seat<'_> {
    const STEPS_BETWEEN_CHECKS: u64 = 64;

    /// Counts one position searched.
    #[inline]
    pub fn step(&mut self) -> Result<(), Halt> {
        self.steps += 1;
        if self.steps.is_multiple_of(Self::STEPS_BETWEEN_CHECKS) {
            self.work.progress.count(Self::STEPS_BETWEEN_CHECKS);
            self.check()?;
        }
        if self.room == 0 { Err(Halt::Regroup) } else { Ok(()) }
    }

    /// Asks at once whether to go on, for steps that are slow.
    pub fn check(&self) -> Result<(), Halt> {
        self.work.budget.check()?;
        let regroup = self.ended.load(Relaxed) || self.steps >= self.most_steps;
        if regroup { Err(Halt::Regroup) } else { Ok(()) }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Stores what the search has proved since it had taken `steps_before` steps.
    #[inline]
    pub fn remember(&mut self, hash: u64, key: &[u64], payload: &[u64], steps_before: u64) {
        let is_new = self.table.put(hash, key, payload, (self.steps - steps_before + 1).ilog2());
        self.room = self.room.saturating_sub(is_new.into());
    }
}
