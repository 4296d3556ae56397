//! A server to test, and just enough HTTP to talk to it, well or badly.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use hackenbush_web::{Hosting, Reach, RequestLimits, Server};
use serde_json::{Value, json};

pub const MEMORY: usize = 64 << 20;

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Starts a server, which lasts as long as the process.
pub fn serve(time: Duration) -> SocketAddr {
    let limits = RequestLimits { time, memory: MEMORY, threads: NonZeroUsize::MIN };
    let server = Server::bind((Ipv4Addr::LOCALHOST, 0).into(), limits).unwrap();
    let address = server.address().unwrap();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let data = folder.path().to_owned();
    thread::spawn(move || {
        server.run(Hosting { data, reach: Reach::Offline, public: None }).unwrap()
    });
    address
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    body: BufReader<TcpStream>,
}

impl Reply {
    /// Sends `head`, whose lines end in `\n`, and `body`, and reads the head of the reply.
    pub fn to(server: SocketAddr, head: &str, body: &[u8]) -> Self {
        let mut stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let head = format!("{head}\nConnection: close\n\n").replace('\n', "\r\n");
        // A server may refuse before it has heard everything.
        let _ = stream.write_all(head.as_bytes()).and_then(|()| stream.write_all(body));
        let mut body = BufReader::new(stream);
        let lines = body.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let head = lines.collect::<Vec<_>>().join("\n");
        Self { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }

    pub fn text(mut self) -> String {
        let mut text = String::new();
        self.body.read_to_string(&mut text).unwrap();
        text
    }

    /// The lines of JSON. Each is a chunk of its own, so the lines between them are only sizes.
    pub fn lines(&mut self) -> impl Iterator<Item = Value> {
        let lines = self.body.by_ref().lines().map(Result::unwrap);
        lines.filter(|line| line.starts_with('{')).map(|line| line.parse().unwrap())
    }

    /// How many lines come, up to `most`, before a pause of `silence`.
    pub fn lines_until_silence(&mut self, silence: Duration, most: usize) -> usize {
        self.body.get_ref().set_read_timeout(Some(silence)).unwrap();
        let lines = self.body.by_ref().lines().map_while(Result::ok);
        let count = lines.filter(|line| line.starts_with('{')).take(most).count();
        self.body.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
        count
    }

    pub fn last_line(mut self) -> Value {
        self.lines().find(|line| line.get("progress").is_none()).unwrap()
    }
}

pub fn get(server: SocketAddr, path: &str) -> Reply {
    Reply::to(server, &format!("GET {path} HTTP/1.1\nHost: {server}"), b"")
}

pub fn post(server: SocketAddr, request: impl AsRef<[u8]>) -> Reply {
    let length = request.as_ref().len();
    let head = format!("POST /api HTTP/1.1\nHost: {server}\nContent-Length: {length}");
    Reply::to(server, &head, request.as_ref())
}

fn value_of(dots: usize, edges: impl IntoIterator<Item = (usize, usize, bool)>) -> String {
    let dots: Value = (0..dots).map(|dot| json!({"x": 0, "y": dot, "ground": dot == 0})).collect();
    let colour = |is_blue| if is_blue { "blue" } else { "red" };
    let edges: Value = edges
        .into_iter()
        .map(|(from, to, is_blue)| json!({"from": from, "to": to, "colour": colour(is_blue)}))
        .collect();
    let picture = json!({"dots": dots, "edges": edges, "rules": "normal", "first": "blue"});
    json!({"version": 1, "ask": "value", "with": {"picture": picture}}).to_string()
}

/// A request whose answer is 1/2.
pub fn easy() -> String {
    value_of(3, [(0, 1, true), (1, 2, false)])
}

pub fn assert_easy_is_answered(server: SocketAddr) {
    let line = post(server, easy()).last_line();
    assert_eq!(line["result"]["plain"], "1/2", "{line}");
}

/// A request that no search will finish: a blue-red ring in which each dot has four neighbours.
pub fn hard() -> String {
    const DOTS: usize = 60;
    let ends = (0..DOTS).flat_map(|dot| [1, 7].map(|step| (dot, (dot + step) % DOTS)));
    value_of(DOTS, ends.enumerate().map(|(n, (from, to))| (from, to, n * n % 13 < 6)))
}
