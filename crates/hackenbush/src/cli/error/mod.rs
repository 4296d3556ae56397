//! Every way in which a command can fail, with its message and its exit status.

mod batch;

use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use hackenbush_api::Failure;
use hackenbush_explain::english::counted;
use hackenbush_teach::Unfit;

pub use self::batch::BatchError;
use crate::cli::limits::watchdog::LIMIT_STATUS;
use crate::cli::limits::{Limits, RanOut};
use crate::cli::output::style::Label;
use crate::cli::output::text::harmless;
use crate::cli::output::{fallback, remark, to_stderr};
use crate::survey::{CensusError, NotFound};
use crate::trace::{ImageError, NoPicture};
use crate::{
    BuildError, CalcError, CombineError, CutError, Place, PositionError, ReadError, Rules,
    TooManyCuts, UndrawableTree, UnknownExample, WriteError,
};

const WRITE_STATUS: u8 = 1;
const UNSOUND_STATUS: u8 = 1;
const INPUT_STATUS: u8 = 2;

const HOW_TO_GIVE_A_PICTURE: &str = "give it in one of these ways:
  FILE                  one edge a line, as in `0 a blue`; - is standard input
  --example dog         a built-in picture; `hackenbush examples` lists them
  --nim 3 5 7           green stalks of those heights
  --stalks 'BRRB + GB'  stalks read upward, side by side";

const HOW_TO_GIVE_A_FORMAT: &str = "name it with --to, or give -o a file that ends in \
    .json, .txt, .csv, .dot, .graphml, .g6, .s6 or .cgsuite";

