//! Answers go to standard output; notes, warnings and errors go to standard error.

pub mod fallback;
pub mod file;
pub mod meter;
pub mod stream;
pub mod style;
pub mod text;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use self::style::{Label, Styles};

/// Large enough to make system calls rare, and small enough to stay in the cache.
const BUFFER_BYTES: usize = 128 << 10;

/// Standard output, buffered. Only `flush` tells whether everything was written.
pub struct Output {
    buffer: BufWriter<Stdout>,
    pub styles: Styles,
}

impl Output {
    pub fn new() -> io::Result<Self> {
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let buffer = BufWriter::with_capacity(BUFFER_BYTES, Stdout(stream::unbuffered_stdout()?));
        Ok(Self { buffer, styles: Styles::new(coloured) })
    }

    /// Writes `answer` as one line of JSON.
    pub fn json(&mut self, answer: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.buffer, answer)?;
        self.buffer.write_all(b"\n")
    }

    /// Lets `write!` and `writeln!` write here.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments<'_>) -> io::Result<()> {
        self.buffer.write_fmt(text)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

struct Stdout(File);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        fallback::clear();
        // A console on Windows needs its text and colours converted.
        if cfg!(windows) { anstream::stdout().write(bytes) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Writes one labelled line to standard error.
pub fn remark(label: Label, message: impl Display) {
    to_stderr(&format!("{label} {}", text::harmless(&message.to_string())));
}

/// Writes `text` and a line end, with its colours only if standard error is a terminal.
pub fn to_stderr(text: &str) {
    // There is nowhere left to report a failure.
    let _ = writeln!(anstream::stderr(), "{text}");
}
