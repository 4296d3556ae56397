//! Hackenbush as versioned JSON requests. `docs/reference/json.md` describes them.
//!
//! A host, such as the server or a WebAssembly worker, passes bytes in and text out.
//!
//! ```
//! use std::time::Instant;
//!
//! use hackenbush_api::{Host, respond};
//! use hackenbush_values::Budget;
//!
//! let started = Instant::now();
//! let host = Host::new(Budget::new(1 << 28), move || started.elapsed());
//! let request = r#"{"version": 1, "ask": "open", "with": {"source": {"stalks": "BR"}}}"#;
//! assert!(respond(request.as_bytes(), &host).starts_with(r#"{"result":"#));
//! ```

mod asks;
mod course;
#[allow(missing_docs, reason = "`docs/reference/json.md` describes the fields")]
mod failure;
mod host;
mod judge;
mod line;
mod link;
#[allow(missing_docs, reason = "`docs/reference/json.md` describes the fields")]
mod picture;
pub mod sets;
mod stalks;
#[allow(missing_docs, reason = "`docs/reference/json.md` describes the fields")]
mod terms;
#[cfg(test)]
mod typescript;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use crate::asks::Standing;
pub use crate::failure::{Failure, Kind};
pub use crate::host::Host;
use crate::line::Line;
pub use crate::picture::Picture;
pub use crate::terms::{Colour, Move, Player};

/// The version of the requests and their answers.
pub const VERSION: u64 = 1;

/// The fields that a request of any version has.
#[derive(Deserialize)]
#[serde(expecting = "a request")]
struct Envelope {
    version: u64,
    #[serde(default)]
    ask: String,
    /// Read only once its type is known. As a tree of values it could take 80 times its size.
    with: Option<IgnoredAny>,
}

/// Answers one request with one line of JSON, without its line end: `{"result": …}` or
/// `{"error": …}`. Lines of `{"progress": …}` go to the host meanwhile.
pub fn respond(request: &[u8], host: &Host) -> String {
    respond_in(asks::all, request, host)
}

/// The same for only the requests that never search. A program that calls this alone has no solver.
pub fn respond_about_pictures(request: &[u8], host: &Host) -> String {
    respond_in(asks::pictures, request, host)
}

/// The same for only the worksheet, which needs fonts.
pub fn respond_on_paper(request: &[u8], host: &Host) -> String {
    respond_in(asks::paper, request, host)
}

/// The same for only the tracer.
pub fn respond_about_images(request: &[u8], host: &Host) -> String {
    respond_in(asks::images, request, host)
}

/// The same for only the other requests.
pub fn respond_with_search(request: &[u8], host: &Host) -> String {
    respond_in(asks::searches, request, host)
}

fn respond_in(group: asks::Group, request: &[u8], host: &Host) -> String {
    parse(group, request).and_then(|handler| handler(host)).unwrap_or_else(error_line)
}

/// A well-formed request, for a host that treats malformed ones differently.
pub struct Request(asks::Handler);

impl Request {
    /// The error is the line that answers a malformed request, or one of another version.
    pub fn parse(request: &[u8]) -> Result<Self, String> {
        parse(asks::all, request).map(Self).map_err(error_line)
    }

    /// Does the rest of what [`respond`] does.
    pub fn respond(self, host: &Host) -> String {
        self.0(host).unwrap_or_else(error_line)
    }
}

/// The line for a request that the host itself could not carry out.
pub fn refuse(message: &str) -> String {
    error_line(Failure::new(Kind::Host, message))
}

fn error_line(failure: Failure) -> String {
    Line::<()>::Error(failure).to_json()
}

fn parse(group: asks::Group, request: &[u8]) -> Result<asks::Handler, Failure> {
    let Envelope { version, ask, with } = serde_json::from_slice(request)?;
    if version != VERSION {
        let message = format!("the request has version {version}, but the engine has {VERSION}");
        return Err(Failure::new(Kind::Version, message).help("reload the page"));
    }
    group(&ask, if with.is_some() { request } else { br#"{"with": {}}"# }).unwrap_or_else(|| {
        let help = format!("the requests are {}", asks::NAMES.join(", "));
        Err(Failure::new(Kind::Request, format!("there is no request `{ask}`")).help(help))
    })
}
