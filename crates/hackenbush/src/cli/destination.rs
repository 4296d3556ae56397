//! Where a command may write. Every file is written through a [`Destination`], and making one
//! checks that no input, saved game or checkpoint would be lost.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs_io::DecodeReaderBytes;
use same_file::Handle;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::cli::error::{Conflict, Error};
use crate::cli::output::{fallback, file, stream};
use crate::{Checkpoint, Drawing, Format, ReadOptions, read};

#[derive(Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overwrite {
    /// Replace the file even if that loses the input, a saved game or a checkpoint
    #[arg(long = "overwrite")]
    pub is_allowed: bool,
}

pub struct Destination {
    path: PathBuf,
    /// Standard output or another open descriptor, which is written where it has got to.
    stream: Option<File>,
}

impl Destination {
    /// The place for the output of a command that reads `inputs`. In any, `-` is the standard
    /// stream.
    pub fn new<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
        overwrite: Overwrite,
    ) -> Result<Self, Error> {
        let destination = Self::unchecked(path)?;
        if overwrite.is_allowed {
            Ok(destination)
        } else if inputs.into_iter().any(|input| destination.is(input)) {
            Err(destination.refusal(Conflict::Input))
        } else if destination.replaces_a_file() && is_a_saved_game(path) {
            Err(destination.refusal(Conflict::SavedGame))
        } else if destination.replaces_a_file() && is_a_checkpoint(path) {
            Err(destination.refusal(Conflict::Checkpoint))
        } else {
            Ok(destination)
        }
    }

    /// The place for `game`: a new file, or one that holds the same game at an earlier move.
    pub fn for_game(path: &Path, game: &Drawing, overwrite: Overwrite) -> Result<Self, Error> {
        let destination = Self::unchecked(path)?;
        if overwrite.is_allowed || !destination.replaces_a_file() {
            return Ok(destination);
        }
        let old = fs::read(path).map_err(|cause| destination.failure(cause))?;
        if old.is_empty() || goes_on_from(game, &old) {
            Ok(destination)
        } else {
            Err(destination.refusal(Conflict::Occupied))
        }
    }

    /// The place for a checkpoint. Its caller must check what is there before writing.
    pub fn for_checkpoint(path: &Path) -> Result<Self, Error> {
        let destination = Some(Self::unchecked(path)?).filter(Self::is_regular);
        destination.ok_or(Error::Usage("a checkpoint must be a regular file"))
    }

    fn unchecked(path: &Path) -> Result<Self, Error> {
        let mut destination = Self { path: path.to_owned(), stream: None };
        destination.stream = stream::named(path).map_err(|cause| destination.failure(cause))?;
        Ok(destination)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether this is the regular file `input`, by any name.
    pub fn is(&self, input: &Path) -> bool {
        let output = match &self.stream {
            Some(stream) => stream.try_clone().and_then(Handle::from_file).ok(),
            None => regular(&self.path),
        };
        let input = if input == Path::new("-") { Handle::stdin().ok() } else { regular(input) };
        output.is_some_and(|output| {
            output.as_file().metadata().is_ok_and(|it| it.is_file()) && Some(output) == input
        })
    }

    /// Whether this is a regular file, or will be one.
    pub fn is_regular(&self) -> bool {
        self.stream.is_none() && (self.path.is_file() || !self.path.exists())
    }

    fn replaces_a_file(&self) -> bool {
        self.stream.is_none() && self.path.is_file()
    }

    /// Makes `bytes` the whole of a file, or adds them to a stream.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        let written = match self.stream.as_ref() {
            Some(mut stream) => {
                fallback::clear();
                stream.write_all(bytes)
            }
            None => file::write_atomically(&self.path, bytes),
        };
        written.map_err(|cause| self.failure(cause))
    }

    /// For output that is written as it comes. What a regular file holds is still there to read.
    pub fn open(&self) -> Result<File, Error> {
        let mut options = File::options();
        options.read(self.is_regular()).write(true).create(true).truncate(false);
        let file = self.stream.as_ref().map_or_else(|| options.open(&self.path), File::try_clone);
        file.map_err(|cause| self.failure(cause))
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        match self.path == Path::new("-") {
            true => "standard output".to_owned(),
            false => self.path.display().to_string(),
        }
    }

    pub fn failure(&self, cause: io::Error) -> Error {
        match self.path == Path::new("-") || cause.kind() == io::ErrorKind::BrokenPipe {
            true => Error::Write(cause),
            false => Error::Save(self.name(), cause),
        }
    }

    fn refusal(&self, conflict: Conflict) -> Error {
        Error::Overwrite(self.name(), conflict)
    }
}

/// Opening a named pipe would wait for its other end, so this looks first.
fn regular(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Whether the file has moves that were made in turn. It is not read as a picture, since it may be
/// huge, or be of a later version.
fn is_a_saved_game(path: &Path) -> bool {
    #[derive(Deserialize)]
    struct Turns {
        first: Option<IgnoredAny>,
        moves: Vec<IgnoredAny>,
    }
    let Ok(file) = File::open(path) else { return false };
    let text = BufReader::new(DecodeReaderBytes::new(file));
    Turns::deserialize(&mut serde_json::Deserializer::from_reader(text))
        .is_ok_and(|turns| turns.first.is_some() && !turns.moves.is_empty())
}

fn is_a_checkpoint(path: &Path) -> bool {
    let mut start = [0; Checkpoint::SIGNATURE.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == Checkpoint::SIGNATURE
}

fn goes_on_from(game: &Drawing, file: &[u8]) -> bool {
    let Ok(reading) = read(file, &ReadOptions::default().format(Format::Json)) else {
        return false;
    };
    let [old] = &reading.drawings[..] else { return false };
    let earlier = game.moves().iter().take(old.moves().len()).cloned();
    game.clone().with_moves(game.first(), earlier).to_json() == old.to_json()
}
