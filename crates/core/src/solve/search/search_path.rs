//! How threads that search one question share out the work, in the manner of ABDADA.
//!
//! Each marks the positions that it is inside. Where the best move will probably win, threads
//! follow each other into it. Where all moves will probably have to be tried, the position is
//! *split*, and they take different ones. Marks change the order of moves, never an answer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MARKS: usize = 1 << 12;
/// A mark is a hash with these two bits set aside.
const TAKEN: u64 = 1;
const SPLIT: u64 = 2;
const FAILURES_BEFORE_A_SPLIT: usize = 3;
const STEPS_BETWEEN_LOOKS: u64 = 16;

/// The marks of all threads. One thread alone needs none.
pub fn marks(threads: usize) -> Vec<AtomicU64> {
    (0..if threads > 1 { MARKS } else { 0 }).map(|_| AtomicU64::new(0)).collect()
}

/// The positions that one thread is inside.
pub struct SearchPath<'a> {
    marks: &'a [AtomicU64],
    /// Outermost first.
    path: Vec<Visit>,
}

struct Visit {
    /// `None` if the position's mark was in other use.
    hash: Option<u64>,
    is_split: bool,
}

impl<'a> SearchPath<'a> {
    pub fn new(marks: &'a [AtomicU64]) -> Self {
        Self { marks, path: Vec::new() }
    }

    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// A mark is never overwritten, or the many small searches would push out the few large ones.
    #[inline]
    pub fn enter(&mut self, hash: u64) {
        if let Some(mark) = self.slot(hash)
            && mark.load(Relaxed) == 0
        {
            mark.store(hash & !SPLIT | TAKEN, Relaxed);
        }
        // If the move that leads here wins, every reply has to be tried.
        let is_split = self.path.last().is_some_and(|parent| !parent.is_split);
        self.path.push(Visit { hash: self.mark(hash).map(|_| hash), is_split });
    }

    /// Leaves the innermost position.
    #[inline]
    pub fn leave(&mut self) {
        if let Some(mark) = self.path.pop().and_then(|visit| self.mark(visit.hash?)) {
            mark.store(0, Relaxed);
        }
    }

    /// The depth of the outermost position that another thread has left, most likely solved.
    #[inline]
    pub fn overtaken(&self, steps: u64) -> Option<usize> {
        let is_due = !self.marks.is_empty() && steps.is_multiple_of(STEPS_BETWEEN_LOOKS);
        let is_gone = |visit: &Visit| visit.hash.is_some_and(|hash| self.mark(hash).is_none());
        is_due.then(|| self.path.iter().position(is_gone))?
    }

    /// Leaves the overtaken position at `depth`. Its mark stays: any that it has by now is another
    /// thread's, and two threads that cleared each other's could do so for ever.
    pub fn retreat(&mut self, depth: usize) {
        while self.path.len() > depth + 1 {
            self.leave();
        }
        self.path.pop();
    }

    /// Which move of the innermost position to try, given their hashes from the best down.
    #[inline]
    pub fn choose(&mut self, failures: usize, mut hashes: impl Iterator<Item = u64>) -> usize {
        if self.marks.is_empty() {
            return 0;
        }
        let is_split = self.split_if(failures >= FAILURES_BEFORE_A_SPLIT);
        hashes.position(|hash| self.mark(hash).is_some() != is_split).unwrap_or(0)
    }

    /// The first of these positions that no thread is inside, or else the first of all.
    pub fn choose_free(&self, mut hashes: impl Iterator<Item = u64>) -> usize {
        hashes.position(|hash| self.mark(hash).is_none()).unwrap_or(0)
    }

    /// Whether this thread or another has split the innermost position, which it does if `is_due`.
    #[inline]
    fn split_if(&mut self, is_due: bool) -> bool {
        let mark = self.path.last().and_then(|visit| self.mark(visit.hash?));
        let Some(visit) = self.path.last_mut() else { return is_due };
        visit.is_split |= is_due;
        if let Some(mark) = mark {
            let found = mark.load(Relaxed);
            if visit.is_split && found & (TAKEN | SPLIT) == TAKEN {
                let _ = mark.compare_exchange(found, found | SPLIT, Relaxed, Relaxed);
            }
            visit.is_split |= found & SPLIT != 0;
        }
        visit.is_split
    }

    #[inline]
    fn slot(&self, hash: u64) -> Option<&'a AtomicU64> {
        self.marks.get((hash >> 20) as usize % MARKS)
    }

    /// The mark that says that a thread is inside this position, if there is one.
    #[inline]
    fn mark(&self, hash: u64) -> Option<&'a AtomicU64> {
        self.slot(hash).filter(|mark| mark.load(Relaxed) | SPLIT == hash | TAKEN | SPLIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOT: u64 = 1 << 20;
    const MOVES: [u64; 3] = [2 << 20, 3 << 20, 4 << 20];

    #[test]
    fn a_thread_follows_until_the_position_is_split_and_retreats_when_it_is_solved() {
        let marks = marks(2);
        let (mut leader, mut helper) = (SearchPath::new(&marks), SearchPath::new(&marks));
        leader.enter(ROOT);
        helper.enter(ROOT);
        leader.enter(MOVES[1]);
        assert_eq!(helper.choose(0, MOVES.into_iter()), 1);

        leader.leave();
        assert_eq!(leader.choose(FAILURES_BEFORE_A_SPLIT, MOVES.into_iter()), 0);
        leader.enter(MOVES[0]);
        assert_eq!(helper.choose(0, MOVES.into_iter()), 1);

        helper.enter(MOVES[1]);
        leader.leave();
        assert_eq!(helper.overtaken(0), None);
        leader.leave();
        assert_eq!(helper.overtaken(0), Some(0));
        helper.retreat(0);
        assert!(helper.depth() == 0 && marks.iter().all(|mark| mark.load(Relaxed) == 0));
    }

    #[test]
    fn threads_take_different_replies_to_a_move_that_they_followed() {
        let marks = marks(2);
        let (mut leader, mut helper) = (SearchPath::new(&marks), SearchPath::new(&marks));
        [ROOT, MOVES[0], MOVES[1]].into_iter().for_each(|hash| leader.enter(hash));
        [ROOT, MOVES[0]].into_iter().for_each(|hash| helper.enter(hash));
        assert_eq!(helper.choose(0, MOVES[1..].iter().copied()), 1);
    }
}
