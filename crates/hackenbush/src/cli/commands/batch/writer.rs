//! Where the rows go, and the checkpoints that let a killed run go on.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::checkpoint::{Checkpoint, Counts, Job, Place};
use super::source::Source;
use super::workers::Piece;
use crate::cli::destination::Destination;
use crate::cli::error::{BatchError, Error};
use crate::survey::Csv;

/// A kill loses about this much work.
const CHECKPOINT_TIME: Duration = Duration::from_secs(1);

/// What to do about the rows of an earlier run.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// Replace them only if that run finished.
    New,
    Resume,
    Overwrite,
}

pub struct RowWriter {
    file: File,
    destination: Destination,
    place: Place,
    /// Only a regular file has one.
    checkpointer: Option<Checkpointer>,
}

struct Checkpointer {
    path: PathBuf,
    /// It stays one piece behind, since a kill may have cut the last record of a pipe short.
    checkpoint: Checkpoint,
    /// Since when the checkpoint has been ahead of its file.
    unsaved_since: Option<Instant>,
}

impl RowWriter {
    /// When resuming, this also brings `source` to the place where the rows end.
    pub fn open(
        destination: Destination,
        job: &Job,
        start: Start,
        source: &mut Source,
    ) -> Result<Self, Error> {
        let file = destination.open()?;
        let mut writer = Self { file, destination, place: Place::default(), checkpointer: None };
        if writer.destination.is_regular() {
            writer.keep(job, start, source)?;
        } else if start == Start::Resume {
            return Err(writer.refusal("it is not a regular file"));
        }
        if job.csv.is_some() && writer.place.bytes == 0 {
            writer.write(format!("{}\n", Csv::HEADER).as_bytes())?;
        }
        Ok(writer)
    }

    /// Takes the file over, and cuts it back to where this run starts.
    fn keep(&mut self, job: &Job, start: Start, source: &mut Source) -> Result<(), Error> {
        let (name, resume) = (self.destination.name(), start == Start::Resume);
        if is_locked_elsewhere(&self.file) {
            return Err(BatchError::Busy(name).into());
        }
        let path = Checkpoint::beside(self.destination.path());
        let is_empty =
            self.file.metadata().map_err(|cause| self.destination.failure(cause))?.len() == 0;
        // Loading refuses any other kind of file, so only a checkpoint is ever replaced.
        self.place = match Checkpoint::load(&path)? {
            _ if is_empty || start == Start::Overwrite => Place::default(),
            Some(old) if resume => self.resume(&old, job, source)?,
            Some(old) if !old.finished => return Err(BatchError::Unfinished(name).into()),
            None if resume => return Err(self.refusal("it has no checkpoint")),
            _ => Place::default(),
        };
        let checkpoint = Checkpoint { job: job.clone(), place: self.place, finished: false };
        checkpoint.save(&path)?;
        self.checkpointer = Some(Checkpointer { path, checkpoint, unsaved_since: None });
        let cut =
            self.file.set_len(self.place.bytes).and_then(|()| self.file.seek(SeekFrom::End(0)));
        cut.map(drop).map_err(|cause| self.destination.failure(cause))
    }

    fn resume(&self, old: &Checkpoint, job: &Job, source: &mut Source) -> Result<Place, Error> {
        let found =
            self.read_up_to(old.place.bytes).map_err(|cause| self.destination.failure(cause))?;
        if old.job != *job {
            Err(self.refusal("it was begun with other options"))
        } else if (found.bytes, found.checksum) != (old.place.bytes, old.place.checksum) {
            Err(self.refusal("its rows have changed since"))
        } else if !source.skip_to(old.place.input)? {
            Err(self.refusal("it was begun with other input"))
        } else {
            Ok(old.place)
        }
    }

    fn read_up_to(&self, bytes: u64) -> io::Result<Place> {
        let (mut reader, mut place) = (BufReader::new((&self.file).take(bytes)), Place::default());
        while let some @ [_, ..] = reader.fill_buf()? {
            place.pass_over(some);
            let length = some.len();
            reader.consume(length);
        }
        Ok(place)
    }

    pub fn counts(&self) -> Counts {
        self.place.counts
    }

    /// Writes the piece, if there is one, and a checkpoint, if one is due.
    pub fn take(&mut self, piece: Option<Piece>) -> Result<(), Error> {
        if let Some(piece) = piece {
            if let Some(checkpointer) = &mut self.checkpointer {
                checkpointer.checkpoint.place = self.place;
                checkpointer.unsaved_since.get_or_insert_with(Instant::now);
            }
            self.write(&piece.text)?;
            self.place.input = piece.end;
            self.place.counts.rows += piece.counts.rows;
            self.place.counts.bad += piece.counts.bad;
            self.place.counts.unfinished += piece.counts.unfinished;
        }
        match self.checkpointer.as_ref().and_then(|checkpointer| checkpointer.unsaved_since) {
            Some(since) if since.elapsed() >= CHECKPOINT_TIME => self.save(false),
            _ => Ok(()),
        }
    }

    /// The rows reach the disk before the checkpoint that counts them.
    pub fn save(&mut self, finished: bool) -> Result<(), Error> {
        let Some(checkpointer) = &mut self.checkpointer else { return Ok(()) };
        self.file.sync_data().map_err(|cause| self.destination.failure(cause))?;
        (checkpointer.checkpoint.finished, checkpointer.unsaved_since) = (finished, None);
        checkpointer.checkpoint.save(&checkpointer.path)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if let Err(cause) = self.file.write_all(bytes) {
            if self.checkpointer.is_some() {
                // A full disk has taken part of a row, which might pass for a whole one.
                let _ = self.file.set_len(self.place.bytes);
            }
            return Err(self.destination.failure(cause));
        }
        self.place.pass_over(bytes);
        Ok(())
    }

    fn refusal(&self, reason: &'static str) -> Error {
        BatchError::CannotResume(self.destination.name(), reason).into()
    }
}

/// Locks the file for as long as it is open, where the system has locks.
fn is_locked_elsewhere(file: &File) -> bool {
    #[cfg(unix)]
    return rustix::fs::flock(file, rustix::fs::FlockOperation::NonBlockingLockExclusive)
        == Err(rustix::io::Errno::WOULDBLOCK);
    #[cfg(not(unix))]
    {
        let _ = file;
        false
    }
}
