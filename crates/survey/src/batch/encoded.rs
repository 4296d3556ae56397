//! A stream in UTF-8 or UTF-16, with any line ends, as lines of UTF-8.

use std::io::{self, BufRead, ErrorKind};

/// Stands for whatever is not text. It occurs in no UTF-8.
const NOT_TEXT: u8 = 0xff;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Encoded<R> {
    pub input: R,
    /// Unknown until something has been read.
    encoding: Option<Encoding>,
    /// Whether the last line ended in a carriage return, to which a line feed may yet belong.
    after_return: bool,
}

impl<R: BufRead> Encoded<R> {
    pub fn new(input: R) -> Self {
        Self { input, encoding: None, after_return: false }
    }

    /// Fills `line` with the next one, or says that there is none. Of a line with more than `most`
    /// bytes it keeps only enough to show that.
    pub fn read_line(&mut self, line: &mut Vec<u8>, most: usize) -> io::Result<bool> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(Encoding::of(waiting(&mut self.input)?)),
        };
        line.clear();
        let room = most.saturating_add(1);
        loop {
            let end = match encoding {
                Encoding::Utf8 => self.utf8_line(line, room)?,
                Encoding::Utf16(unit) => self.utf16_line(line, room, unit)?,
            };
            let is_late_feed = self.after_return && end == Some(b'\n') && line.is_empty();
            self.after_return = end == Some(b'\r');
            if !is_late_feed {
                return Ok(end.is_some() || !line.is_empty());
            }
        }
    }

    /// Reads a line, and gives the last byte of its end if it has one.
    fn utf8_line(&mut self, line: &mut Vec<u8>, room: usize) -> io::Result<Option<u8>> {
        loop {
            let bytes = waiting(&mut self.input)?;
            let (text, rest) =
                bytes.split_at(memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len()));
            line.extend_from_slice(&text[..text.len().min(room - line.len())]);
            let end = &rest[..if rest.starts_with(b"\r\n") { 2 } else { rest.len().min(1) }];
            let (taken, end) = (text.len() + end.len(), end.last().copied());
            self.input.consume(taken);
            if end.is_some() || taken == 0 {
                return Ok(end);
            }
        }
    }

    /// The same for UTF-16.
    fn utf16_line(
        &mut self,
        line: &mut Vec<u8>,
        room: usize,
        unit: fn([u8; 2]) -> u16,
    ) -> io::Result<Option<u8>> {
        let mut units = Vec::new();
        let end = loop {
            let Some(first) = self.byte()? else { break None };
            // Half a unit is read as half a character.
            match self.byte()?.map_or(0xd800, |second| unit([first, second])) {
                end @ (0x0a | 0x0d) => break Some(end as u8),
                other => units.extend((units.len() < room).then_some(other)),
            }
        };
        for character in char::decode_utf16(units) {
            match character {
                Ok(character) => line.extend(character.encode_utf8(&mut [0; 4]).bytes()),
                Err(_) => line.push(NOT_TEXT),
            }
        }
        Ok(end)
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = waiting(&mut self.input)?.first().copied();
        self.input.consume(byte.iter().len());
        Ok(byte)
    }
}

impl Encoding {
    /// A stream starts with a byte order mark, or with ASCII.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16(u16::from_be_bytes),
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16(u16::from_le_bytes),
            _ => Self::Utf8,
        }
    }
}

/// The next bytes, which are none only at the end.
fn waiting(input: &mut impl BufRead) -> io::Result<&[u8]> {
    loop {
        match input.fill_buf() {
            Ok([]) => return Ok(&[]),
            Ok(_) => return input.fill_buf(),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
