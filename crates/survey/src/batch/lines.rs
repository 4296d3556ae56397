//! The lines of a stream that say something, with room to look ahead.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::encoded::Encoded;

pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Without the spaces around it. If it could not be kept, the reason.
    pub text: Result<String, Flaw>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Flaw {
    #[error("the text is not UTF-8")]
    NotText,
    #[error("the record is too long for the memory limit")]
    TooLong,
}

impl Line {
    /// The text, or nothing if it is flawed.
    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }
}

pub struct Lines<R> {
    pub encoded: Encoded<R>,
    pub most_bytes: usize,
    read: u64,
    buffer: Vec<u8>,
    ahead: VecDeque<Line>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        let encoded = Encoded::new(input);
        Self {
            encoded,
            most_bytes: usize::MAX,
            read: 0,
            buffer: Vec::new(),
            ahead: VecDeque::new(),
        }
    }

    pub fn next(&mut self) -> io::Result<Option<Line>> {
        self.ahead.pop_front().map_or_else(|| self.read(), |line| Ok(Some(line)))
    }

    /// The line that comes after so many others.
    pub fn peek(&mut self, skipped: usize) -> io::Result<Option<&Line>> {
        while self.ahead.len() <= skipped
            && let Some(line) = self.read()?
        {
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(skipped))
    }

    /// Skips blank lines and comments.
    fn read(&mut self) -> io::Result<Option<Line>> {
        loop {
            if !self.encoded.read_line(&mut self.buffer, self.most_bytes)? {
                return Ok(None);
            }
            self.read += 1;
            let bytes = self.buffer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.buffer);
            let text = match bytes.trim_ascii() {
                [b'#', ..] => continue,
                _ if self.buffer.len() > self.most_bytes => Err(Flaw::TooLong),
                [] => continue,
                text => str::from_utf8(text).map(str::to_owned).map_err(|_| Flaw::NotText),
            };
            return Ok(Some(Line { number: self.read, text }));
        }
    }
}
