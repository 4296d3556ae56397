//! Writing a file so that it is either wholly new or wholly as it was.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::remark;
use super::style::Label;
use crate::cli::signals::{ENDING, Hold};

/// A longer chain of symbolic links is taken for a loop, as Linux takes it.
const MAX_LINKS: usize = 40;

/// The temporary file that is being written.
static UNFINISHED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Removes the temporary file of a process that is about to end. No other starts until the
/// result is dropped.
#[must_use]
pub fn abandon() -> impl Sized {
    // The wait is bounded, since the lock's holder may be stopped for good inside the allocator.
    let attempt =
        |_| UNFINISHED.try_lock().map_err(|_| thread::sleep(Duration::from_millis(10))).ok();
    let record = (0..100).find_map(attempt);
    if let Some(Some(path)) = record.as_deref() {
        let _ = fs::remove_file(path);
    }
    record
}

/// Makes `bytes` the whole of the file at `path`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it asks the system whether this user may change the file.
    let old = match File::options().write(true).open(path) {
        Ok(mut file) => match file.metadata()? {
            old if old.is_file() => Some(old),
            // A pipe or a device has nothing to keep, and must stay what it is.
            _ => return file.write_all(bytes),
        },
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        Err(cause) => return Err(cause),
    };
    let signals = Hold::new(ENDING);
    let target = links(path).last().expect("the path itself comes first");
    let done = write_beside(&target, old.as_ref(), bytes).and_then(|temporary| {
        if signals.is_fatal() {
            remark(Label::Stopped, format_args!("interrupted, so {} is as it was", path.display()));
            return Ok(());
        }
        temporary.persist(&target).map(drop).map_err(|failure| failure.error)
    });
    unfinished().take();
    done
}

/// A temporary file whose `bytes` have reached the disk.
fn write_beside(target: &Path, old: Option<&Metadata>, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let created = {
        let mut record = unfinished();
        create_beside(target, old).inspect(|file| *record = Some(file.path().to_owned()))
    };
    let mut temporary = created.map_err(|cause| match cause.kind() {
        // The file itself may be writable, which would make the bare message puzzling.
        ErrorKind::PermissionDenied => io::Error::other("its folder is read-only for this user"),
        _ => cause,
    })?;
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    Ok(temporary)
}

/// An empty file in the same folder, with the owner and permissions that `target` should have.
fn create_beside(target: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if old.is_some() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let folder = target.parent().unwrap_or(target);
    let temporary =
        tempfile::Builder::new().prefix(".hackenbush-").make_in(folder, |at| options.open(at))?;
    if let Some(old) = old {
        // Most users cannot give a file away, and some file systems have no permissions.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(temporary.as_file(), None, Some(old.gid()));
            let _ = fchown(temporary.as_file(), Some(old.uid()), None);
        }
        let _ = temporary.as_file().set_permissions(old.permissions());
    }
    Ok(temporary)
}

/// `path`, and each name that its chain of symbolic links leads to. The last need not exist yet.
pub(super) fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(1 + MAX_LINKS)
}

fn unfinished() -> MutexGuard<'static, Option<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}
