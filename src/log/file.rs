//! A store that is a file. It holds the file's lock until it is dropped, or the process dies.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::journal::{Fault, Store};

const MAX_SIZE: u64 = 4 << 20;

pub struct FileStore {
    path: PathBuf,
    file: Handle,
}

impl FileStore {
    pub fn lock(path: &Path) -> Result<Self, Fault> {
        Ok(Self { path: path.to_owned(), file: Handle::from_file(open_locked(path)?)? })
    }
}

impl Store for FileStore {
    fn read(&mut self) -> Result<Vec<u8>, Fault> {
        if !self.path.try_exists()? {
            return Err(Fault::Tampered("deleted"));
        }
        // An editor that saves by renaming leaves our handle on a file with no name.
        if Handle::from_path(&self.path)? != self.file {
            return Err(Fault::Tampered("replaced"));
        }
        Ok(read_file(&self.path)?)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        check_size(self.file.as_file().seek(SeekFrom::End(0))? + bytes.len() as u64)?;
        self.file.as_file().write_all(bytes)
    }

    fn truncate(&mut self, length: usize) -> io::Result<()> {
        self.file.as_file().set_len(length as u64)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.file.as_file().sync_data()
    }
}

/// A file's bytes, unless it is too big or is no plain file: a pipe could block for ever.
/// Readers take no lock.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    check_size(metadata.len())?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_SIZE + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

fn check_size(bytes: u64) -> io::Result<()> {
    let too_big = || io::Error::other(format!("the file is limited to {} MiB", MAX_SIZE >> 20));
    if bytes > MAX_SIZE { Err(too_big()) } else { Ok(()) }
}

#[cfg(not(windows))]
fn open_locked(path: &Path) -> Result<File, Fault> {
    let file = OpenOptions::new().write(true).open(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(Fault::Busy),
        locked => Ok(locked.map(|()| file).map_err(io::Error::from)?),
    }
}

/// Windows' file locks shut out readers too, so there a handle that shares no writing is the lock.
#[cfg(windows)]
fn open_locked(path: &Path) -> Result<File, Fault> {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ_AND_DELETE: u32 = 0x1 | 0x4;
    const SHARING_VIOLATION: i32 = 32;
    match OpenOptions::new().read(true).write(true).share_mode(SHARE_READ_AND_DELETE).open(path) {
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => Err(Fault::Busy),
        opened => Ok(opened?),
    }
}
