//! Receives a request for the engine, and replies with JSON lines: any progress, then the result.

use std::sync::Arc;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::engine::{BUSY, Engine};
use crate::reply::{self, Reply};

const MAX_BYTES: usize = 2 << 20;
const TOO_LARGE: (StatusCode, &str) =
    (StatusCode::PAYLOAD_TOO_LARGE, "the request is larger than 2 MiB");

/// How long a request may wait for room, and then take to arrive.
const RECEIVE_TIMEOUT: Duration = Duration::from_secs(10);

/// Progress that a slow client has no room for is dropped.
const WAITING_LINES: usize = 4;

pub async fn answer(mut body: Incoming, engine: &Arc<Engine>) -> Reply {
    start(&mut body, engine).await.unwrap_or_else(|(status, reason)| {
        // A client that is cut off while it sends may never read the reason.
        tokio::spawn(timeout(RECEIVE_TIMEOUT, async move {
            while let Some(Ok(_)) = body.frame().await {}
        }));
        reply::refusal(status, reason)
    })
}

async fn start(
    body: &mut Incoming,
    engine: &Arc<Engine>,
) -> Result<Reply, (StatusCode, &'static str)> {
    let size = body.size_hint().exact().unwrap_or(MAX_BYTES as u64);
    if size > MAX_BYTES as u64 {
        return Err(TOO_LARGE);
    }
    let room = timeout(RECEIVE_TIMEOUT, engine.room_for(size as usize)).await;
    let room = room.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, BUSY))?;
    let request = timeout(RECEIVE_TIMEOUT, receive(body)).await;
    let request =
        request.map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the request came too slowly"))??;

    let (engine, (client, lines)) = (Arc::clone(engine), mpsc::channel(WAITING_LINES));
    let (status, mut parsed) = mpsc::channel(1);
    tokio::spawn(async move {
        engine.answer(request.into(), status, client).await;
        drop(room);
    });
    Ok(reply::lines(parsed.recv().await.unwrap_or(StatusCode::SERVICE_UNAVAILABLE), lines))
}

async fn receive(body: &mut Incoming) -> Result<Vec<u8>, (StatusCode, &'static str)> {
    let mut request = Vec::new();
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| (StatusCode::BAD_REQUEST, "the request broke off"))?;
        let piece = frame.into_data().unwrap_or_default();
        if request.len() + piece.len() > MAX_BYTES {
            return Err(TOO_LARGE);
        }
        request.extend_from_slice(&piece);
    }
    Ok(request)
}
