//! Syncing and locking on Unix.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rustix::io::Errno;

/// A new name is on the disk only once its folder is synced.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    sync(&File::open(folder)?)
}

/// Apple's shares refuse a full sync but take a plain one, and some mounts have none at all.
pub fn sync(file: &File) -> io::Result<()> {
    let missing = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY];
    let is_missing = |error: &io::Error| {
        Errno::from_io_error(error).is_some_and(|errno| missing.contains(&errno))
    };
    let full = file.sync_data();
    let best = if full.as_ref().is_err_and(is_missing) {
        rustix::fs::fsync(file).map_err(io::Error::from)
    } else {
        full
    };
    if best.as_ref().is_err_and(is_missing) { Ok(()) } else { best }
}

/// Opens a file for this process alone, or gives `None` if another has it. Where the file system
/// has no locks, it is opened all the same.
pub fn lock(path: &Path, to_write: bool) -> io::Result<Option<File>> {
    let file = OpenOptions::new().read(true).write(to_write).open(path)?;
    let locked = if to_write { file.try_lock() } else { file.try_lock_shared() };
    Ok((!matches!(locked, Err(TryLockError::WouldBlock))).then_some(file))
}

/// Here no other program stands in the way by having a file open.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    attempt()
}

pub fn rename_over(from: &Path, to: &Path) -> io::Result<()> {
    std::fs::rename(from, to)
}

pub fn unlimited(path: &Path) -> PathBuf {
    path.into()
}
