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
mod failure;
mod host;
mod link;
mod picture;
mod stalks;
mod terms;
#[cfg(test)]
mod typescript;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Kind};
pub use crate::host::Host;
use crate::host::Report;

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

/// One line of an answer.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Line<T = ()> {
    Progress(Report),
    Result(T),
    Error(Failure),
}

impl<T: Serialize> Line<T> {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("only maps with keys that are not text can fail")
    }
}

/// Answers one request with one line of JSON, without its line end: `{"result": …}` or
/// `{"error": …}`. Lines of `{"progress": …}` go to the host meanwhile.
pub fn respond(request: &[u8], host: &Host) -> String {
    answer(request, host).unwrap_or_else(|failure| Line::<()>::Error(failure).to_json())
}

/// The line for a request that the host itself could not carry out.
pub fn refuse(message: &str) -> String {
    Line::<()>::Error(Failure::new(Kind::Host, message)).to_json()
}

fn answer(request: &[u8], host: &Host) -> Result<String, Failure> {
    let Envelope { version, ask, with } = serde_json::from_slice(request)?;
    if version != VERSION {
        let message = format!("the request has version {version}, but the engine has {VERSION}");
        return Err(Failure::new(Kind::Version, message).help("reload the page"));
    }
    asks::answer(&ask, if with.is_some() { request } else { br#"{"with": {}}"# }, host)
}
