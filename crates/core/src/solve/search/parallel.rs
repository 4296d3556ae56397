//! Runs one search on several threads that share a table, and grows the table as it fills.
//!
//! Every thread searches the whole question, and the first to finish answers it. Their
//! [`SearchPath`]s share out the work. To add threads or memory the search is simply started again:
//! the table keeps what it proved.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use hackenbush_values::Limit;

use super::TranspositionTable;
use super::earlier_paths::EarlierPaths;
use super::search_path::{SearchPath, marks};
use super::threads::on_threads;
use crate::solve::Work;
use crate::solve::checkpoint::Page;

const FIRST_TABLE_BYTES: usize = 1 << 13;
const GROWTH: usize = 4;
const LARGE_TABLE_BYTES: usize = 16 << 20;
/// Threads are not worth starting for a search of fewer steps.
const SOLO_STEPS: u64 = 256;

/// Why a search must unwind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Limit(Limit),
    /// The search restarts with more threads or a larger table, or another thread has the answer.
    Restart,
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// A table, and the threads that fill it.
pub struct ParallelSearch {
    table: TranspositionTable,
    /// How many more entries the table takes before it should grow.
    room: usize,
    /// The sixteenths of the free memory that the table may grow into.
    share: usize,
    /// Where its dearer entries are kept.
    page: Option<Page>,
    /// `None` until the page has been read.
    earlier: Option<EarlierPaths>,
}

impl ParallelSearch {
    pub fn new(key_words: usize, payload_words: usize, work: &Work) -> Result<Self, Limit> {
        let table = TranspositionTable::new(key_words, payload_words, FIRST_TABLE_BYTES, work)?;
        Ok(Self { room: capacity(&table), table, share: 15, page: None, earlier: None })
    }

    /// Leaves half of the free memory to work that goes on while the table lives.
    pub fn with_half_the_memory(self) -> Self {
        Self { share: 8, ..self }
    }

    /// Has it start from the entries of `page`, and add to them.
    pub fn kept_in(self, page: Option<Page>) -> Self {
        Self { page, ..self }
    }

    /// The result of `search`, which may be run many times, and on several threads at once.
    pub fn run<T: Send>(
        &mut self,
        work: &Work,
        search: impl Fn(&mut Worker<'_>) -> Result<T, Halt> + Sync,
    ) -> Result<T, Limit> {
        if let Some(page) = self.page.as_ref().filter(|_| self.earlier.is_none()).cloned() {
            self.read(&page, work, TranspositionTable::put_entry)?;
            self.earlier = Some(EarlierPaths::read(page.paths()));
        }
        let mut solo_steps = if work.threads > 1 { SOLO_STEPS } else { u64::MAX };
        loop {
            let threads = if solo_steps > 0 { 1 } else { work.threads };
            let marks = marks(threads);
            let ended = AtomicBool::new(false);
            let room = self.room.div_ceil(threads);
            let max_steps = if threads > 1 { u64::MAX } else { solo_steps };
            let run_worker = || {
                let (table, page, ended) = (&self.table, self.page.as_ref(), &ended);
                let path = SearchPath::new(&marks, self.earlier.as_ref(), work.share);
                let mut worker =
                    Worker { table, page, work, path, ended, steps: 0, max_steps, room };
                let result = search(&mut worker);
                ended.store(true, Relaxed);
                work.progress.count(worker.steps % Worker::STEPS_BETWEEN_CHECKS);
                (result, worker.steps, worker.room)
            };
            let (mut crowded, mut results) = (false, Vec::new());
            for (result, steps, room_left) in on_threads(threads, run_worker) {
                crowded |= room_left == 0;
                self.room = self.room.saturating_sub(room - room_left);
                solo_steps = solo_steps.saturating_sub(steps);
                results.push(result);
            }
            let rank =
                |result: &Result<T, Halt>| result.as_ref().err().map(|h| *h == Halt::Restart);
            match results.into_iter().min_by_key(rank).expect("this thread took part") {
                Ok(answer) => return Ok(answer),
                Err(Halt::Limit(limit)) => return Err(limit),
                Err(Halt::Restart) if crowded => self.grow(work)?,
                Err(Halt::Restart) => {}
            }
        }
    }

    /// Makes room for the entries of `page`, and has `enter` put each into the table. It says
    /// whether the key was new.
    pub fn read(
        &mut self,
        page: &Page,
        work: &Work,
        enter: impl Fn(&TranspositionTable, &[u64], u32) -> bool,
    ) -> Result<(), Limit> {
        let mut count = 0;
        page.for_each(|_, _| count += 1);
        while self.room < count {
            self.grow(work)?;
        }
        page.for_each(|entry, effort| {
            self.room = self.room.saturating_sub(enter(&self.table, entry, effort).into());
        });
        Ok(())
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
fn capacity(table: &TranspositionTable) -> usize {
    if table.bytes() > LARGE_TABLE_BYTES { table.slots() } else { table.slots() / 2 }
}

/// What threads keep for themselves from one run to the next.
pub struct Pool<T>(Mutex<Vec<T>>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Pool<T> {
    /// Lends `task` an item of the pool, or else a `new` one.
    pub fn lend<R>(&self, new: impl FnOnce() -> T, task: impl FnOnce(&mut T) -> R) -> R {
        let pool = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let item = pool().pop();
        let mut item = item.unwrap_or_else(new);
        let result = task(&mut item);
        pool().push(item);
        result
    }
}

/// One thread of a [`ParallelSearch`].
pub struct Worker<'a> {
    pub table: &'a TranspositionTable,
    page: Option<&'a Page>,
    work: &'a Work,
    pub path: SearchPath<'a>,
    ended: &'a AtomicBool,
    steps: u64,
    max_steps: u64,
    room: usize,
}

impl Worker<'_> {
    const STEPS_BETWEEN_CHECKS: u64 = 64;

    /// Counts one position searched.
    #[inline]
    pub fn step(&mut self) -> Result<(), Halt> {
        self.steps += 1;
        if self.steps.is_multiple_of(Self::STEPS_BETWEEN_CHECKS) {
            self.work.progress.count(Self::STEPS_BETWEEN_CHECKS);
            self.path.save(Self::STEPS_BETWEEN_CHECKS);
            self.check()?;
        }
        if self.room == 0 { Err(Halt::Restart) } else { Ok(()) }
    }

    /// Asks at once whether to go on, for steps that are slow.
    pub fn check(&self) -> Result<(), Halt> {
        self.work.budget.check()?;
        let restart = self.ended.load(Relaxed) || self.steps >= self.max_steps;
        if restart { Err(Halt::Restart) } else { Ok(()) }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Log2 of the nodes searched since the count was `steps_before`.
    #[inline]
    pub fn effort(&self, steps_before: u64) -> u32 {
        (self.steps - steps_before + 1).ilog2()
    }

    /// Stores an entry whose search began when the count was `steps_before`.
    #[inline]
    pub fn store(&mut self, hash: u64, key: &[u64], payload: &[u64], steps_before: u64) {
        let effort = self.effort(steps_before);
        let is_new = self.table.put(hash, key, payload, effort);
        self.room = self.room.saturating_sub(is_new.into());
        if let Some(page) = self.page {
            page.keep(&[key, payload], effort);
        }
    }
}
