//! `solve --checkpoint`: what the search has proved, in a file from which the next run goes on.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::{Conflict, Error};
use crate::cli::limits::Limits;
use crate::cli::output::remark;
use crate::cli::output::style::Label;
use crate::{Checkpoint, Position};

/// Between these, a save is due after a tenth of the time so far. So a kill loses little, and a
/// long run writes seldom.
const SHORTEST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub struct CheckpointFile {
    file: Destination,
    checkpoint: Checkpoint,
    opened_revision: u64,
    saved_revision: u64,
}

impl CheckpointFile {
    /// Writes a new file at once, so that a place that cannot be written costs no search.
    pub fn open(
        path: &Path,
        overwrite: Overwrite,
        position: &Position,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let file = Destination::for_checkpoint(path)?;
        let saved = match fs::read(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|cause| Error::Open(file.name(), cause))?,
        };
        let memory = limits.budget().free_bytes();
        let checkpoint = match Checkpoint::open(position, &saved, memory) {
            Err(_) if overwrite.is_allowed => Checkpoint::new(position, memory),
            opened => {
                opened.map_err(|cause| Error::Overwrite(file.name(), Conflict::Unusable(cause)))?
            }
        };
        let revision = checkpoint.revision();
        if revision == 0 {
            file.write(&checkpoint.to_bytes())?;
        }
        Ok(Self { file, checkpoint, opened_revision: revision, saved_revision: revision })
    }

    /// Saves now and then while `search` runs.
    pub fn during<T>(&mut self, search: impl FnOnce(&Checkpoint) -> T) -> Result<T, Error> {
        let checkpoint = self.checkpoint.clone();
        thread::scope(|scope| {
            let (_searching, done) = mpsc::channel::<()>();
            let keep_saving = move || {
                let (start, mut wait, mut has_failed) = (Instant::now(), SHORTEST_WAIT, false);
                while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    let saving = Instant::now();
                    let saved = self.save();
                    if let (Err(cause), false) = (&saved, has_failed) {
                        remark(Label::Warning, format_args!("{cause}; the search goes on"));
                    }
                    has_failed = saved.is_err();
                    let share = (start.elapsed() / 10).max(saving.elapsed() * 10);
                    wait = share.clamp(SHORTEST_WAIT, LONGEST_WAIT);
                }
            };
            thread::Builder::new().spawn_scoped(scope, keep_saving).map_err(Error::Thread)?;
            Ok(search(&checkpoint))
        })
    }

    /// Saves for the last time, and says what another run would find if this one was stopped.
    pub fn close(mut self, was_stopped: bool) -> Result<(), Error> {
        self.save()?;
        let name = self.file.name();
        if was_stopped && self.saved_revision == self.opened_revision {
            remark(Label::Note, format_args!("this run found nothing that {name} can keep"));
        } else if was_stopped {
            remark(Label::Note, format_args!("run the same command again to go on from {name}"));
        }
        Ok(())
    }

    fn save(&mut self) -> Result<(), Error> {
        let revision = self.checkpoint.revision();
        if revision != self.saved_revision {
            self.file.write(&self.checkpoint.to_bytes())?;
            self.saved_revision = revision;
        }
        Ok(())
    }
}
