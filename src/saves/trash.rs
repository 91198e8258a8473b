//! Deleting a save, and the marks that outlast it: a number is not given again, nor a daily dealt.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::folder::{MARKS, names};
use super::{Error, Folder, Header, SaveFile};
use crate::log;
use crate::util::disk;

const TRASH: &str = "trash";

impl Folder {
    /// Fails unless the save is in the games folder, and nobody is playing it.
    pub fn check_deletable(&self, file: &SaveFile) -> Result<(), Error> {
        let path = &file.path;
        path.symlink_metadata().map_err(Error::io("delete", path))?;
        let parent = std::path::absolute(path).ok().and_then(|it| it.parent()?.canonicalize().ok());
        if file.id.is_none() && parent != self.games()?.canonicalize().ok() {
            return Err(Error::Elsewhere(file.clone()));
        }
        match path.is_file().then(|| disk::lock(path, false)) {
            Some(Ok(None)) => Err(Error::InPlay(file.clone())),
            _ => Ok(()),
        }
    }

    /// Held for the length of an import: two at once would each add every game.
    pub fn lock_for_import(&self) -> Result<fs::File, Error> {
        let (marks, path) = (self.path(MARKS)?, self.path(MARKS)?.join("import"));
        let lock = || {
            disk::create_folder(&marks)?;
            fs::OpenOptions::new().append(true).create(true).open(&path)?;
            disk::lock(&path, true)?.ok_or(std::io::Error::other("another import is running"))
        };
        lock().map_err(Error::io("import into", &self.games()?))
    }

    /// Moves a save to the trash, and says where it now is.
    pub fn trash(&self, file: &SaveFile) -> Result<SaveFile, Error> {
        self.check_deletable(file)?;
        if let Ok(header) = Header::read(file) {
            self.mark_dated(&header);
        }
        let (trash, marks) = (self.path(TRASH)?, self.path(MARKS)?);
        let to_trash = || {
            if let Some(id) = file.id {
                disk::create(&marks, free_paths(&marks, &format!("{id:06}"), ""), &[])?;
            }
            disk::create_folder(&trash)?;
            let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
            let mut paths = free_paths(&trash, &stem, ".ron");
            match paths.next().filter(|path| fs::rename(&file.path, path).is_ok()) {
                Some(path) => disk::sync_folder(&trash).map(|()| path),
                // The games folder may be a link to another disk.
                None => {
                    let bytes = disk::read(&file.path)?;
                    let copy = disk::create(&trash, free_paths(&trash, &stem, ".ron"), &bytes)?;
                    fs::remove_file(&file.path).inspect_err(|_| drop(fs::remove_file(&copy)))?;
                    Ok(copy)
                }
            }
        };
        Ok(self.unnumbered(to_trash().map_err(Error::io("delete", &file.path))?))
    }

    /// Remembers that a date has dealt this game. The save says so too, so a failure matters little.
    pub fn mark_dated(&self, header: &Header) -> Option<PathBuf> {
        let (date, marks) = (header.source.date()?, self.path(MARKS).ok()?);
        let text = log::line::continuation(&[], &[header]).ok()?;
        disk::create(&marks, free_paths(&marks, &date.to_string(), ""), text.as_bytes()).ok()
    }

    /// The headers of the games that a date has dealt here, whatever has become of their saves.
    pub fn marked(&self, date: Date) -> Result<Vec<Header>, Error> {
        let (marks, date) = (self.path(MARKS)?, date.to_string());
        let names = names(&marks)?.into_iter();
        let dated = names.filter(|name| name.as_encoded_bytes().starts_with(date.as_bytes()));
        Ok(dated.flat_map(|name| Header::read(&self.unnumbered(marks.join(name)))).collect())
    }
}

fn free_paths(folder: &Path, stem: &str, ending: &str) -> impl Iterator<Item = PathBuf> {
    let others = (2..).map(move |copy| format!("{stem}-{copy}{ending}"));
    let names = [format!("{stem}{ending}")].into_iter().chain(others);
    names.map(|name| folder.join(name)).filter(|path| path.symlink_metadata().is_err())
}
