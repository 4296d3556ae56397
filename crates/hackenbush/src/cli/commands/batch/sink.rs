//! Where the rows go, and the checkpoints that let a killed run go on.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Job;
use super::checkpoint::{Checkpoint, Counts, Place};
use super::feed::Feed;
use super::workers::Piece;
use crate::cli::error::{BatchError, Error};
use crate::cli::output::unbuffered_stdout;
use crate::survey::Csv;

/// A kill loses about this much work.
const CHECKPOINT_TIME: Duration = Duration::from_secs(1);

pub struct Sink {
    file: File,
    /// `None` for standard output.
    name: Option<String>,
    place: Place,
    /// Only a regular file has one.
    keeper: Option<Keeper>,
}

struct Keeper {
    path: PathBuf,
    /// It stays one piece behind, since a kill may have cut the last record of a pipe short.
    checkpoint: Checkpoint,
    /// Since when the checkpoint has been ahead of its file.
    unsaved_since: Option<Instant>,
}

impl Sink {
    /// When resuming, this also brings `feed` to the place where the rows end.
    pub fn open(
        path: Option<&Path>,
        job: &Job,
        resume: bool,
        feed: &mut Feed,
    ) -> Result<Self, Error> {
        let name = path.map(|path| path.display().to_string());
        let is_regular = path.is_some_and(|path| path.is_file() || !path.exists());
        let file = path.map_or_else(unbuffered_stdout, |path| {
            File::options().read(is_regular).write(true).create(true).truncate(false).open(path)
        });
        let file = file.map_err(|cause| failure(&name, cause))?;
        let mut sink = Self { file, name, place: Place::default(), keeper: None };
        match path.filter(|_| is_regular) {
            Some(path) => sink.keep(path, job, resume, feed)?,
            None if resume => return Err(sink.refusal("it is not a regular file")),
            None => {}
        }
        if job.csv.is_some() && sink.place.bytes == 0 {
            sink.write(format!("{}\n", Csv::HEADER).as_bytes())?;
        }
        Ok(sink)
    }

    /// Takes the file over, and cuts it back to where this run starts.
    fn keep(
        &mut self,
        output: &Path,
        job: &Job,
        resume: bool,
        feed: &mut Feed,
    ) -> Result<(), Error> {
        let name = output.display().to_string();
        if is_locked_elsewhere(&self.file) {
            return Err(BatchError::Busy(name).into());
        }
        let path = Checkpoint::beside(output);
        let is_empty = self.file.metadata().map_err(|cause| failure(&self.name, cause))?.len() == 0;
        self.place = match Checkpoint::load(&path)? {
            _ if is_empty => Place::default(),
            Some(old) if resume => self.resume(&old, job, feed)?,
            Some(old) if !old.finished => return Err(BatchError::Unfinished(name).into()),
            None if resume => return Err(self.refusal("it has no checkpoint")),
            _ => Place::default(),
        };
        let checkpoint = Checkpoint { job: job.clone(), place: self.place, finished: false };
        checkpoint.save(&path)?;
        self.keeper = Some(Keeper { path, checkpoint, unsaved_since: None });
        let cut =
            self.file.set_len(self.place.bytes).and_then(|()| self.file.seek(SeekFrom::End(0)));
        cut.map(drop).map_err(|cause| failure(&self.name, cause))
    }

    fn resume(&self, old: &Checkpoint, job: &Job, feed: &mut Feed) -> Result<Place, Error> {
        let found = self.read_up_to(old.place.bytes).map_err(|cause| failure(&self.name, cause))?;
        if old.job != *job {
            Err(self.refusal("it was begun with other options"))
        } else if (found.bytes, found.checksum) != (old.place.bytes, old.place.checksum) {
            Err(self.refusal("its rows have changed since"))
        } else if !feed.skip_to(old.place.input)? {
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
            if let Some(keeper) = &mut self.keeper {
                keeper.checkpoint.place = self.place;
                keeper.unsaved_since.get_or_insert_with(Instant::now);
            }
            self.write(&piece.text)?;
            self.place.input = piece.end;
            self.place.counts.rows += piece.counts.rows;
            self.place.counts.bad += piece.counts.bad;
            self.place.counts.unfinished += piece.counts.unfinished;
        }
        match self.keeper.as_ref().and_then(|keeper| keeper.unsaved_since) {
            Some(since) if since.elapsed() >= CHECKPOINT_TIME => self.save(false),
            _ => Ok(()),
        }
    }

    /// The rows reach the disk before the checkpoint that counts them.
    pub fn save(&mut self, finished: bool) -> Result<(), Error> {
        let Some(keeper) = &mut self.keeper else { return Ok(()) };
        self.file.sync_data().map_err(|cause| failure(&self.name, cause))?;
        (keeper.checkpoint.finished, keeper.unsaved_since) = (finished, None);
        keeper.checkpoint.save(&keeper.path)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        if let Err(cause) = self.file.write_all(bytes) {
            if self.keeper.is_some() {
                // A full disk has taken part of a row, which might pass for a whole one.
                let _ = self.file.set_len(self.place.bytes);
            }
            return Err(failure(&self.name, cause));
        }
        self.place.pass_over(bytes);
        Ok(())
    }

    fn refusal(&self, reason: &'static str) -> Error {
        let name = self.name.clone().unwrap_or_else(|| "standard output".to_owned());
        BatchError::CannotResume(name, reason).into()
    }
}

fn failure(name: &Option<String>, cause: io::Error) -> Error {
    match name {
        Some(name) => Error::Save(name.clone(), cause),
        None => Error::Write(cause),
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
