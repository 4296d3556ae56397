//! The lines of a stream that say something, with room to look ahead.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader};

use crate::read::text::{self, AsciiCompatible};

pub const TOO_LONG: &str = "the record is too long for the memory limit";

const BUFFER_BYTES: usize = 64 << 10;

pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Without the spaces around it. If it could not be kept, the reason.
    pub text: Result<String, String>,
    pub is_guessed: bool,
}

impl Line {
    /// The text, or nothing if there is none.
    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }
}

pub struct Lines<R> {
    /// The stream, until the first line is wanted.
    unopened: Option<R>,
    input: Option<BufReader<AsciiCompatible<R>>>,
    pub max_bytes: usize,
    count: u64,
    /// Whether the last line ended in a carriage return, to which a line feed may yet belong.
    after_return: bool,
    ahead: VecDeque<io::Result<Line>>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        let (unopened, ahead) = (Some(input), VecDeque::new());
        Self { unopened, input: None, max_bytes: usize::MAX, count: 0, after_return: false, ahead }
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        self.ahead.pop_front().or_else(|| self.read().transpose()).transpose()
    }

    /// The line that comes after so many others. An error waits for [`Self::next`].
    pub fn peek(&mut self, skipped: usize) -> Option<&Line> {
        while self.ahead.len() <= skipped && self.ahead.back().is_none_or(Result::is_ok) {
            let line = self.read().transpose()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(skipped)?.as_ref().ok()
    }

    pub fn is_ready(&self) -> bool {
        self.input.as_ref().is_some_and(|input| input.buffer().contains(&b'\n'))
    }

    /// Skips blank lines and comments.
    fn read(&mut self) -> io::Result<Option<Line>> {
        while let Some(bytes) = self.bytes()? {
            self.count += 1;
            let kept = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
            let text = match kept {
                [b'#', ..] => continue,
                _ if bytes.len() > self.max_bytes => Err(TOO_LONG.to_owned()),
                [] => continue,
                _ => text::decode(kept).map_err(|fault| fault.locate(&[]).to_string()),
            };
            let is_guessed = bytes.len() <= self.max_bytes && str::from_utf8(kept).is_err();
            return Ok(Some(Line {
                number: self.count,
                text: text.map(Cow::into_owned),
                is_guessed,
            }));
        }
        Ok(None)
    }

    /// The next line. Of one that is too long, it keeps only enough to show that.
    fn bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if let Some(input) = self.unopened.take() {
            self.input =
                Some(BufReader::with_capacity(BUFFER_BYTES, text::ascii_compatible(input)?));
        }
        let (Some(input), mut line) = (&mut self.input, Vec::new()) else { return Ok(None) };
        loop {
            let bytes = match input.fill_buf() {
                Ok([]) => return Ok(Some(line).filter(|line| !line.is_empty())),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                bytes => bytes?,
            };
            let skipped = usize::from(std::mem::take(&mut self.after_return) && bytes[0] == b'\n');
            let bytes = &bytes[skipped..];
            let (text, end) =
                bytes.split_at(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len()));
            line.extend_from_slice(
                &text[..text.len().min(self.max_bytes.saturating_add(1) - line.len())],
            );
            let (taken, end) = (skipped + text.len() + end.len().min(1), end.first().copied());
            input.consume(taken);
            if end.is_some() {
                self.after_return = end == Some(b'\r');
                return Ok(Some(line));
            }
        }
    }
}
