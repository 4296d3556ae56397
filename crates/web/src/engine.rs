//! Runs requests in their turn, within their allowance, for as long as their clients listen.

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

use crate::turns::{Share, Turn, Turns};

pub const BUSY: &str = "the server is busy with other pictures";

/// What each request may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// How long it may take, with any wait for its turn.
    pub time: Duration,
    /// How many bytes its search may hold.
    pub memory: usize,
    /// How many threads its search may use.
    pub threads: NonZeroUsize,
}

pub struct Engine {
    allowance: Allowance,
    turns: Turns,
}

impl Engine {
    pub fn new(allowance: Allowance) -> Self {
        Self { allowance, turns: Turns::new() }
    }

    /// Waits until a request of this size may be held in memory.
    pub async fn room_for(&self, bytes: usize) -> Option<Share> {
        self.turns.room_for(bytes).await
    }

    /// Sends `status` as soon as the request has been parsed, and `client` every line of the answer.
    pub async fn answer(&self, request: Bytes, status: Sender<StatusCode>, client: Sender<String>) {
        let job =
            Job { request, status, client, allowance: self.allowance, started: Instant::now() };
        let mut last = job.run_in(self.turns.trial(job.request.len())).await;
        if last.is_none() {
            last = job.run_in(self.turns.search()).await;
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
    allowance: Allowance,
    started: Instant,
}

impl Job {
    /// The last line, unless the turn never came or the job was sent back.
    async fn run_in(&self, turn: impl Future<Output = Turn>) -> Option<String> {
        let time_left = self.allowance.time.saturating_sub(self.started.elapsed());
        let turn = timeout(time_left, self.while_wanted(turn)).await.ok()??;
        let job = self.clone();
        let ended = spawn_blocking(move || job.run(turn)).await;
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

    fn run(self, turn: Turn) -> Option<String> {
        let Self { request, status, client, allowance, started } = self;
        let request = Request::parse(&request);
        // Only the first status is read, so that of a second run is dropped.
        let _ =
            status.try_send(if request.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST });
        let request = match request {
            Ok(request) => request,
            Err(line) => return Some(line),
        };
        let turn = Arc::new(Mutex::new(turn));
        let (watched, listener) = (Arc::clone(&turn), client.clone());
        let budget = Budget::new(allowance.memory)
            .watched_by(move || (started.elapsed() >= allowance.time).then_some(Limit::Time))
            .watched_by(move || {
                let mut turn = watched.lock().unwrap_or_else(PoisonError::into_inner);
                turn.advance();
                (turn.is_sent_back() || client.is_closed()).then_some(Limit::Interrupted)
            });
        let host = Host::new(budget, move || started.elapsed())
            .threads(allowance.threads)
            .on_progress(move |line| drop(listener.try_send(line)));
        let last = request.respond(&host);
        (!turn.lock().unwrap_or_else(PoisonError::into_inner).is_sent_back()).then_some(last)
    }
}
