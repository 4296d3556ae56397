//! What a page may ask.

use hackenbush_api::sets::{Set, Submission};
use hackenbush_api::{Failure, Kind, Picture};
use serde::Deserialize;

use crate::class::Order;
use crate::room::{Action, RoomOptions};
use crate::service::AskInvitation;

pub const VERSION: u64 = 1;

/// A well-formed request about a room or a class.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    #[serde(rename = "version")]
    _version: u64,
    pub(crate) token: String,
    #[serde(default)]
    pub(crate) code: String,
    /// The version of the view that the asker has.
    #[serde(default)]
    pub(crate) known: u32,
    pub(crate) ask: Ask,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    /// Gives `room` or `class`, and the code in its standard form.
    Find,
    Invitation(AskInvitation),
    MakeRoom(RoomOptions),
    Room(AskRoom),
    MakeClass {
        #[cfg_attr(test, ts(type = "ExerciseSet"))]
        set: Set,
        /// Whether each pupil gets another version of the generated exercises.
        varies: bool,
    },
    Class(AskClass),
}

/// Each is answered with the class, except for `csv` and `delete`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum AskClass {
    Look,
    /// Waits for news after the `known` version.
    Watch,
    /// With a nickname.
    Join(String),
    /// The class comes with the `judgement`.
    Answer {
        /// Counted from 0.
        question: usize,
        /// Any number but that of the last attempt, unless this is the same one again.
        attempt: u32,
        #[cfg_attr(test, ts(type = "Submission"))]
        submission: Submission,
    },
    Order(Order),
    Csv,
    Delete,
}

/// Each is answered with the room.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum AskRoom {
    Join,
    /// Waits for a version after the `known` one.
    Watch,
    Draw(#[cfg_attr(test, ts(type = "Picture"))] Picture),
    Act {
        step: u32,
        action: Action,
    },
}

#[derive(Deserialize)]
#[serde(expecting = "a request")]
struct Envelope {
    version: u64,
}

impl Request {
    /// Reads a request's JSON.
    pub fn parse(request: &[u8]) -> Result<Self, Failure> {
        let Envelope { version } = serde_json::from_slice(request)?;
        if version != VERSION {
            let message =
                format!("the request has version {version}, but the server has {VERSION}");
            return Err(Failure::new(Kind::Version, message).help("reload the page"));
        }
        Ok(serde_json::from_slice(request)?)
    }
}
