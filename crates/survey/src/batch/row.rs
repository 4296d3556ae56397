//! The answer for one picture.

use hackenbush_explain::report::plain::{Subform, subforms};
use hackenbush_explain::report::{Details, Report, WinningMoves};
use serde::{Deserialize, Serialize};

/// One line of a batch's output: a [`Report`] as plain data, and which picture it is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The record's place in the stream, counted from 1.
    pub record: u64,
    /// The record's id or title, or the line itself if that is a graph or stalks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The vertex that is the ground, when each takes a turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ground: Option<String>,
    /// A letter for each edge, when every colouring is tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<String>,
    /// How many edges the picture has.
    pub edges: Option<usize>,
    /// How many of them do not stand, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallen: Option<usize>,
    /// The value in plain notation.
    pub value: Option<String>,
    /// In place of a value too long to print, its shared subforms. The last is the value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subforms: Option<Vec<Subform>>,
    /// `blue`, `red`, `first`, `second` or `draw`.
    pub outcome: Option<String>,
    /// The cuts that win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_moves: Option<WinningMoves>,
    /// What left the answer incomplete: `time`, `memory`, `size`, `unsupported` or `interrupted`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<String>,
    /// The rest of the report.
    #[serde(flatten)]
    pub details: Details,
    /// Why the record is no picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl From<Report> for Row {
    fn from(report: Report) -> Self {
        let outcome = report.outcome_name().map(str::to_owned);
        let Report { edges, fallen, winning_moves, details, .. } = report;
        let value = report.value.as_ref().and_then(|value| value.plain());
        Self {
            edges,
            fallen,
            subforms: report.value.as_ref().filter(|_| value.is_none()).map(subforms),
            value,
            outcome,
            winning_moves,
            limit: report.unsolved.map(|cause| cause.name().to_owned()),
            details,
            ..Self::default()
        }
    }
}