/// Where there is a string, it names the file or the picture.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no picture was given")]
    NoPicture,
    #[error(transparent)]
    Example(#[from] UnknownExample),
    #[error("cannot read {0}: {1}")]
    Open(String, io::Error),
    #[error("{0}: {1}")]
    Read(String, Box<ReadError>),
    #[error("{0}: {1}")]
    Position(String, PositionError),
    #[error("{0}: {1}")]
    Image(String, ImageError),
    #[error("{0}: {1}")]
    Trace(String, NoPicture),
    #[error("{0}: --cut fails because {1}")]
    Cut(String, CutError),
    #[error("under misère rules a picture has a winner but no value")]
    NoMisereValue,
    #[error("under {} rules there are no values; try --winning", .0.adjective())]
    NoValuesToDraw(Rules),
    #[error("{0}")]
    Usage(&'static str),
    #[error("{0}")]
    Expression(Box<CalcError>, Box<Place>),
    #[error("{} had no answer", counted(*.failed, "line"))]
    Lines { failed: usize, only_limits: bool },
    #[error(transparent)]
    Build(BuildError),
    #[error(transparent)]
    NotFound(NotFound),
    #[error(transparent)]
    Combine(#[from] CombineError),
    #[error(transparent)]
    TooManyCuts(#[from] TooManyCuts),
    #[error(transparent)]
    UndrawableTree(#[from] UndrawableTree),
    #[error("a file holds the working of one picture, but the input has several, or none")]
    SeveralToExplain,
    #[error("{0}: {1}")]
    Unfit(String, Unfit),
    #[error("{0}: {1}")]
    Set(String, Box<Failure>),
    #[error("--show-cut fails because {0}")]
    ShowCut(CutError),
    #[error("a figure holds at most {}", counted(*.0, "edge"))]
    TooLargeToDraw(usize),
    #[error("no pictures were given: name a file, or pipe them in")]
    NoStream,
    #[error(transparent)]
    Batch(#[from] BatchError),
    #[error(transparent)]
    Census(#[from] CensusError),
    #[error("no certificate was written: {0}")]
    Uncertified(crate::Uncertified),
    #[error("{0} proves nothing: {1}")]
    Unsound(String, crate::checker::Flaw),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    #[error("the format to write is not known")]
    NoFormat,
    #[error(transparent)]
    Convert(WriteError),
    #[error("cannot write the answer: {0}")]
    Write(io::Error),
    #[error("cannot use the terminal: {0}")]
    Terminal(io::Error),
    #[error("cannot write {0}: {1}")]
    Save(String, io::Error),
    #[error("{0} {1}")]
    Overwrite(String, Conflict),
    #[error("cannot serve at {0}: {1}")]
    Serve(std::net::SocketAddr, io::Error),
    #[error("there is no home folder to keep rooms and classes in")]
    NoDataFolder,
    #[error("{0}")]
    Limit(RanOut),
}

/// Why a file was left as it was.
#[derive(Debug, thiserror::Error)]
pub enum Conflict {
    #[error("is both the input and the output")]
    Input,
    #[error("holds a saved game")]
    SavedGame,
    #[error("already holds something that this game does not go on from")]
    Occupied,
    #[error("holds the checkpoint of a search")]
    Checkpoint,
    #[error(transparent)]
    Unusable(crate::CheckpointError),
}

impl Error {
    /// The failure of an expression whose `text` starts on this `line` of the input.
    pub fn expression(text: &str, line: usize, cause: CalcError, limits: Limits) -> Self {
        if let Some(limit) = cause.limit() {
            return Self::Limit(limits.ran_out(limit));
        }
        let mut place = cause.place(text);
        place.line += line - 1;
        Self::Expression(Box::new(cause), Box::new(place))
    }

    /// The failure of the set file with this name.
    pub fn in_set(origin: &str) -> impl Fn(Failure) -> Self {
        move |failure| Self::Set(origin.to_owned(), Box::new(failure))
    }

    /// Tells the user, and gives the status to exit with.
    pub fn report(&self) -> u8 {
        fallback::clear();
        let (label, status) = match self {
            // The reader has seen all that it wanted.
            Self::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe => return 0,
            Self::Write(_) | Self::Save(..) | Self::Terminal(_) => (Label::Error, WRITE_STATUS),
            Self::Unsound(..) => (Label::Error, UNSOUND_STATUS),
            Self::Lines { only_limits: true, .. } => (Label::Stopped, LIMIT_STATUS),
            Self::Limit(ran_out) if !ran_out.is_refusal() => (Label::Stopped, LIMIT_STATUS),
            Self::Batch(cause) if cause.is_a_limit() => (Label::Stopped, LIMIT_STATUS),
            Self::Thread(_) => (Label::Stopped, LIMIT_STATUS),
            _ => (Label::Error, INPUT_STATUS),
        };
        match self.excerpt() {
            Some(excerpt) => to_stderr(&excerpt),
            None => remark(label, self),
        }
        if let Some(help) = self.help() {
            to_stderr(&format!("{} {help}", Label::Help));
        }
        status
    }

    /// The message with the line at fault, if there is one.
    fn excerpt(&self) -> Option<String> {
        if let Self::Expression(cause, place) = self {
            return Some(marked("expression", &harmless(&cause.to_string()), place));
        }
        let Self::Read(origin, cause) = self else { return None };
        Some(marked(&harmless(origin), &harmless(&cause.to_string()), cause.place()?))
    }

    fn help(&self) -> Option<String> {
        match self {
            Self::NoPicture => Some(HOW_TO_GIVE_A_PICTURE.to_owned()),
            Self::NoMisereValue => Some("ask for the winner with --only outcome".to_owned()),
            Self::Example(cause) => Some(cause.help()),
            Self::Serve(_, cause) if cause.kind() == io::ErrorKind::AddrNotAvailable => {
                Some("give --address one of this machine's own, or leave it out".to_owned())
            }
            Self::NoDataFolder => Some("name a folder with --data".to_owned()),
            Self::Serve(..) => Some("choose another --port; 0 takes any free one".to_owned()),
            Self::Open(name, _) => crate::example(name).ok().map(|example| {
                format!("for the built-in picture, use --example {}", example.name())
            }),
            Self::Overwrite(..) => {
                Some("name another file, or add --overwrite to replace this one".to_owned())
            }
            Self::NotFound(_) => Some(
                "look further with --max-edges; each edge takes over ten times as long".to_owned(),
            ),
            Self::TooManyCuts(_) => {
                Some("use --best, after any first cut that --cut makes".to_owned())
            }
            Self::NoFormat => Some(HOW_TO_GIVE_A_FORMAT.to_owned()),
            Self::Convert(cause) => cause.help().map(str::to_owned),
            Self::Read(_, cause) => cause.help().map(harmless),
            Self::Expression(cause, _) => cause.help().map(harmless),
            Self::Image(_, cause) => Some(cause.help().to_owned()),
            Self::Trace(_, cause) => Some(cause.help().to_owned()),
            Self::Position(_, cause) => cause.help().map(str::to_owned),
            Self::Cut(_, CutError::Gone(_)) => {
                Some("it fell or was cut before; cuts are made in the order given".to_owned())
            }
            _ => None,
        }
    }
}

fn marked(origin: &str, message: &str, place: &Place) -> String {
    let text = &place.text;
    let byte = |chars| text.char_indices().nth(chars).map_or(text.len(), |(byte, _)| byte);
    let fault = AnnotationKind::Primary.span(byte(place.offset)..byte(place.offset + place.length));
    // The text may be clipped, so the snippet cannot work out the column for itself.
    let title = format!("{origin}:{}:{}: {message}", place.line, place.column);
    let report = Group::with_title(Level::ERROR.primary_title(title))
        .element(Snippet::source(text).line_start(place.line).annotation(fault));
    Renderer::styled().render(&[report])
}
