//! The limits on time, memory and threads, and how they are enforced.
//!
//! The solver keeps to its [`Budget`] and hands back what it proved. Reading and printing have no
//! budget, so the allocator counts all memory, and a watchdog ends the process in good order.

mod allocator;
mod each;
pub mod machine;
pub mod units;
pub mod watchdog;

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;

pub use self::allocator::CountingAllocator;
pub use self::each::{EachLimits, TimedSolver};
use self::units::{Bytes, Seconds};
use crate::cli::output::meter;
use crate::cli::signals;
use crate::{Budget, Limit, Progress, Solver, TimeLimit, Unsolved};

/// The default memory limit on a large machine.
const MAX_DEFAULT_MEMORY: u64 = 4 << 30;

/// How long after the time limit the watchdog ends the process.
const GRACE: Duration = Duration::from_millis(350);

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// Stop after this long and print what is proved; `none` never stops
    #[arg(long, value_name = "SECONDS", default_value = "60", allow_negative_numbers = true)]
    time_limit: Seconds,

    /// Use at most this much memory, as in 500M or 4G [default: half of what there is, up to 4G]
    #[arg(long, value_name = "SIZE")]
    memory_limit: Option<Bytes>,

    /// Use this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = units::threads)]
    threads: Option<NonZeroUsize>,
}

impl LimitArgs {
    /// All the cores, and no limit on time.
    pub fn untimed(memory_limit: Option<Bytes>) -> Self {
        Self { time_limit: Seconds(None), memory_limit, threads: None }
    }

    /// Starts the clock, and holds the whole process to the limits from now on.
    pub fn enforce(&self) -> Limits {
        self.enforce_with(self.time_limit.0.map(|limit| limit.saturating_add(GRACE)))
    }

    /// The same with no deadline, for a process that waits for one question after another.
    pub fn enforce_memory(&self) -> Limits {
        self.enforce_with(None)
    }

    fn enforce_with(&self, timeout: Option<Duration>) -> Limits {
        let limits = self.resolved();
        watchdog::configure(watchdog::Settings {
            deadline: timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            out_of_time: limits.ran_out(Limit::Time).to_string(),
            out_of_memory: limits.ran_out(Limit::Memory).to_string(),
        });
        allocator::limit_to(limits.memory.addressable());
        limits
    }

    pub fn for_each_picture(&self) -> EachLimits {
        let limits = self.resolved();
        let memory = limits.memory.addressable() / limits.threads;
        EachLimits { time: limits.time.0, memory, threads: limits.threads }
    }

    fn resolved(&self) -> Limits {
        let default_memory = || {
            Bytes(machine::memory().map_or(MAX_DEFAULT_MEMORY, |m| MAX_DEFAULT_MEMORY.min(m / 2)))
        };
        Limits {
            time: self.time_limit,
            deadline: self.time_limit.0.and_then(|limit| Instant::now().checked_add(limit)),
            memory: self.memory_limit.unwrap_or_else(default_memory),
            threads: machine::threads(self.threads),
        }
    }
}

/// The limits in force.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    time: Seconds,
    deadline: Option<Instant>,
    memory: Bytes,
    threads: NonZeroUsize,
}

impl Limits {
    pub fn threads(&self) -> NonZeroUsize {
        self.threads
    }

    /// The limits for a new question: the clock starts again, and any Ctrl-C is forgotten.
    pub fn renewed(self) -> Self {
        signals::forget_interrupt();
        Self { deadline: self.time.0.and_then(|limit| Instant::now().checked_add(limit)), ..self }
    }

    /// The time and memory that are left.
    pub fn budget(&self) -> Budget {
        let budget = Budget::new(self.memory.addressable().saturating_sub(allocator::in_use()))
            .watched_by(|| signals::is_interrupted().then_some(Limit::Interrupted));
        match self.deadline {
            Some(deadline) => budget.with_deadline(deadline),
            None => budget,
        }
    }

    /// The time that is left or, if a search has used it up, a moment to print what it proved.
    pub fn printing_budget(&self) -> Budget {
        let budget = self.budget();
        match budget.check() {
            Ok(()) => budget,
            Err(limit) => {
                let end = Instant::now() + GRACE / 4;
                Budget::unlimited().watched_by(move || (Instant::now() >= end).then_some(limit))
            }
        }
    }

    /// A solver with the time and memory that are left.
    pub fn solver(&self) -> Solver {
        Solver::new(self.budget()).threads(self.threads)
    }

    /// Gives `work` a solver with the time and memory that are left, and shows its progress.
    pub fn run<T>(&self, work: impl FnOnce(&Solver) -> T) -> T {
        let progress = Progress::default();
        let solver = self.solver().progress(progress.clone());
        meter::during(&progress, || work(&solver))
    }

    /// The news that `limit` ran out.
    pub fn ran_out(self, limit: impl Into<Unsolved>) -> RanOut {
        RanOut { limit: limit.into(), limits: self }
    }
}

/// From now on only budgets limit memory, and the watchdog never ends the process over it.
pub fn trust_budgets() {
    allocator::limit_to(usize::MAX);
}

/// A limit that ran out. It displays with the flag that raises it.
#[derive(Clone, Copy, Debug)]
pub struct RanOut {
    limit: Unsolved,
    limits: Limits,
}

impl RanOut {
    pub fn limit(self) -> Unsolved {
        self.limit
    }

    /// Whether the question was outside what can be solved, so that no limit is to blame.
    pub fn is_refusal(&self) -> bool {
        matches!(self.limit, Unsolved::Unsupported(_))
    }
}

impl std::fmt::Display for RanOut {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Limits { time, memory, .. } = self.limits;
        match self.limit {
            Unsolved::Limit(Limit::Time) => write!(
                f,
                "the time limit of {time} ran out; raise it with --time-limit SECONDS, \
                 or lift it with --time-limit none"
            ),
            Unsolved::Limit(Limit::Memory) => {
                write!(f, "the memory limit of {memory} ran out; raise it with --memory-limit SIZE")
            }
            other => other.fmt(f),
        }
    }
}
