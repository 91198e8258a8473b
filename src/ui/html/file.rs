//! Puts a page on the disk, whole or not at all, and never over somebody else's file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use crate::util::disk;

/// How every page begins. Later releases must still know it.
const STAMP: &str = "<!doctype html>\n<!-- Written by pegboard, which may replace this file. -->\n";

/// Where a page may go.
pub enum Target {
    Free(PathBuf),
    EarlierPage(PathBuf),
}

impl Target {
    pub fn find(path: &Path) -> io::Result<Self> {
        match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let path = path::absolute(path)?;
                fs::metadata(folder(&path)).map(|_| Self::Free(path))
            }
            Err(error) => Err(error),
            // Through a link, it is the page that is replaced.
            Ok(_) if is_page(path)? => fs::canonicalize(path).map(Self::EarlierPage),
            Ok(_) => Err(io::Error::other(
                "it exists, and is not a page that pegboard wrote; choose another name",
            )),
        }
    }

    pub fn write(self, page: &str) -> io::Result<()> {
        let bytes = [STAMP, page].concat().into_bytes();
        match self {
            Self::Free(path) => disk::create(folder(&path), [path.clone()], &bytes).map(drop),
            Self::EarlierPage(path) => {
                let mut draft = tempfile::NamedTempFile::new_in(folder(&path))?;
                draft.write_all(&bytes)?;
                // Some file systems have no permissions to keep.
                let _ = draft.as_file().set_permissions(fs::metadata(&path)?.permissions());
                disk::sync(draft.as_file())?;
                draft.persist(&path)?;
                disk::sync_folder(folder(&path))
            }
        }
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn is_page(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    // Opening a pipe could block for ever.
    if path.is_file() {
        File::open(path)?.take(STAMP.len() as u64).read_to_end(&mut start)?;
    }
    Ok(start == STAMP.as_bytes())
}
