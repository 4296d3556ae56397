//! Which reply a request gets.

use std::sync::Arc;

use hyper::body::Incoming;
use hyper::header::{ALLOW, HeaderValue};
use hyper::{Method, Request, StatusCode};

use crate::engine::Engine;
use crate::reply::{self, Reply};
use crate::{answers, files, guard};

pub async fn reply_to(request: Request<Incoming>, engine: &Arc<Engine>) -> Reply {
    let reply = match guard::check(&request) {
        Ok(()) => route(request, engine).await,
        Err((status, reason)) => reply::refusal(status, reason),
    };
    guard::add_security_headers(reply)
}

async fn route(request: Request<Incoming>, engine: &Arc<Engine>) -> Reply {
    match (request.method(), request.uri().path()) {
        (&Method::POST, "/api") => answers::answer(request.into_body(), engine).await,
        (_, "/api") => allow_only("POST"),
        (&Method::GET | &Method::HEAD, path) => files::file(path),
        _ => allow_only("GET, HEAD"),
    }
}

fn allow_only(methods: &'static str) -> Reply {
    let reason = format!("this address takes only {methods}");
    let mut reply = reply::refusal(StatusCode::METHOD_NOT_ALLOWED, &reason);
    reply.headers_mut().insert(ALLOW, HeaderValue::from_static(methods));
    reply
}
