//! Syncing and locking on Windows, where scanners and sync tools hold files open for a moment.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::windows::fs::OpenOptionsExt;
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::thread;
use std::time::Duration;

const SHARE_READ_AND_DELETE: u32 = 0x1 | 0x4;
/// Without this flag a folder cannot be opened.
const BACKUP_SEMANTICS: u32 = 0x0200_0000;
/// The errors "sharing violation" and "lock violation".
const IN_USE: [i32; 2] = [32, 33];
/// The errors "invalid function", "not supported" and "invalid parameter".
const UNSUPPORTED: [i32; 3] = [1, 50, 87];
const PAUSE: Duration = Duration::from_millis(50);
const TRIES: usize = 30;

fn is_among(codes: &[i32], error: &io::Error) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// NTFS flushes a rename with its folder. Shares and other file systems may refuse to open one.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    let opened = OpenOptions::new().write(true).custom_flags(BACKUP_SEMANTICS).open(folder);
    match opened.and_then(|folder| sync(&folder)) {
        Err(error)
            if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::IsADirectory)
                || is_among(&IN_USE, &error) =>
        {
            Ok(())
        }
        synced => synced,
    }
}

/// Some drives have no sync at all.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_data()
        .or_else(|error| if is_among(&UNSUPPORTED, &error) { Ok(()) } else { Err(error) })
}

/// Windows' file locks shut out readers too, so a handle that shares no writing is the lock.
pub fn lock(path: &Path, to_write: bool) -> io::Result<Option<File>> {
    let open = || {
        OpenOptions::new().read(true).write(to_write).share_mode(SHARE_READ_AND_DELETE).open(path)
    };
    match patiently(open) {
        Err(error) if error.kind() == ErrorKind::ResourceBusy => Ok(None),
        opened => opened.map(Some),
    }
}

/// Tries again for a second and a half while another program has the file open.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..TRIES {
        match attempt() {
            Err(error) if is_among(&IN_USE, &error) => thread::sleep(PAUSE),
            result => return result,
        }
    }
    Err(io::Error::new(
        ErrorKind::ResourceBusy,
        "another program has it open; close that, and try again",
    ))
}

/// Windows calls it "access denied" when the file to replace is open elsewhere.
pub fn rename_over(from: &Path, to: &Path) -> io::Result<()> {
    let is_writable = to.metadata().is_ok_and(|it| it.is_file() && !it.permissions().readonly());
    patiently(|| match fs::rename(from, to) {
        Err(error) if is_writable && error.kind() == ErrorKind::PermissionDenied => {
            Err(io::Error::from_raw_os_error(IN_USE[0]))
        }
        renamed => renamed,
    })
}

/// The same path in the form that has no limit of 260 characters, which tempfile does not use by itself.
pub fn unlimited(path: &Path) -> PathBuf {
    let Ok(full) = path::absolute(path) else { return path.into() };
    let mut parts = full.components();
    let Some(Component::Prefix(prefix)) = parts.next() else { return full };
    let root = match prefix.kind() {
        Prefix::Disk(letter) => format!(r"\\?\{}:", char::from(letter)),
        Prefix::UNC(server, share) => format!(r"\\?\UNC\{}\{}", server.display(), share.display()),
        _ => return full,
    };
    Path::new(&root).components().chain(parts).collect()
}
