//! The forms that a reply takes.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};

use http_body_util::{Either, Full};
use hyper::body::{Body, Bytes, Frame};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Response, StatusCode};
use tokio::sync::mpsc::Receiver;

const JSON_LINES: &str = "application/jsonl";

pub type Reply = Response<Either<Full<Bytes>, Lines>>;

pub fn whole(media_type: &'static str, content: impl Into<Bytes>) -> Reply {
    typed(media_type, Either::Left(Full::new(content.into())))
}

/// Sends each line as it comes. When the client leaves, the channel closes.
pub fn lines(status: StatusCode, lines: Receiver<String>) -> Reply {
    let mut reply = typed(JSON_LINES, Either::Right(Lines(lines)));
    *reply.status_mut() = status;
    reply
}

/// The reason has the form of the engine's own errors, so that a client reads both alike.
pub fn refusal(status: StatusCode, reason: &str) -> Reply {
    line(status, hackenbush_api::refuse(reason))
}

pub fn line(status: StatusCode, json: String) -> Reply {
    let mut reply = whole(JSON_LINES, json + "\n");
    *reply.status_mut() = status;
    reply
}

fn typed<T>(media_type: &'static str, body: T) -> Response<T> {
    let mut reply = Response::new(body);
    reply.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    reply
}

pub struct Lines(Receiver<String>);

impl Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.0.poll_recv(context).map(|line| Some(Ok(Frame::data((line? + "\n").into()))))
    }
}
