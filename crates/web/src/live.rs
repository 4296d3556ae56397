//! Receives a request about a room or a class, and replies with one line of JSON.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use hackenbush_api::Failure;
use hackenbush_rooms::{Request, Service};
use hyper::StatusCode;
use hyper::body::Incoming;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use crate::engine::Engine;
use crate::reply::{self, Reply};
use crate::upload::Upload;

const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub async fn answer(
    body: Incoming,
    client: IpAddr,
    engine: &Engine,
    service: &Arc<Service>,
) -> Reply {
    let upload = match Upload::receive(body, engine).await {
        Ok(upload) => upload,
        Err((status, reason)) => return reply::refusal(status, reason),
    };
    let parsed = spawn_blocking(move || (Request::parse(&upload.bytes), upload.room)).await;
    let Ok((request, _room)) = parsed else {
        return reply::refusal(StatusCode::BAD_REQUEST, "the request cannot be read");
    };
    let refused = |status, failure: Failure| reply::line(status, failure.into_line());
    match request {
        Ok(request) => match Arc::clone(service).respond(request, client, engine).await {
            Ok(result) => reply::line(StatusCode::OK, format!(r#"{{"result":{result}}}"#)),
            Err(failure) => refused(StatusCode::OK, failure),
        },
        Err(failure) => refused(StatusCode::BAD_REQUEST, failure),
    }
}

pub async fn keep_sweeping(service: Arc<Service>) {
    loop {
        let service = Arc::clone(&service);
        // Whoever next needs the database is told what is wrong with it.
        let _ = spawn_blocking(move || service.sweep()).await;
        sleep(SWEEP_EVERY).await;
    }
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
