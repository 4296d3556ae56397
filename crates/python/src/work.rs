//! Work without the interpreter's lock, within limits, that Ctrl-C can stop.

use std::num::NonZeroUsize;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use hackenbush::{Budget, Limit, Solver, TimeLimit, Unsolved};
use pyo3::prelude::*;

use crate::errors::stopped;

/// How often signals are looked for. Each look takes the lock from other Python threads.
const SIGNAL_PERIOD: Duration = Duration::from_millis(50);

/// The package's `Budget`, which it has checked.
#[derive(Clone, Copy, FromPyObject)]
pub struct Limits {
    seconds: Option<f64>,
    memory: usize,
    threads: NonZeroUsize,
}

/// What a piece of work may spend.
pub struct Work {
    limits: Limits,
    signals: Arc<Signals>,
}

impl Limits {
    /// Does `task` with the lock released. If a signal's handler raises, so does this.
    pub fn run<T: Send>(self, py: Python, task: impl FnOnce(&Work) -> T + Send) -> PyResult<T> {
        let work = Work { limits: self, signals: Arc::new(Signals::new()) };
        let done = py.detach(|| match self.threads.get() {
            1 => Ok(task(&work)),
            _ => work.supervise(task),
        });
        work.signals.raised.get().map_or(done, |raised| Err(raised.clone_ref(py)))
    }

    /// Like [`Self::run`], for a task that has nothing to show if a limit runs out.
    pub fn finish<T: Send, E: Into<Unsolved> + Send>(
        self,
        py: Python,
        task: impl FnOnce(&Budget) -> Result<T, E> + Send,
    ) -> PyResult<T> {
        self.run(py, |work| task(&work.budget()))?.map_err(stopped)
    }
}

impl Work {
    pub fn threads(&self) -> NonZeroUsize {
        self.limits.threads
    }

    /// All the memory, and all the time from now.
    pub fn budget(&self) -> Budget {
        self.budget_of(self.limits.memory)
    }

    pub fn solver(&self) -> Solver {
        Solver::new(self.budget()).threads(self.threads())
    }

    /// One thread with its share of the memory, and all the time from now.
    pub fn solver_for_one_thread(&self) -> Solver {
        Solver::new(self.budget_of(self.limits.memory / self.threads()))
    }

    pub fn is_interrupted(&self) -> bool {
        self.signals.poll().is_some()
    }

    fn budget_of(&self, bytes: usize) -> Budget {
        let signals = Arc::clone(&self.signals);
        let time = self.limits.seconds.and_then(|time| Duration::try_from_secs_f64(time).ok());
        let budget = Budget::new(bytes).watched_by(move || signals.poll());
        budget.with_time_limit(time.unwrap_or(Duration::MAX))
    }

    /// A thread that waits for its helpers hears no signals, so the caller's only listens.
    fn supervise<T: Send>(&self, task: impl FnOnce(&Self) -> T + Send) -> PyResult<T> {
        thread::scope(|scope| {
            let (running, ended) = channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                task(self)
            })?;
            while ended.recv_timeout(SIGNAL_PERIOD) == Err(RecvTimeoutError::Timeout) {
                self.signals.poll();
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }
}

/// Python runs signal handlers only when asked to, and only on its main thread.
struct Signals {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Signals {
    fn new() -> Self {
        let caller = thread::current().id();
        Self { caller, last_look: Mutex::new(Instant::now()), raised: OnceLock::new() }
    }

    fn poll(&self) -> Option<Limit> {
        if self.raised.get().is_none()
            && thread::current().id() == self.caller
            && let Ok(mut last_look) = self.last_look.try_lock()
            && last_look.elapsed() >= SIGNAL_PERIOD
        {
            if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| raised);
            }
            *last_look = Instant::now();
        }
        self.raised.get().map(|_| Limit::Interrupted)
    }
}
