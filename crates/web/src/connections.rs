//! Takes connections, and sees that they are few and that none lasts for ever.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::routes::{self, Site};
use crate::scheduler::Pool;

/// A page in a room or a class keeps one open to hear of changes, and sends on another.
pub const MAX_CONNECTIONS: u32 = 5000;
const MAX_HEAD_BYTES: usize = 64 << 10;

/// How long a connection may be idle, or take over the head of a request.
const HEAD_TIME: Duration = Duration::from_secs(10);

/// After this, a connection takes no further request.
const OPEN_TIME: Duration = Duration::from_secs(60);

/// The time for sending a request and reading its answer.
const TRAVEL_TIME: Duration = Duration::from_secs(30);

const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub async fn serve(
    listener: std::net::TcpListener,
    site: Site,
    request_time: Duration,
) -> io::Result<()> {
    let listener = TcpListener::from_std(listener)?;
    let (site, places) = (Arc::new(site), Pool::new(MAX_CONNECTIONS));
    let last_request = request_time.saturating_add(TRAVEL_TIME);
    loop {
        let place = places.take(1).await;
        // The client gave up, or files have run out. Both pass.
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        let site = Arc::clone(&site);
        tokio::spawn(async move {
            serve_connection(stream, peer.ip(), &site, last_request).await;
            drop(place);
        });
    }
}

/// A connection that fails concerns only its client, so failures are dropped.
async fn serve_connection(stream: TcpStream, peer: IpAddr, site: &Site, last_request: Duration) {
    // Otherwise a line may wait 40 ms for the head before it to be acknowledged.
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| async {
        Ok::<_, Infallible>(routes::reply_to(request, peer, site).await)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection);
    if timeout(OPEN_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(last_request, connection).await;
    }
}
