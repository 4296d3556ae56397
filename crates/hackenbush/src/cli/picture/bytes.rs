//! The bytes of a file, or of standard input.
//!
//! Files are copied, not mapped: a map is a little faster, but crashes the process if another
//! program shortens the file meanwhile.

use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use crate::cli::error::Error;
use crate::cli::output;
use crate::cli::output::style::Label;

/// A file that has been read.
pub struct Input {
    /// What to call it.
    pub origin: String,
    pub bytes: Vec<u8>,
    /// Whether `origin` is its name.
    pub is_named: bool,
}

impl Input {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path, threads: NonZeroUsize) -> Result<Self, Error> {
        let is_named = path != Path::new("-");
        let (origin, bytes) = match is_named {
            true => (path.display().to_string(), of_file(path, threads)),
            false => ("standard input".to_owned(), of_standard_input()),
        };
        let bytes = bytes.map_err(|cause| Error::Open(origin.clone(), cause))?;
        Ok(Self { origin, bytes, is_named })
    }
}

fn of_standard_input() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        output::remark(Label::Note, "type one edge a line, as in `0 a blue`, and end with Ctrl-D");
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map(|_| bytes)
}

fn of_file(path: &Path, threads: NonZeroUsize) -> io::Result<Vec<u8>> {
    // Whatever went wrong, the plain way either copes or reports it.
    in_shares(path, threads).map_or_else(|| std::fs::read(path), Ok)
}

/// Has each thread copy a share of a large regular file.
#[cfg(unix)]
fn in_shares(path: &Path, threads: NonZeroUsize) -> Option<Vec<u8>> {
    use std::os::unix::fs::FileExt;
    use std::{fs, thread};

    /// Less than this is not worth a thread.
    const LEAST_SHARE: usize = 4 << 20;

    // A pipe can be opened only once, so look before opening.
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let size = usize::try_from(metadata.len()).ok()?;
    let shares = threads.get().min(size / LEAST_SHARE);
    if shares < 2 {
        return None;
    }
    let (file, share) = (&fs::File::open(path).ok()?, size.div_ceil(shares));
    let mut bytes = vec![0; size];
    thread::scope(|scope| {
        let start = |(offset, part)| {
            thread::Builder::new()
                .spawn_scoped(scope, move || file.read_exact_at(part, offset))
                .ok()
        };
        let parts = (0..).step_by(share).zip(bytes.chunks_mut(share));
        let copying: Vec<_> = parts.map(start).collect::<Option<_>>()?;
        copying.into_iter().try_for_each(|thread| thread.join().ok()?.ok())
    })?;
    let at_end = file.read_at(&mut [0], metadata.len()).ok()? == 0;
    at_end.then_some(bytes)
}

#[cfg(not(unix))]
fn in_shares(_: &Path, _: NonZeroUsize) -> Option<Vec<u8>> {
    None
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn uneven_shares_make_up_the_whole_file() {
        let bytes: Vec<u8> = (0..13_000_001u32).map(|at| (at % 251) as u8).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &bytes).unwrap();
        assert!(in_shares(file.path(), NonZeroUsize::new(3).unwrap()) == Some(bytes));
    }
}
