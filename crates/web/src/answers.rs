//! Receives a request for the engine, and replies with JSON lines: any progress, then the result.

use std::sync::Arc;

use hyper::StatusCode;
use hyper::body::Incoming;
use tokio::sync::mpsc;

use crate::engine::Engine;
use crate::reply::{self, Reply};
use crate::upload::Upload;

/// Progress that a slow client has no room for is dropped.
const WAITING_LINES: usize = 4;

pub async fn answer(body: Incoming, engine: &Arc<Engine>) -> Reply {
    let Upload { bytes, room } = match Upload::receive(body, engine).await {
        Ok(upload) => upload,
        Err((status, reason)) => return reply::refusal(status, reason),
    };
    let (engine, (client, lines)) = (Arc::clone(engine), mpsc::channel(WAITING_LINES));
    let (status, mut parsed) = mpsc::channel(1);
    tokio::spawn(async move {
        engine.answer(bytes.into(), status, client).await;
        drop(room);
    });
    reply::lines(parsed.recv().await.unwrap_or(StatusCode::SERVICE_UNAVAILABLE), lines)
}
