//! Why a batch did not answer everything.

use hackenbush_explain::english::{counted, grouped};

use crate::survey::StreamError;

/// Where there is a string, it names a file.
#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    #[error("{0}: {1}; say which with --format")]
    Format(String, StreamError),
    #[error("{0} is both the input and the output, and a batch writes while it reads")]
    SameFile(String),
    #[error("another batch is writing to {0}")]
    Busy(String),
    #[error("{0} holds an unfinished batch; add --resume to go on, or --overwrite to start again")]
    Unfinished(String),
    #[error("cannot resume {0}: {1}; nothing was changed")]
    CannotResume(String, &'static str),
    #[error(
        "interrupted after {}{}",
        counted(rows, "row"),
        if *can_resume { "; add --resume to go on" } else { "" }
    )]
    Interrupted { rows: u64, can_resume: bool },
    #[error(
        "of {}, {} had no picture and {} hit a limit; each says why",
        counted(rows, "row"),
        grouped(bad),
        grouped(unfinished)
    )]
    Gaps { rows: u64, bad: u64, unfinished: u64 },
}

impl BatchError {
    /// Whether more time or memory might have been enough.
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::Interrupted { .. } | Self::Gaps { bad: 0, .. })
    }
}
