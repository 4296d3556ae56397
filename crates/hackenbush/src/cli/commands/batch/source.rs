//! The input, as chunks of work of a chosen size.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;
use std::path::Path;

use super::checkpoint::{Mark, continued};
use crate::cli::error::{BatchError, Error};
use crate::survey::{Batch, Record, RecordFormat, Records, StreamError};
use crate::{ReadOptions, read};

const BUFFER_BYTES: usize = 64 << 10;

/// A chunk takes no more records once it has this much text.
const CHUNK_BYTES: usize = 64 << 10;

/// A record's text may take one part in this many of a thread's memory, since it grows when read.
const TEXT_SHARE: usize = 16;

/// Some rows of one record.
pub struct Task {
    pub record: Record,
    pub rows: Range<u64>,
    /// Of all the records up to and including this one.
    pub checksum: u32,
}

pub struct Source {
    origin: String,
    records: Records<BufReader<Box<dyn Read + Send>>>,
    checksum: u32,
    /// The latest record, and how many of its rows have been handed out.
    begun: Option<(Record, u64)>,
}

impl Source {
    /// Reads the first record, so that a wrong input fails before any output is touched.
    pub fn open(
        input: Option<&Path>,
        format: Option<RecordFormat>,
        memory: usize,
    ) -> Result<Self, Error> {
        let origin = input.map_or("standard input".to_owned(), |path| path.display().to_string());
        let reader: Box<dyn Read + Send> = match input {
            Some(path) => {
                Box::new(File::open(path).map_err(|cause| Error::Open(origin.clone(), cause))?)
            }
            None => Box::new(io::stdin()),
        };
        let mut reader = BufReader::with_capacity(BUFFER_BYTES, reader);
        // The reader of files knows what to say of an image.
        if let Ok(start @ ([0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..])) =
            reader.fill_buf()
        {
            read(start, &ReadOptions::default())
                .map_err(|cause| Error::Read(origin.clone(), cause.into()))?;
        }
        let records = Records::new(reader, format);
        let mut source =
            Self { origin, records: records.up_to(memory / TEXT_SHARE), checksum: 0, begun: None };
        source.advance()?;
        Ok(source)
    }

    /// Goes on to `mark`, and says whether the input up to there is the one that was marked.
    pub fn skip_to(&mut self, mark: Mark) -> Result<bool, Error> {
        while let Some((record, handed_out)) = self.begun.as_mut().filter(|_| mark.record > 0) {
            if record.number == mark.record {
                *handed_out = mark.rows;
                return Ok(self.checksum == mark.checksum);
            }
            self.advance()?;
        }
        Ok(mark.record == 0)
    }

    /// Adds tasks of up to so many rows in all: fewer if the input is slow, and none at its end.
    pub fn fill(
        &mut self,
        chunk: &mut Vec<Task>,
        batch: &Batch,
        mut room: u64,
    ) -> Result<(), Error> {
        let mut bytes = 0;
        while room > 0 && bytes < CHUNK_BYTES {
            if self.begun.is_none() {
                if !chunk.is_empty() && !self.records.is_ready() {
                    break;
                }
                self.advance()?;
            }
            let Some((record, start)) = self.begun.take() else { break };
            let count = if batch.multiplies() { batch.cases(&record).count() } else { 1 };
            let rows = start..count.min(start.saturating_add(room));
            if rows.end < count {
                self.begun = Some((record.clone(), rows.end));
            }
            if !rows.is_empty() {
                (room, bytes) = (room - (rows.end - start), bytes + text(&record).len());
                chunk.push(Task { record, rows, checksum: self.checksum });
            }
        }
        Ok(())
    }

    fn advance(&mut self) -> Result<(), Error> {
        let record = self.records.next().transpose().map_err(|cause| match cause {
            StreamError::Io(cause) => Error::Open(self.origin.clone(), cause),
            other => BatchError::Format(self.origin.clone(), other).into(),
        })?;
        if let Some(record) = &record {
            // Another release might guess another encoding, so such a text counts as a constant.
            let text = if record.is_guessed { "the text is not UTF-8" } else { text(record) };
            // Mixing the length in keeps the records apart.
            self.checksum = continued(self.checksum ^ text.len() as u32, text.as_bytes());
        }
        self.begun = record.map(|record| (record, 0));
        Ok(())
    }
}

fn text(record: &Record) -> &str {
    let (Ok(text) | Err(text)) = &record.text;
    text
}
