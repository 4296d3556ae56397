//! How threads that search one question share out the work, in the manner of ABDADA.
//!
//! Each marks the positions that it is inside. Where the best move will probably win, threads
//! follow each other into it. Where all moves will probably have to be tried, the position is
//! *split*, and they take different ones. Marks change the order of moves, never an answer.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Share;
use super::earlier_paths::EarlierPaths;

const MARKS: usize = 1 << 12;
/// A mark is a hash with these two bits set aside.
const TAKEN: u64 = 1;
const SPLIT: u64 = 2;
const FAILURES_BEFORE_A_SPLIT: usize = 3;
const STEPS_BETWEEN_LOOKS: u64 = 16;
/// Deeper positions are too small to be worth dealing among machines.
const DEALT_DEPTH: usize = 8;

/// The marks of all threads. One thread alone needs none.
pub fn marks(threads: usize) -> Vec<AtomicU64> {
    (0..if threads > 1 { MARKS } else { 0 }).map(|_| AtomicU64::new(0)).collect()
}

/// The positions that one thread is inside.
pub struct SearchPath<'a> {
    marks: &'a [AtomicU64],
    /// Outermost first.
    path: Vec<Visit>,
    /// 1 if the first of them came from [`Self::begin`], and otherwise 0.
    named: usize,
    earlier: Option<&'a EarlierPaths>,
    share: Option<Share>,
}

struct Visit {
    name: u64,
    /// `None` if the position's mark was in other use.
    hash: Option<u64>,
    is_split: bool,
    /// Whether a move has failed in it, after some search.
    has_failure: bool,
    /// The steps taken inside it, as far as [`SearchPath::save`] has seen.
    age: u64,
}

impl<'a> SearchPath<'a> {
    pub fn new(
        marks: &'a [AtomicU64],
        earlier: Option<&'a EarlierPaths>,
        share: Option<Share>,
    ) -> Self {
        Self { marks, path: Vec::new(), named: 0, earlier, share }
    }

    /// Names the first position, for a search that does not enter it.
    pub fn begin(&mut self, name: impl FnOnce() -> u64) {
        if self.earlier.is_some() {
            let (name, hash) = (name(), None);
            self.path.push(Visit { name, hash, is_split: false, has_failure: false, age: 0 });
            self.named = 1;
        }
    }

    /// Tells later runs of the positions that it has long been in. `steps` is a power of two, and
    /// so many have passed since the last call.
    pub fn save(&mut self, steps: u64) {
        let Some(earlier) = self.earlier else { return };
        for visit in &mut self.path {
            visit.age += steps;
            if visit.age > steps && visit.age.is_power_of_two() {
                earlier.keep(visit.name, visit.has_failure, visit.age);
            }
        }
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
        let is_split = self.path[self.named..].last().is_some_and(|parent| !parent.is_split);
        let (name, hash) = (hash, self.mark(hash).map(|_| hash));
        self.path.push(Visit { name, hash, is_split, has_failure: false, age: 0 });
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
    pub fn choose(
        &mut self,
        failures: usize,
        mut hashes: impl Iterator<Item = u64> + Clone,
    ) -> usize {
        if (self.earlier.is_some() || self.share.is_some())
            && let Some(place) = self.choose_among_runs(failures, hashes.clone())
        {
            return place;
        }
        if self.marks.is_empty() {
            return 0;
        }
        let is_split = self.split_if(failures >= FAILURES_BEFORE_A_SPLIT);
        hashes.position(|hash| self.mark(hash).is_some() != is_split).unwrap_or(0)
    }

    /// A move that is dealt to this solver, or that an earlier run began, and best of all both.
    fn choose_among_runs(
        &mut self,
        failures: usize,
        hashes: impl Iterator<Item = u64>,
    ) -> Option<usize> {
        let depth = self.path.len().checked_sub(1)?;
        let visit = &mut self.path[depth];
        let earlier = self.earlier.filter(|earlier| earlier.has_entered(visit.name));
        if failures > 0 && visit.age > 0 && !visit.has_failure {
            visit.has_failure = true;
            self.earlier.inspect(|earlier| earlier.keep(visit.name, true, visit.age));
        }
        // Where one move has failed, all will probably have to be tried.
        let has_failure = visit.has_failure || earlier.is_some_and(|it| it.has_failure(visit.name));
        let share = self.share.filter(|_| has_failure && depth < DEALT_DEPTH);
        if share.is_none() && earlier.is_none() {
            return None;
        }
        let claim = |name| {
            let is_own = share.is_some_and(|share| share.owns(name, depth));
            (is_own, earlier.is_some_and(|earlier| earlier.has_entered(name)))
        };
        let claims = hashes.map(claim).enumerate().filter(|&(_, claim)| claim != (false, false));
        claims.min_by_key(|&(_, claim)| Reverse(claim)).map(|(place, _)| place)
    }

    /// The first of these positions that is this solver's and that no thread is inside, or else the
    /// first of all.
    pub fn choose_free(&self, mut hashes: impl Iterator<Item = u64>) -> usize {
        let is_own = |hash| self.share.is_none_or(|share| share.owns(hash, 0));
        hashes.position(|hash| self.mark(hash).is_none() && is_own(hash)).unwrap_or(0)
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
        let (mut leader, mut helper) =
            (SearchPath::new(&marks, None, None), SearchPath::new(&marks, None, None));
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
        let (mut leader, mut helper) =
            (SearchPath::new(&marks, None, None), SearchPath::new(&marks, None, None));
        [ROOT, MOVES[0], MOVES[1]].into_iter().for_each(|hash| leader.enter(hash));
        [ROOT, MOVES[0]].into_iter().for_each(|hash| helper.enter(hash));
        assert_eq!(helper.choose(0, MOVES[1..].iter().copied()), 1);
    }
}
