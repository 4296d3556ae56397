//! The body of a request, within its limits.

use std::time::Duration;

use http_body_util::BodyExt;
use hyper::StatusCode;
use hyper::body::{Body, Incoming};
use tokio::time::timeout;

use crate::engine::{BUSY, Engine};
use crate::scheduler::Permit;

type Refusal = (StatusCode, &'static str);

const MAX_BYTES: usize = 2 << 20;
const TOO_LARGE: Refusal = (StatusCode::PAYLOAD_TOO_LARGE, "the request is larger than 2 MiB");

/// How long a request may wait for room, and then take to arrive.
const RECEIVE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Upload {
    pub bytes: Vec<u8>,
    /// Its share of the memory for large requests.
    pub room: Option<Permit>,
}

impl Upload {
    pub async fn receive(mut body: Incoming, engine: &Engine) -> Result<Self, Refusal> {
        let received = within_limits(&mut body, engine).await;
        if received.is_err() {
            // A client that is cut off while it sends may never read the reason.
            tokio::spawn(timeout(RECEIVE_TIMEOUT, async move {
                while let Some(Ok(_)) = body.frame().await {}
            }));
        }
        received
    }
}

async fn within_limits(body: &mut Incoming, engine: &Engine) -> Result<Upload, Refusal> {
    let size = body.size_hint().exact().unwrap_or(MAX_BYTES as u64);
    if size > MAX_BYTES as u64 {
        return Err(TOO_LARGE);
    }
    let room = timeout(RECEIVE_TIMEOUT, engine.room_for(size as usize)).await;
    let room = room.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, BUSY))?;
    let bytes = timeout(RECEIVE_TIMEOUT, collect(body)).await;
    let bytes =
        bytes.map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the request came too slowly"))??;
    Ok(Upload { bytes, room })
}

async fn collect(body: &mut Incoming) -> Result<Vec<u8>, Refusal> {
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
