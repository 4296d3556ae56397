//! Why a request has no result.

use std::fmt::{self, Display};

use hackenbush_core::{Colour, Unfinished};
use hackenbush_formats::{self as formats, PositionError, ReadError, UnknownExample};
use hackenbush_values::{Limit, Player, Unsolved};
use serde::Serialize;

use crate::terms::readable;

/// The most characters of a message, which may quote the input.
const MESSAGE_CHARS: usize = 400;

/// Why a request has no result.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    kind: Kind,
    /// For people. It starts in lower case and has no full stop.
    message: String,
    /// The likely fix.
    help: Option<String>,
    /// Where in a text the fault is.
    place: Option<Box<Place>>,
    /// The edge at fault.
    edge: Option<u32>,
}

/// What was at fault: the `request`'s shape, its `version`, a person's `input`, a `limit` that ran
/// out, or the `host`.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Request,
    Version,
    Input,
    Limit,
    Host,
}

/// A fault in a text: `length` characters, `offset` characters into the excerpt `text`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    line: usize,
    text: String,
    offset: usize,
    length: usize,
}

impl Failure {
    pub fn new(kind: Kind, message: impl Display) -> Self {
        let message = message.to_string().chars().take(MESSAGE_CHARS).collect();
        Self { kind, message, help: None, place: None, edge: None }
    }

    pub fn input(message: impl Display) -> Self {
        Self::new(Kind::Input, message)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// The line of JSON that reports it.
    pub fn into_line(self) -> String {
        crate::error_line(self)
    }

    /// The failure, as one of a part that has this name.
    pub(crate) fn about(self, part: impl Display) -> Self {
        Self { message: format!("{part}: {}", self.message), ..self }
    }

    /// A fault in a text that a person wrote.
    pub(crate) fn in_text(
        message: impl Display,
        place: Option<&formats::Place>,
        help: Option<&str>,
    ) -> Self {
        let place = place.map(|place| {
            let (line, offset, length) = (place.line, place.offset, place.length);
            Box::new(Place { line, text: place.text.clone(), offset, length })
        });
        Self { place, help: help.map(without_flags), ..Self::input(without_flags(message)) }
    }
}

/// Writes the message, and then any help.
impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Failure {}

/// A reader's message, with the fields of the page in place of the command's flags.
pub fn without_flags(message: impl Display) -> String {
    let fields = [("--format", "“Format”"), ("--ground", "“Ground”"), ("with --stalks", "as text")];
    fields.iter().fold(message.to_string(), |text, (flag, field)| text.replace(flag, field))
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::new(Kind::Request, error)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::in_text(&error, error.place(), error.help())
    }
}

/// The command's wording speaks of its flags, so these have their own.
impl From<PositionError> for Failure {
    fn from(error: PositionError) -> Self {
        match error {
            PositionError::NoGround => Self::input("no edge touches the ground"),
            PositionError::Stalk(cause) => {
                Self { edge: Some(cause.edge().number()), ..Self::input(cause) }
            }
            PositionError::Move { cause, .. } => Self::input(cause),
            PositionError::OutOfTurn { player, cut, .. } => {
                let name = if player == Player::Blue { "Blue" } else { "Red" };
                let place = cut.height.map(|at| format!(" at height {}", readable(at.brief())));
                let (edge, place, colour) =
                    (cut.edge, place.unwrap_or_default(), Colour::from(!player));
                let message = format!("{name} may not cut edge {edge}{place}, which is {colour}");
                Self { edge: Some(edge.number()), ..Self::input(message) }
            }
            other => Self::input(other),
        }
    }
}

impl From<Unfinished> for Failure {
    fn from(unfinished: Unfinished) -> Self {
        unfinished.cause().into()
    }
}

impl From<UnknownExample> for Failure {
    fn from(error: UnknownExample) -> Self {
        Self::input(&error).help(error.help())
    }
}

impl From<Unsolved> for Failure {
    fn from(cause: Unsolved) -> Self {
        Self::new(Kind::Limit, cause)
    }
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Self {
        Self::new(Kind::Limit, limit)
    }
}
