//! Names such as `-`, `/dev/stdout` and `/dev/fd/3`, which stand for a stream that is open already.

use std::fs::File;
use std::io;
use std::path::Path;

/// The stream that `path` names, if it names one.
pub fn named(path: &Path) -> io::Result<Option<File>> {
    if path == Path::new("-") {
        return unbuffered_stdout().map(Some);
    }
    #[cfg(unix)]
    return super::file::links(path).find_map(|link| descriptor(&link)).transpose();
    #[cfg(not(unix))]
    Ok(None)
}

/// Opening the name would start at the beginning of the file behind it, so the descriptor is copied.
#[cfg(unix)]
fn descriptor(path: &Path) -> Option<io::Result<File>> {
    let number: u16 = path.file_name()?.to_str()?.parse().ok()?;
    let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
    path.symlink_metadata().ok()?;
    if Path::new("/dev/fd").canonicalize().is_ok_and(|ours| ours == folder) {
        #[allow(unsafe_code)]
        // SAFETY: the system has just listed it as open, and no other thread closes files.
        let open = unsafe { std::os::fd::BorrowedFd::borrow_raw(number.into()) };
        return Some(open.try_clone_to_owned().map(File::from));
    }
    // Another process's descriptor cannot be copied.
    let is_foreign = folder.starts_with("/proc") && folder.ends_with("fd");
    is_foreign.then(|| File::options().append(true).open(path))
}

/// Standard output without the lock and the search for line ends that `io::stdout` adds.
pub fn unbuffered_stdout() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    copy.map(File::from)
}
