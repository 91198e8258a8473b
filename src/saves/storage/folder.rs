//! The storage that is a data directory: a folder for each area, and a file for each text. Nothing
//! else below the front ends knows of paths.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

use directories::ProjectDirs;
use itertools::Itertools;
use rayon::prelude::*;

use super::{Area, FreeName, Key, NewText, Stamp, Storage};
use crate::log::{FileStore, JournalError, Store};
use crate::util::disk;

const NO_HOME: &str =
    "there is no home directory to keep games in; set PEGBOARD_DATA_DIR or --data-dir";

/// Fewer files than this are not worth another thread.
const STAMPS_A_THREAD: usize = 500;

pub struct Folder {
    /// `None` without a home directory, which matters only once a game is wanted.
    root: Option<PathBuf>,
    /// The files whose keys do not spell their paths: those elsewhere, and those whose names are
    /// not Unicode.
    aliases: Mutex<HashMap<Key, PathBuf>>,
}

impl Folder {
    /// The one that is named, or that `PEGBOARD_DATA_DIR` names, or else the user's own.
    pub fn locate(named: Option<PathBuf>) -> Self {
        let from_env = || std::env::var_os("PEGBOARD_DATA_DIR").filter(|dir| !dir.is_empty());
        let standard = || Some(ProjectDirs::from("", "", "pegboard")?.data_dir().to_owned());
        let root = named.or_else(|| from_env().map(PathBuf::from)).or_else(standard);
        Self { root, aliases: Mutex::default() }
    }

    /// The key of any file. One in the games folder has the same key however its path is spelled.
    pub fn key_of(&self, path: &Path) -> Key {
        let parent = path::absolute(path).ok().and_then(|it| it.parent()?.canonicalize().ok());
        let games = self.folder(Area::Games).and_then(|games| games.canonicalize()).ok();
        let name = path.file_name().unwrap_or_default();
        match games.filter(|games| Some(games) == parent.as_ref()) {
            Some(_) => self.key_in(Area::Games, name.into()),
            None => self.key_elsewhere(path),
        }
    }

    /// What there is to import at a path: a file, or the logs in a folder, and in the areas of a data
    /// directory. Each comes with the area that it belongs in, as far as its folder tells.
    pub fn logs_at(&self, path: &Path) -> Vec<(Area, Key)> {
        let areas = Area::OF_HISTORY.into_iter().chain([Area::Cache]);
        let areas = areas.map(|area| (area, path.join(area.to_string())));
        let within = |(area, folder): (Area, PathBuf)| match disk::names(&folder) {
            Ok(names) if folder.is_dir() => {
                let names =
                    names.into_iter().filter(|name| area.has_log_named(&name.to_string_lossy()));
                names
                    .sorted()
                    .dedup()
                    .map(|name| (area, self.key_elsewhere(&folder.join(name))))
                    .collect()
            }
            // A folder that cannot be listed is reported in its turn, as a file that cannot be read.
            _ => vec![(area, self.key_elsewhere(&folder))],
        };
        let inner = areas.filter(|(_, folder)| folder.is_dir());
        [(Area::Games, path.to_owned())].into_iter().chain(inner).flat_map(within).collect()
    }

    fn key_elsewhere(&self, path: &Path) -> Key {
        let mut aliases = self.aliases();
        let key = Area::Elsewhere(aliases.len())
            .key(path.file_name().unwrap_or_default().to_string_lossy());
        aliases.insert(key.clone(), path.to_owned());
        key
    }

    fn key_in(&self, area: Area, name: OsString) -> Key {
        area.key(name.into_string().unwrap_or_else(|odd| {
            let key = area.key(odd.to_string_lossy());
            self.aliases().extend(self.folder(area).map(|folder| (key.clone(), folder.join(odd))));
            key.name
        }))
    }

    fn aliases(&self) -> MutexGuard<'_, HashMap<Key, PathBuf>> {
        self.aliases.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn folder(&self, area: Area) -> io::Result<PathBuf> {
        Ok(self.root.as_ref().ok_or_else(|| io::Error::other(NO_HOME))?.join(area.to_string()))
    }

    fn path(&self, key: &Key) -> io::Result<PathBuf> {
        let alias = self.aliases().get(key).cloned();
        alias.map_or_else(|| Ok(self.folder(key.area)?.join(&key.name)), Ok)
    }
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok() || disk::placeholder(path).is_some()
}

