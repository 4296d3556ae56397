//! Why a picture could not be read, and where.

use std::ops::Range;
use std::sync::LazyLock;

use hackenbush_values::Unsolved;

/// What is expected where a file names its rules.
pub static RULES: LazyLock<String> = LazyLock::new(|| {
    let names: Vec<_> = hackenbush_core::Rules::ALL.iter().map(|rules| rules.name()).collect();
    let (last, others) = names.split_last().expect("there are rules");
    format!("the rules {} or {last}", others.join(", "))
});

/// Input that is not a picture. It displays its cause; the place and the likely fix are data.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ReadError {
    cause: Cause,
    place: Option<Box<Place>>,
    help: Option<String>,
}

impl ReadError {
    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Where it is wrong, unless the input as a whole is.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }

    /// The likely fix, such as "did you mean red?".
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The cause and the likely fix, on one line.
    pub fn with_help(&self) -> String {
        self.help().map_or_else(|| self.to_string(), |help| format!("{self}; {help}"))
    }
}

/// What is wrong with some input. Long quotations are clipped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The bytes are not text in one encoding that can be read.
    #[error("the text is not UTF-8, nor in any one other encoding")]
    Encoding,
    /// The input is in a form that has no reader.
    #[error("{0} cannot be read")]
    Unsupported(&'static str),
    /// The input seems to be in another program's format, which has no reader.
    #[error("this looks like {0}, which is not a format that can be read")]
    Foreign(&'static str),
    /// The input breaks a rule of its graph format.
    #[error("{0}")]
    Invalid(String),
    /// Something else belongs here.
    #[error("expected {expected}, but found {found}")]
    Expected {
        /// What belongs here.
        expected: &'static str,
        /// What is here, in backquotes, or the word "nothing".
        found: String,
    },
    /// The text cannot name a vertex, or would probably be misread as one.
    #[error("`{0}` cannot name a vertex here")]
    BadName(String),
    /// The text is neither a colour nor a stalk word.
    #[error("`{0}` is not a colour")]
    UnknownColour(String),
    /// The other colours leave it open whose edges the black ones are.
    #[error("black has no clear meaning beside this picture's other colours")]
    AmbiguousBlack,
    /// The input makes sense in two formats.
    #[error("this line could be a contest header or an edge; say which with --format")]
    AmbiguousFormat,
    /// A vertex that was named as the ground is on no edge.
    #[error("--ground names `{0}`, which is not in the picture")]
    UnknownGround(String),
    /// A contest file has a vertex that its header does not allow.
    #[error("there is no vertex {vertex}: the header allows 1 to {last}")]
    VertexOutOfRange {
        /// The vertex as written.
        vertex: String,
        /// The number of vertices in the header.
        last: u64,
    },
    /// A contest file ends before it has given all that a header promised.
    #[error("the file ends after {found} of the {promised} {items} that this line promises")]
    EndsEarly {
        /// "edges" or "cases".
        items: &'static str,
        /// How many the header asks for.
        promised: u64,
        /// How many there are.
        found: u64,
    },
    /// A cell starts with a quote, but does not end with one.
    #[error("this quote is not closed at the end of its cell")]
    UnclosedQuote,
    /// The input could mean two things.
    #[error("{0}")]
    Ambiguous(&'static str),
    /// A word or a height is well formed, but cannot be held.
    #[error("{}", beyond(.0))]
    Beyond(Unsolved),
    /// A drawing file breaks a rule of its format.
    #[error("this is not a valid drawing file: {0}")]
    Drawing(String),
    /// A drawing file was written by a later release.
    #[error("this drawing file has version {version}, but the newest that can be read is {newest}")]
    NewerVersion {
        /// The file's version.
        version: u64,
        /// The newest version that this release knows.
        newest: u64,
    },
    /// The input is beyond a fixed limit.
    #[error("there may be at most {most} {items}")]
    TooMany {
        /// What there is too much of.
        items: &'static str,
        /// The limit.
        most: usize,
    },
}

fn beyond(cause: &Unsolved) -> String {
    match cause {
        Unsolved::Unsupported(refusal) => refusal.to_string(),
        _ => "this is too large to hold".to_owned(),
    }
}

impl Cause {
    pub(crate) fn expected(expected: &'static str, found: &str) -> Self {
        let found = if found.is_empty() { "nothing".into() } else { format!("`{}`", quote(found)) };
        Self::Expected { expected, found }
    }

    pub(crate) fn at(self, span: Range<usize>) -> Fault {
        Fault { span: Some(span), ..self.into() }
    }
}

/// A stretch of one line of the input. Everything is counted in characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in the whole line, counted from 1.
    pub column: usize,
    /// How much of `text` is at fault; at least 1, even at the end of the line.
    pub length: usize,
    /// The line, safe to print, and clipped with `…` if it is long.
    pub text: String,
    /// How much of `text` comes before the fault.
    pub offset: usize,
}

impl Place {
    /// How many characters are kept on each side of a fault's start.
    const CONTEXT: usize = 60;

    /// The place of the bytes `span` in `input`.
    pub fn new(input: &[u8], span: Range<usize>) -> Self {
        let (before, after) = input.split_at(span.start.min(input.len()));
        let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |end| end + 1);
        let end = memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
        let line_ends = memchr::memchr2_iter(b'\n', b'\r', before)
            .filter(|&at| !input[at..].starts_with(b"\r\n"));

        let head = String::from_utf8_lossy(&before[start..]);
        let column = head.chars().count() + 1;
        let hidden = column.saturating_sub(Self::CONTEXT);
        let mut text = String::from(if hidden > 0 { "…" } else { "" });
        text.extend(head.chars().skip(hidden).map(printable));
        let offset = text.chars().count();
        text += &clip(&String::from_utf8_lossy(&after[..end]), Self::CONTEXT);
        let length = String::from_utf8_lossy(&after[..span.len().min(end)]).chars().count();
        let length = length.clamp(1, Self::CONTEXT);
        Self { line: line_ends.count() + 1, column, length, text, offset }
    }
}

/// An error whose place is still a range of bytes, so that a failed guess costs little.
#[derive(Debug)]
pub struct Fault {
    cause: Cause,
    span: Option<Range<usize>>,
    help: Option<String>,
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, span: None, help: None }
    }
}

impl Fault {
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn reword(self, reword: impl FnOnce(Cause) -> Cause) -> Self {
        Self { cause: reword(self.cause), span: None, help: self.help }
    }

    /// For a fault in text that was taken out of `span`, and so has places of its own.
    pub fn moved_to(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub fn locate(self, input: &[u8]) -> ReadError {
        let place = self.span.map(|span| Box::new(Place::new(input, span)));
        ReadError { cause: self.cause, place, help: self.help }
    }
}

pub fn invalid(message: impl Into<String>, span: Range<usize>) -> Fault {
    Cause::Invalid(message.into()).at(span)
}

/// Input made fit to stand in a message.
pub fn quote(text: &str) -> String {
    clip(text, 40)
}

pub fn clip(text: &str, most: usize) -> String {
    let mut characters = text.chars().map(printable);
    let mut clipped: String = characters.by_ref().take(most).collect();
    clipped.extend(characters.next().map(|_| '…'));
    clipped
}

fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        _ if is_invisible(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// Whether a character controls the terminal, or takes no room on it.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
