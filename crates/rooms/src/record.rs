//! What rooms and classes have in common: each is saved as named parts of JSON.

use std::collections::BTreeMap;

use hackenbush_api::{Failure, Kind};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Time;
use crate::access::TokenHash;

/// JSON by name.
pub type Parts = BTreeMap<String, String>;

/// What to put under a name; `None` removes it.
pub type Write = (String, Option<String>);

pub trait Record: Clone + Send + Sync + 'static {
    const KIND: &str;

    /// The most that a server keeps.
    const MAX_COUNT: u32;

    /// It grows with every change.
    fn version(&self) -> u32;

    /// When it is deleted.
    fn expires(&self) -> Time;

    fn is_member(&self, who: &TokenHash) -> bool;

    /// The parts that differ from those of `before`.
    fn writes(&self, before: Option<&Self>) -> Vec<Write>;

    /// Reads it back, in a server that has run since `started`.
    fn restore(parts: &Parts, started: Time) -> Result<Self, Failure>;
}

pub fn write(name: impl Into<String>, part: &impl Serialize) -> Write {
    (name.into(), Some(serde_json::to_string(part).expect("every map has text for keys")))
}

pub fn read<T: DeserializeOwned>(parts: &Parts, name: &str) -> Result<T, Failure> {
    serde_json::from_str(parts.get(name).map_or("", String::as_str)).map_err(|cause| {
        Failure::new(Kind::Host, format!("the server's saved `{name}` is damaged: {cause}"))
    })
}
