//! A store that is a file. It holds the file's lock until it is dropped, or the process dies.

use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::journal::{JournalError, Store, Tampering};
use crate::util::disk;

pub struct FileStore {
    path: PathBuf,
    file: Handle,
}

impl FileStore {
    pub fn lock(path: &Path) -> Result<Self, JournalError> {
        let file = disk::lock(path, true)?.ok_or(JournalError::Busy)?;
        Ok(Self { path: path.to_owned(), file: Handle::from_file(file)? })
    }
}

impl Store for FileStore {
    fn read(&mut self) -> Result<Vec<u8>, JournalError> {
        if !self.path.try_exists()? {
            return Err(JournalError::Tampered(Tampering::Deleted));
        }
        // An editor that saves by renaming leaves our handle on a file with no name.
        if Handle::from_path(&self.path)? != self.file {
            return Err(JournalError::Tampered(Tampering::Replaced));
        }
        // On an SMB mount, a locked file can be read only through the handle that locked it.
        self.file.as_file().rewind()?;
        Ok(disk::read_open(self.file.as_file())?)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        disk::check_size(self.file.as_file().seek(SeekFrom::End(0))? + bytes.len() as u64)?;
        self.file.as_file().write_all(bytes)
    }

    fn truncate(&mut self, length: usize) -> io::Result<()> {
        self.file.as_file().set_len(length as u64)
    }

    fn sync(&mut self) -> io::Result<()> {
        disk::sync(self.file.as_file())
    }
}
