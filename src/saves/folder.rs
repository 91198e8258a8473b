//! The games folder: where saves are, what they are called, and how a new one gets its number.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use serde::Serialize;

use super::{Error, Header, SaveFile};
use crate::log::{Record, line};
use crate::util::plain::shell_word;

#[derive(Clone, Debug)]
pub struct Folder {
    /// `None` without a home directory, which matters only once a game is wanted.
    games: Option<PathBuf>,
    flag: String,
}

impl Folder {
    /// The folder under `--data-dir`, or `PEGBOARD_DATA_DIR`, or the user's data directory.
    pub fn locate(data_dir: Option<PathBuf>) -> Self {
        let flag =
            data_dir.as_ref().map(|dir| format!(" --data-dir {}", shell_word(dir.display())));
        let from_env = || std::env::var_os("PEGBOARD_DATA_DIR").filter(|dir| !dir.is_empty());
        let standard = || Some(ProjectDirs::from("", "", "pegboard")?.data_dir().to_owned());
        let root = data_dir.or_else(|| from_env().map(PathBuf::from)).or_else(standard);
        Self { games: root.map(|root| root.join("games")), flag: flag.unwrap_or_default() }
    }

    pub fn path(&self) -> Result<&Path, Error> {
        self.games.as_deref().ok_or(Error::NoHome)
    }

    /// The save that a number or a path names.
    pub fn find(&self, game: &OsStr) -> Result<SaveFile, Error> {
        let digits = |text: &&str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let Some(number) = game.to_str().filter(digits) else {
            let (id, flag) = (self.id_at(game.as_ref()), self.flag.clone());
            return Ok(SaveFile { id, path: game.into(), flag });
        };
        let folder = self.path()?;
        let file = number.parse().ok().map(|id| self.file(folder, id));
        file.filter(|file| !matches!(file.path.try_exists(), Ok(false))).ok_or_else(|| {
            Error::NoSuchGame { number: number.to_owned(), folder: folder.to_owned() }
        })
    }

    /// Every numbered save, newest first. Reading their names is cheap; nothing is opened.
    pub fn files(&self) -> Result<Vec<SaveFile>, Error> {
        let folder = self.path()?;
        let mut ids = ids(folder).map_err(Error::io("read the folder", folder))?;
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids.into_iter().map(|id| self.file(folder, id)).collect())
    }

    /// Saves a new game under the next number. The file appears whole or not at all.
    pub fn create<E: Serialize>(
        &self,
        header: &Header,
        records: &[Record<E>],
    ) -> Result<SaveFile, Error> {
        let folder = self.path()?;
        let create = || {
            let text = line::continuation(&[], &[header])? + &line::continuation(&[], records)?;
            create_folder(folder)?;
            let mut draft = tempfile::Builder::new()
                .prefix(".new-")
                .make_in(folder, |path| fs::File::create_new(path))?;
            draft.as_file_mut().write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;

            let newest = ids(folder)?.into_iter().max().unwrap_or(0);
            for id in (newest..u32::MAX).map(|id| id + 1) {
                let file = self.file(folder, id);
                match draft.persist_noclobber(&file.path) {
                    Ok(_) => return sync_folder(folder).map(|()| file),
                    // Another process took this number first.
                    Err(lost) if lost.error.kind() == ErrorKind::AlreadyExists => draft = lost.file,
                    Err(failed) => return Err(failed.error),
                }
            }
            Err(io::Error::other(format!("no number is left after {}", file_name(u32::MAX))))
        };
        create().map_err(Error::io("save a new game in", folder))
    }

    fn file(&self, folder: &Path, id: u32) -> SaveFile {
        SaveFile { id: Some(id), path: folder.join(file_name(id)), flag: self.flag.clone() }
    }

    fn id_at(&self, path: &Path) -> Option<u32> {
        let id = id_of(path.file_name()?)?;
        let numbered = self.games.as_ref()?.join(file_name(id));
        (numbered.canonicalize().ok()? == path.canonicalize().ok()?).then_some(id)
    }
}

fn file_name(id: u32) -> String {
    format!("{id:06}.ron")
}

/// Only the exact name counts, so that a sync tool's copy is never taken for the game.
fn id_of(name: &OsStr) -> Option<u32> {
    let id = name.to_str()?.strip_suffix(".ron")?.parse().ok()?;
    (id > 0 && *name == *file_name(id)).then_some(id)
}

fn ids(folder: &Path) -> io::Result<Vec<u32>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let id = |entry: fs::DirEntry| {
        id_of(&entry.file_name()).filter(|_| !entry.file_type().is_ok_and(|kind| kind.is_dir()))
    };
    entries.filter_map(|entry| entry.map(id).transpose()).collect()
}

/// Creates a folder so that it outlasts a power cut: each new level is synced in its parent.
fn create_folder(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let missing = folder.ancestors().take_while(|level| !level.exists()).count();
    if folder.is_file() {
        return Err(ErrorKind::NotADirectory.into());
    }
    fs::create_dir_all(&folder)?;
    folder.ancestors().skip(1).take(missing).try_for_each(sync_folder)
}

/// On Unix a new name is on the disk only once its folder is synced.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if !cfg!(unix) {
        return Ok(());
    }
    match fs::File::open(folder)?.sync_all() {
        // Some network and shared folders cannot be synced at all.
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}
