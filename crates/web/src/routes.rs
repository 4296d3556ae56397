//! Which reply a request gets.

use std::net::IpAddr;
use std::sync::Arc;

use hackenbush_rooms::Service;
use hyper::body::Incoming;
use hyper::header::{ALLOW, HeaderValue};
use hyper::{Method, Request, StatusCode};

use crate::engine::Engine;
use crate::proxy::{self, PublicUrl};
use crate::reply::{self, Reply};
use crate::{answers, files, guard, live};

/// What every connection shares.
pub struct Site {
    pub engine: Arc<Engine>,
    pub service: Arc<Service>,
    pub public: Option<PublicUrl>,
}

pub async fn reply_to(request: Request<Incoming>, peer: IpAddr, site: &Site) -> Reply {
    let reply = match guard::check(&request, site.public.as_ref()) {
        Ok(()) => route(request, peer, site).await,
        Err((status, reason)) => reply::refusal(status, reason),
    };
    guard::add_security_headers(reply)
}

async fn route(request: Request<Incoming>, peer: IpAddr, site: &Site) -> Reply {
    match (request.method(), request.uri().path()) {
        (&Method::POST, "/api") => answers::answer(request.into_body(), &site.engine).await,
        (&Method::POST, "/live") => {
            let client = proxy::client_of(request.headers(), peer, site.public.as_ref());
            live::answer(request.into_body(), client, &site.engine, &site.service).await
        }
        (_, "/api" | "/live") => allow_only("POST"),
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