impl Storage for Folder {
    fn names(&self, area: Area) -> io::Result<Vec<String>> {
        let folder = self.folder(area)?;
        let names = disk::names(&folder)?;
        let hidden = names.iter().filter(|name| name.as_encoded_bytes().starts_with(b"."));
        let stale = hidden.map(|name| folder.join(name)).filter(|path| disk::is_stale_draft(path));
        stale.for_each(|draft| drop(fs::remove_file(draft)));
        Ok(names.into_iter().map(|name| self.key_in(area, name).name).collect())
    }

    fn stamps(&self, area: Area) -> io::Result<Vec<(String, Stamp)>> {
        let (now, files) = (SystemTime::now(), disk::files(&self.folder(area)?)?);
        let stamped = |file: &fs::DirEntry| {
            (self.key_in(area, disk::name_of(file)).name, disk::stamp(file, now))
        };
        Ok(files.par_iter().with_min_len(STAMPS_A_THREAD).map(stamped).collect())
    }

    fn stream(&self, key: &Key) -> io::Result<Box<dyn io::BufRead>> {
        Ok(Box::new(io::BufReader::new(disk::open(&self.path(key)?)?.0)))
    }

    fn holds(&self, key: &Key) -> bool {
        self.path(key).is_ok_and(|path| is_taken(&path))
    }

    fn read(&self, key: &Key) -> io::Result<Vec<u8>> {
        disk::read(&self.path(key)?)
    }

    fn create(&self, area: Area, name: FreeName, bytes: &[u8]) -> io::Result<Key> {
        let folder = self.folder(area)?;
        let path = disk::create(&folder, name.map(|name| folder.join(name)), bytes)?;
        Ok(self.key_in(area, path.file_name().unwrap_or_default().into()))
    }

    fn create_many(&self, area: Area, texts: Vec<NewText>) -> Vec<Key> {
        let Ok(folder) = &self.folder(area) else { return Vec::new() };
        let (names, texts): (Vec<_>, Vec<_>) = texts.into_iter().unzip();
        let paths = names.into_iter().map(|names| names.map(|name| folder.join(name)));
        let key = |path: PathBuf| self.key_in(area, path.file_name().unwrap_or_default().into());
        disk::create_many(folder, paths, &texts).into_iter().map(key).collect()
    }

    fn move_to(&self, key: &Key, area: Area, name: FreeName) -> io::Result<Key> {
        let (from, folder) = (self.path(key)?, self.folder(area)?);
        disk::create_folder(&folder)?;
        let mut free = name.filter(|name| !is_taken(&folder.join(name))).peekable();
        let rename = |name: &String| disk::patiently(|| fs::rename(&from, folder.join(name)));
        match free.peek().map(|name| (rename(name), name)) {
            Some((Ok(()), name)) => return disk::sync_folder(&folder).map(|()| area.key(name)),
            Some((Err(busy), _)) if busy.kind() == io::ErrorKind::ResourceBusy => return Err(busy),
            _ => {}
        }
        // One of the folders may be a link to another disk.
        let copy = self.create(area, &mut free, &disk::read(&from)?)?;
        disk::patiently(|| fs::remove_file(&from))
            .inspect_err(|_| drop(fs::remove_file(folder.join(&copy.name))))?;
        Ok(copy)
    }

    fn overwrite(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        disk::overwrite(&self.folder(key.area)?, &key.name, bytes)
    }

    fn lock(&self, key: &Key) -> Result<Box<dyn Store>, JournalError> {
        Ok(Box::new(FileStore::lock(&self.path(key)?)?))
    }

    fn is_locked(&self, key: &Key) -> bool {
        self.path(key)
            .is_ok_and(|path| path.is_file() && matches!(disk::lock(&path, false), Ok(None)))
    }

    fn place_of_area(&self, area: Area) -> String {
        self.folder(area).map_or("your data directory".into(), |it| it.display().to_string())
    }

    fn place(&self, key: &Key) -> String {
        self.path(key).map_or_else(|_| key.name.clone(), |path| path.display().to_string())
    }

    fn resolve(&self, path: &str) -> Option<Key> {
        Some(self.key_of(path.as_ref()))
    }
}
