//! Runs requests in their turn, within their limits, for as long as their clients listen.

use std::future::poll_fn;
use std::num::NonZeroUsize;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::time::{Duration, Instant};

use hackenbush_api::{Host, Request, refuse};
use hackenbush_values::{Budget, Limit};
use hyper::StatusCode;
use hyper::body::Bytes;
use tokio::sync::mpsc::Sender;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::scheduler::{Permit, Scheduler, Slot};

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
        let job = Job { request, status, client, limits: self.limits, started: Instant::now() };
        let mut last = job.run_in(self.scheduler.trial(job.request.len())).await;
        if last.is_none() {
            last = job.run_in(self.scheduler.search()).await;
        }
        // This fails only if the client has left.
        let _ = job.client.send(last.unwrap_or_else(|| refuse(BUSY))).await;
    }
}

#[derive(Clone)]
struct Job {
    request: Bytes,
    status: Sender<StatusCode>,
    client: Sender<String>,
    limits: RequestLimits,
    started: Instant,
}

impl Job {
    /// The last line, unless no slot ever came or the job was requeued.
    async fn run_in(&self, slot: impl Future<Output = Slot>) -> Option<String> {
        let time_left = self.limits.time.saturating_sub(self.started.elapsed());
        let slot = timeout(time_left, self.while_wanted(slot)).await.ok()??;
        let job = self.clone();
        let ended = spawn_blocking(move || job.run(slot)).await;
        ended.unwrap_or_else(|_| Some(refuse("the engine failed on this request")))
    }

    async fn while_wanted<T>(&self, wait: impl Future<Output = T>) -> Option<T> {
        let (mut wait, mut left) = (pin!(wait), pin!(self.client.closed()));
        poll_fn(|context| match left.as_mut().poll(context) {
            Poll::Ready(()) => Poll::Ready(None),
            Poll::Pending => wait.as_mut().poll(context).map(Some),
        })
        .await
    }

    fn run(self, slot: Slot) -> Option<String> {
        let Self { request, status, client, limits, started } = self;
        let request = Request::parse(&request);
        // Only the first status is read, so that of a second run is dropped.
        let _ =
            status.try_send(if request.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST });
        let request = match request {
            Ok(request) => request,
            Err(line) => return Some(line),
        };
        let slot = Arc::new(Mutex::new(slot));
        let (watched, listener) = (Arc::clone(&slot), client.clone());
        let budget = Budget::new(limits.memory)
            .watched_by(move || (started.elapsed() >= limits.time).then_some(Limit::Time))
            .watched_by(move || {
                let mut slot = watched.lock().unwrap_or_else(PoisonError::into_inner);
                slot.advance();
                (slot.is_requeued() || client.is_closed()).then_some(Limit::Interrupted)
            });
        let host = Host::new(budget, move || started.elapsed())
            .threads(limits.threads)
            .on_progress(move |line| drop(listener.try_send(line)));
        let last = request.respond(&host);
        (!slot.lock().unwrap_or_else(PoisonError::into_inner).is_requeued()).then_some(last)
    }
}
