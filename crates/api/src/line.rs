//! The lines of an answer.

use serde::Serialize;

use crate::failure::Failure;
use crate::terms::{Outcome, Range};

/// One line of an answer.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Line<T = ()> {
    Progress(Report),
    Result(T),
    Error(Failure),
}

impl<T: Serialize> Line<T> {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("only maps with keys that are not text can fail")
    }
}

/// How far a search has come.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// How many positions have been searched.
    pub positions: f64,
    /// Numbers that are proved to enclose the value.
    pub bounds: Option<Range>,
    /// Who wins, once the bounds leave out 0.
    pub outcome: Option<Outcome>,
}
