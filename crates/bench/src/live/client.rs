//! Just enough HTTP to stand in for a page: one connection, which is kept for as long as it lasts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

/// No reply should take longer, even to a request that waits for news.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Client {
    address: String,
    stream: Option<BufReader<TcpStream>>,
    token: String,
    pub code: Value,
    /// The version of the latest view.
    pub known: u64,
}

impl Client {
    pub fn new(address: &str, person: usize, code: Value) -> Self {
        Self {
            address: address.to_owned(),
            stream: None,
            token: format!("{person:032}"),
            code,
            known: 0,
        }
    }

    pub fn ask(&mut self, ask: Value) -> Result<Value> {
        let Self { token, code, known, .. } = self;
        let body = json!({"version": 1, "token": token, "code": code, "known": known, "ask": ask});
        let body = body.to_string();
        // As a browser does, it tries again if the server has closed the connection meanwhile.
        let mut line = self.exchange(&body).or_else(|_| self.exchange(&body))?;
        ensure!(line["error"].is_null(), "{ask} gave {line}");
        self.known = line["result"]["version"].as_u64().unwrap_or(self.known);
        Ok(line["result"].take())
    }

    fn exchange(&mut self, body: &str) -> Result<Value> {
        let mut stream = self.stream.take().map_or_else(|| connect(&self.address), Ok)?;
        stream.get_mut().write_all(post("live", "keep-alive", body).as_bytes())?;
        let mut length = None;
        for line in stream.by_ref().lines() {
            match line?.as_str() {
                "" => break,
                line => length = length.or(line.strip_prefix("content-length: ").map(str::parse)),
            }
        }
        let mut reply = vec![0; length.context("the reply has no length")??];
        stream.read_exact(&mut reply)?;
        self.stream = Some(stream);
        Ok(serde_json::from_slice(&reply)?)
    }
}

/// The lines of JSON that the engine answers with. The request lasts until they are dropped.
pub fn engine(
    address: &str,
    ask: &str,
    with: Value,
) -> Result<impl Iterator<Item = Value> + use<>> {
    let (mut stream, body) = (connect(address)?, json!({"version": 1, "ask": ask, "with": with}));
    stream.get_mut().write_all(post("api", "close", &body.to_string()).as_bytes())?;
    let lines = stream.lines().map_while(Result::ok).filter(|line| line.starts_with('{'));
    Ok(lines.filter_map(|line| line.parse().ok()))
}

fn connect(address: &str) -> Result<BufReader<TcpStream>> {
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    Ok(BufReader::new(stream))
}

fn post(path: &str, connection: &str, body: &str) -> String {
    let head =
        format!("Host: localhost\r\nConnection: {connection}\r\nContent-Length: {}", body.len());
    format!("POST /{path} HTTP/1.1\r\n{head}\r\n\r\n{body}")
}
