//! Why an expression has no answer, and where.

use std::ops::Range;

use hackenbush_formats::{CombineError, Place};
use hackenbush_values::{Limit, Refusal, Unsolved};

/// An expression with no answer. It displays its cause; the place and the likely fix are data.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct CalcError {
    cause: CalcCause,
    span: Range<usize>,
    help: Option<String>,
}

/// What is wrong with an expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CalcCause {
    /// Something else belongs here.
    #[error("expected {expected}, but found {found}")]
    Expected {
        /// What belongs here.
        expected: &'static str,
        /// What is here, in backquotes, or the word "nothing".
        found: String,
    },
    /// The bracket or quote has no partner.
    #[error("this `{0}` is never closed")]
    Unclosed(char),
    /// The text could mean two things.
    #[error("{0}")]
    Ambiguous(&'static str),
    /// Brackets and operators are nested more deeply than this.
    #[error("an expression may be nested at most {0} deep")]
    TooDeep(usize),
    /// No value or function has this name.
    #[error("nothing is called `{0}`")]
    UnknownName(String),
    /// The name belongs to the notation.
    #[error("`{0}` has a meaning already, and cannot be given another")]
    ReservedName(String),
    /// The operation has no meaning for these values.
    #[error("{0}")]
    Undefined(&'static str),
    /// A picture cannot be read, or has no value.
    #[error("{0}")]
    Picture(String),
    /// The answer is outside the class of values that can be held exactly.
    #[error("{0}")]
    Refused(Refusal),
    /// The expression may be sound, but time, memory or the limit on size ran out.
    #[error("{0}")]
    Limit(Limit),
}

impl CalcError {
    /// What is wrong.
    pub fn cause(&self) -> &CalcCause {
        &self.cause
    }

    /// The bytes of the expression that are at fault. At its end there are none.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The same as a line and a column, given the `text` that was evaluated.
    pub fn place(&self, text: &str) -> Place {
        Place::new(text.as_bytes(), self.span.start.min(text.len())..self.span.end.min(text.len()))
    }

    /// The likely fix.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The limit that ran out, if that is the cause.
    pub fn limit(&self) -> Option<Limit> {
        match self.cause {
            CalcCause::Limit(limit) => Some(limit),
            _ => None,
        }
    }

    pub(crate) fn with_help(self, help: Option<impl Into<String>>) -> Self {
        Self { help: help.map(Into::into), ..self }
    }
}

impl CalcCause {
    pub(crate) fn at(self, span: Range<usize>) -> CalcError {
        CalcError { cause: self, span, help: None }
    }
}

impl From<Limit> for CalcCause {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<CombineError> for CalcCause {
    fn from(cause: CombineError) -> Self {
        Self::Picture(cause.to_string())
    }
}

impl From<Unsolved> for CalcCause {
    fn from(cause: Unsolved) -> Self {
        match cause {
            Unsolved::Limit(limit) => Self::Limit(limit),
            Unsolved::Unsupported(refusal) => Self::Refused(refusal),
        }
    }
}

/// A word from the input, cut short enough for a message.
pub(crate) fn clipped(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}
