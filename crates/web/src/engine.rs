//! Runs requests in their turn, within their limits, for as long as their clients listen.

use std::future::poll_fn;
use std::num::NonZeroUsize;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::thread;
use std::time::{Duration, Instant};

use hackenbush_api::{Failure, Host, Kind, Request, refuse};
use hackenbush_rooms::Searcher;
use hackenbush_values::{Budget, Limit};
use hyper::StatusCode;
use hyper::body::Bytes;
use tokio::sync::mpsc::{self, Sender};
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::scheduler::{Permit, Scheduler, Slot};
use crate::{STACK_BYTES, priority};

pub const BUSY: &str = "the server is busy with other pictures";

/// What each request may use.
#[derive(Clone, Copy, Debug)]
pub struct RequestLimits {
    /// How long it may take, with any wait for its turn.
    pub time: Duration,
    /// How many bytes its search may hold.
    pub memory: usize,
    /// How many threads its search may use.
    pub threads: NonZeroUsize,
}

pub struct Engine {
    limits: RequestLimits,
    scheduler: Scheduler,
}

impl Engine {
    pub fn new(limits: RequestLimits) -> Self {
        Self { limits, scheduler: Scheduler::new() }
    }

    /// Waits until a request of this size may be held in memory.
    pub async fn room_for(&self, bytes: usize) -> Option<Permit> {
        self.scheduler.room_for(bytes).await
    }

    /// Sends `status` as soon as the request has been parsed, and `client` every line of the answer.
    pub async fn answer(&self, request: Bytes, status: Sender<StatusCode>, client: Sender<String>) {
        let (job, bytes) = (self.job_for(client.clone()), request.len());
        let Job { limits, started, client: listener } = job.clone();
        let work = move |budget| {
            let request = Request::parse(&request);
            // Only the first status is read, so that of a second run is dropped.
            let _ = status.try_send(if request.is_ok() {
                StatusCode::OK
            } else {
                StatusCode::BAD_REQUEST
            });
            let listener = listener.clone();
            let host = Host::new(budget, move || started.elapsed())
                .threads(limits.threads)
                .on_progress(move |line| drop(listener.try_send(line)));
            request.map_or_else(|line| line, |request| request.respond(&host))
        };
        let last = self.run(&job, bytes, work).await;
        // This fails only if the client has left.
        let _ = client.send(last.unwrap_or_else(refuse)).await;
    }

    fn job_for(&self, client: Sender<String>) -> Job {
        Job { client, limits: self.limits, started: Instant::now() }
    }

    async fn run<T: Send + 'static>(
        &self,
        job: &Job,
        bytes: usize,
        work: impl Fn(Budget) -> T + Send + Sync + 'static,
    ) -> Result<T, &'static str> {
        let work: Work<T> = Arc::new(work);
        match job.run_in(self.scheduler.trial(bytes), Arc::clone(&work)).await {
            Some(ended) => ended,
            None => job.run_in(self.scheduler.search(), work).await.unwrap_or(Err(BUSY)),
        }
    }
}

impl Searcher for Engine {
    async fn search<T: Send + 'static>(
        &self,
        work: impl Fn(&Budget) -> Result<T, Failure> + Send + Sync + 'static,
    ) -> Result<T, Failure> {
        // Dropping this future closes the channel, which stops the search.
        let (client, _listening) = mpsc::channel(1);
        let ended = self.run(&self.job_for(client), 0, move |budget| work(&budget)).await;
        ended.map_err(|reason| Failure::new(Kind::Host, reason))?
    }
}

type Work<T> = Arc<dyn Fn(Budget) -> T + Send + Sync>;

#[derive(Clone)]
struct Job {
    client: Sender<String>,
    limits: RequestLimits,
    started: Instant,
}

impl Job {
    /// How the work ended, unless no slot ever came or the job was requeued.
    async fn run_in<T: Send + 'static>(
        &self,
        slot: impl Future<Output = Slot>,
        work: Work<T>,
    ) -> Option<Result<T, &'static str>> {
        let time_left = self.limits.time.saturating_sub(self.started.elapsed());
        let slot = timeout(time_left, self.while_wanted(slot)).await.ok()??;
        let (job, (end, ended)) = (self.clone(), oneshot::channel());
        // Not one from the pool, since its priority may be lowered. If it fails, `end` is dropped.
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        let _ = thread.spawn(move || drop(end.send(job.run(slot, &work))));
        ended.await.map_err(|_| "the engine failed on this request").transpose()
    }

    async fn while_wanted<T>(&self, wait: impl Future<Output = T>) -> Option<T> {
        let (mut wait, mut left) = (pin!(wait), pin!(self.client.closed()));
        poll_fn(|context| match left.as_mut().poll(context) {
            Poll::Ready(()) => Poll::Ready(None),
            Poll::Pending => wait.as_mut().poll(context).map(Some),
        })
        .await
    }

    fn run<T>(self, slot: Slot, work: &Work<T>) -> Option<T> {
        let Self { client, limits, started } = self;
        let slot = Arc::new(Mutex::new(slot));
        let watched = Arc::clone(&slot);
        let budget = Budget::new(limits.memory)
            .watched_by(move || (started.elapsed() >= limits.time).then_some(Limit::Time))
            .watched_by(move || {
                let mut slot = watched.lock().unwrap_or_else(PoisonError::into_inner);
                slot.advance();
                if slot.is_search() {
                    priority::lower();
                }
                (slot.is_requeued() || client.is_closed()).then_some(Limit::Interrupted)
            });
        let last = work(budget);
        (!slot.lock().unwrap_or_else(PoisonError::into_inner).is_requeued()).then_some(last)
    }
}
