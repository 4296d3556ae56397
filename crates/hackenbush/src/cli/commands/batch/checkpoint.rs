//! How far a batch has got, kept in a file beside its output.

mod upgrade;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::survey::{Batch, Csv, RecordFormat};

/// Version 1 spelt some values in its rows differently.
const VERSION: u32 = 2;

/// All that decides the rows. A run resumes only if this is as it was.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub batch: Batch,
    pub format: Option<RecordFormat>,
    /// Otherwise JSON Lines.
    pub csv: Option<Csv>,
}

/// A place in the input: within or after a record.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Mark {
    pub record: u64,
    /// How many of that record's rows come before the place.
    pub rows: u64,
    /// Of all the records up to and including that one.
    pub checksum: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Counts {
    pub rows: u64,
    /// The rows with an error.
    pub bad: u64,
    /// The rows with a limit.
    pub unfinished: u64,
}

/// A place in the input, and the output up to there.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Place {
    pub input: Mark,
    pub bytes: u64,
    pub checksum: u32,
    pub counts: Counts,
}

impl Place {
    pub fn pass_over(&mut self, output: &[u8]) {
        self.bytes += output.len() as u64;
        self.checksum = continued(self.checksum, output);
    }
}

/// The checksum of what `checksum` covered, followed by `bytes`.
pub fn continued(checksum: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(checksum);
    hasher.update(bytes);
    hasher.finalize()
}

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub job: Job,
    pub place: Place,
    pub finished: bool,
}

/// A checkpoint as its file holds it.
#[derive(Serialize, Deserialize)]
struct Stored<C> {
    /// Version 1 did not state it.
    version: Option<u32>,
    #[serde(flatten)]
    checkpoint: C,
}

impl Checkpoint {
    pub fn beside(output: &Path) -> PathBuf {
        let mut path = output.as_os_str().to_owned();
        path.push(".resume");
        path.into()
    }

    /// A checkpoint of version 1 is upgraded together with its output, which the caller has locked.
    pub fn load(path: &Path) -> Result<Option<Self>, Error> {
        let read = fs::read(path).and_then(|bytes| {
            serde_json::from_slice(&bytes)
                .map_err(|_| io::Error::other("it is no checkpoint of a batch"))
        });
        let unreadable = |cause| Error::Open(path.display().to_string(), cause);
        let Stored { version, mut checkpoint } = match read {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.map_err(unreadable)?,
        };
        match version {
            None => upgrade::run(&mut checkpoint, path)?,
            Some(VERSION) => upgrade::finish(&checkpoint, path)?,
            Some(_) => return Err(unreadable(io::Error::other("a newer release wrote it"))),
        }
        Ok(Some(checkpoint))
    }

    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let stored = Stored { version: Some(VERSION), checkpoint: self };
        let bytes = serde_json::to_vec(&stored).expect("plain data can be written");
        Destination::new(path, None, Overwrite::default())?.write(&bytes)
    }
}
