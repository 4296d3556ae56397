//! Live games and classes. `docs/reference/server.md` has their limits.
//!
//! `room` and `class` hold the rules, as plain state and events: they are told the time and who
//! acts. `service` finds them by their codes, and has `store` save each change before anyone hears
//! of it. Nothing here knows of HTTP.

mod access;
mod class;
mod record;
mod request;
mod room;
mod service;
mod store;
#[cfg(test)]
mod typescript;

pub use request::Request;
pub use service::{Reach, Searcher, Service};

/// Milliseconds since 1970.
type Time = u64;

const DAY: Time = 86_400_000;

/// Refuses what a person asked for, unless it is allowed.
fn require(is_allowed: bool, refusal: &str) -> Result<(), hackenbush_api::Failure> {
    if is_allowed { Ok(()) } else { Err(hackenbush_api::Failure::input(refusal)) }
}
