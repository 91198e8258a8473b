//! The one writer of a save. It only ever appends, and a failed append leaves no trace.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};

use same_file::Handle;

use super::log::Record;
use super::read::{check_size, contents};
use super::{Error, Place, Save, line};
use crate::games::game::Game;

/// Holds the save's lock until it is dropped, or the process dies.
#[derive(Debug)]
pub struct Writer {
    place: Place,
    file: Handle,
    /// What the file held when last seen, to tell if anything else has changed it.
    seen: Vec<u8>,
    /// Where the next record goes: before any torn write.
    whole: usize,
}

impl Writer {
    /// Locks a save and then reads it, so that no move can come between the two.
    pub fn open(place: Place) -> Result<(Self, Save), Error> {
        // A damaged file is better explained than the failure to open it for writing.
        Save::read(place.clone())?.check_playable()?;
        let file = match lock(&place) {
            Err(TryLockError::WouldBlock) => return Err(Error::InPlay(place)),
            file => file.map_err(io::Error::from).and_then(Handle::from_file),
        };
        let file = file.map_err(Error::io("write to", &place.path))?;
        let seen = contents(&place.path).map_err(Error::io("read", &place.path))?;
        let save = Save::parse(place.clone(), &seen)?;
        save.check_playable()?;
        Ok((Self { place, file, seen, whole: save.whole }, save))
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Returns once the records are on the disk.
    pub fn append<G: Game>(&mut self, records: &[Record<G>]) -> Result<(), Error> {
        if let Some(how) = self.tampering().map_err(Error::io("read", &self.place.path))? {
            return Err(Error::Tampered { place: self.place.clone(), how });
        }
        self.write(records).map_err(Error::io("save the move to", &self.place.path))
    }

    fn tampering(&self) -> io::Result<Option<&'static str>> {
        let path = &self.place.path;
        Ok(if !path.try_exists()? {
            Some("deleted")
        } else if contents(path)? != self.seen {
            Some("changed")
        } else {
            // An editor that saves by renaming leaves our handle on a file with no name.
            (Handle::from_path(path)? != self.file).then_some("replaced")
        })
    }

    fn write<G: Game>(&mut self, records: &[Record<G>]) -> io::Result<()> {
        let kept = &self.seen[..self.whole];
        let newline = if memchr::memmem::find(kept, b"\r\n").is_some() { "\r\n" } else { "\n" };
        let mut text = String::from(if matches!(kept, [.., b'\n' | b'\r']) { "" } else { newline });
        records.iter().try_for_each(|record| line::write(&mut text, record, newline))?;
        check_size((self.whole + text.len()) as u64)?;

        let (mut file, end) = (self.file.as_file(), self.whole as u64);
        if self.seen.len() > self.whole {
            file.set_len(end)?;
            self.seen.truncate(self.whole);
        }
        file.seek(SeekFrom::Start(end))?;
        if let Err(error) = file.write_all(text.as_bytes()).and_then(|()| file.sync_data()) {
            // If even this fails, what landed reads as a torn write or a move not yet shown.
            let _ = file.set_len(end).and_then(|()| file.sync_data());
            return Err(error);
        }
        self.seen.extend(text.as_bytes());
        self.whole = self.seen.len();
        Ok(())
    }
}

#[cfg(not(windows))]
fn lock(place: &Place) -> Result<File, TryLockError> {
    let file = OpenOptions::new().write(true).open(&place.path).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

/// Windows' file locks shut out readers too, so there a handle that shares no writing is the lock.
#[cfg(windows)]
fn lock(place: &Place) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ_AND_DELETE: u32 = 0x1 | 0x4;
    const SHARING_VIOLATION: i32 = 32;
    let mut options = OpenOptions::new();
    options.read(true).write(true).share_mode(SHARE_READ_AND_DELETE);
    options.open(&place.path).map_err(|error| match error.raw_os_error() {
        Some(SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}
