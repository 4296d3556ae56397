//! The solver, with a limit on its work that needs no clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use hackenbush_core::{Cut, Position, Progress, Solver};
use hackenbush_values::{Budget, Limit, Player};

/// The work that a check of the budget stands for, in a search that does not count positions.
/// Those that do count check that much more often.
const LONG_STRIDE: usize = 32;

/// The checks that even the easiest question may make.
const OPENING_CHECKS: usize = 3;

/// A solver that knows when its budget has gone. It sees positions only through [`Solver`], which
/// obeys their rules.
pub struct Analyser {
    budget: Budget,
    solver: Solver,
    counter: Arc<WorkCounter>,
}

/// Counts work by checks of the budget. Unlike time, that is the same on every machine.
/// A unit is some tens of microseconds.
#[derive(Default)]
struct WorkCounter {
    progress: Progress,
    positions_seen: AtomicU64,
    checks_in_question: AtomicUsize,
    work: AtomicUsize,
}

impl WorkCounter {
    /// Counts a check, and gives the work before it.
    fn tick(&self) -> usize {
        let positions = self.progress.positions();
        let is_short = self.positions_seen.swap(positions, Relaxed) != positions
            || self.checks_in_question.fetch_add(1, Relaxed) < OPENING_CHECKS;
        self.work.fetch_add(if is_short { 1 } else { LONG_STRIDE }, Relaxed)
    }
}

impl Analyser {
    pub fn new(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            solver: Solver::new(budget.clone()),
            counter: Arc::default(),
        }
    }

    /// An analyser that also stops after so much `work`.
    pub fn with_work_limit(budget: &Budget, work: usize) -> Self {
        let counter = Arc::new(WorkCounter::default());
        let watched = Arc::clone(&counter);
        let watch = move || (watched.tick() >= work).then_some(Limit::Interrupted);
        let budget = budget.clone().watched_by(watch);
        Self {
            solver: Solver::new(budget.clone()).progress(counter.progress.clone()),
            budget,
            counter,
        }
    }

    /// The solver, for one question.
    pub fn solver(&self) -> &Solver {
        self.counter.checks_in_question.store(0, Relaxed);
        &self.solver
    }

    pub fn is_spent(&self) -> bool {
        self.counter.checks_in_question.store(0, Relaxed);
        self.budget.check().is_err()
    }

    /// Whether `player` wins by moving first, if that can be proved.
    pub fn wins(&self, position: &Position, player: Player) -> Option<bool> {
        let outcome = (!self.is_spent()).then(|| self.solver().outcome(position))?;
        Some(outcome.ok()?.winner(player) == player)
    }

    /// Whether `cut` wins for `player`, if that can be proved.
    pub fn cut_wins(&self, position: &Position, player: Player, cut: &Cut) -> Option<bool> {
        self.wins(&position.play(cut).ok()?, !player).map(|reply_wins| !reply_wins)
    }
}
