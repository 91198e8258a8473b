//! The data directory: where saves are, what they are called, and how a new one gets its number.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use itertools::Itertools;

use super::{Error, SaveFile, share_code};
use crate::util::disk;
use crate::util::plain::shell_word;

const GAMES: &str = "games";
/// An empty file for each deleted number, and the header of each game that a date dealt.
pub(super) const MARKS: &str = "marks";

#[derive(Clone, Debug)]
pub struct Folder {
    /// `None` without a home directory, which matters only once a game is wanted.
    root: Option<PathBuf>,
    /// What a suggested command must end with to find this folder again.
    pub flag: String,
}

impl Folder {
    /// The one named by `--data-dir`, or `PEGBOARD_DATA_DIR`, or else the user's own.
    pub fn locate(data_dir: Option<PathBuf>) -> Self {
        let flag =
            data_dir.as_ref().map(|dir| format!(" --data-dir {}", shell_word(dir.display())));
        let from_env = || std::env::var_os("PEGBOARD_DATA_DIR").filter(|dir| !dir.is_empty());
        let standard = || Some(ProjectDirs::from("", "", "pegboard")?.data_dir().to_owned());
        let root = data_dir.or_else(|| from_env().map(PathBuf::from)).or_else(standard);
        Self { root, flag: flag.unwrap_or_default() }
    }

    pub fn path(&self, within: &str) -> Result<PathBuf, Error> {
        Ok(self.root.as_ref().ok_or(Error::NoHome)?.join(within))
    }

    pub fn games(&self) -> Result<PathBuf, Error> {
        self.path(GAMES)
    }

    /// The save that a number or a path names.
    pub fn find(&self, game: &OsStr) -> Result<SaveFile, Error> {
        let digits = |text: &&str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        if let Some(code) = game
            .to_str()
            .filter(|it| !digits(it) && !Path::new(it).exists())
            .and_then(share_code::tidied)
        {
            return Ok(SaveFile { is_code: true, ..self.unnumbered(code.into()) });
        }
        let Some(number) = game.to_str().filter(digits) else {
            return Ok(SaveFile { id: self.id_at(game.as_ref()), ..self.unnumbered(game.into()) });
        };
        let folder = self.games()?;
        let file = number.parse().ok().map(|id| self.numbered(&folder, id));
        let is_there = |path: &Path| path.is_symlink() || !matches!(path.try_exists(), Ok(false));
        match file.filter(|file| is_there(&file.path)) {
            Some(file) => Ok(file),
            None => names(&folder).and(Err(Error::NoSuchGame { number: number.into(), folder })),
        }
    }

    /// Every numbered save, newest first. Reading their names is cheap; nothing is opened.
    pub fn files(&self) -> Result<Vec<SaveFile>, Error> {
        let folder = self.games()?;
        let ids = names(&folder)?.into_iter().filter_map(|name| id_of(&name)).sorted_unstable();
        Ok(ids.rev().map(|id| self.numbered(&folder, id)).collect())
    }

    /// The saves in the games folder that have no proper number, such as a sync tool's copies.
    pub fn strays(&self) -> Result<Vec<SaveFile>, Error> {
        self.saves_among(&self.games()?, |name| id_of(name).is_none())
    }

    /// The saves in any folder; of a data directory, those in its games folder too.
    pub fn saves_in(&self, folder: &Path) -> Result<Vec<SaveFile>, Error> {
        let games = Some(folder.join(GAMES)).filter(|games| games.is_dir());
        let folders = [folder].into_iter().chain(games.as_deref());
        folders.map(|folder| self.saves_among(folder, |_| true)).flatten_ok().collect()
    }

    fn saves_among(
        &self,
        folder: &Path,
        wanted: fn(&OsStr) -> bool,
    ) -> Result<Vec<SaveFile>, Error> {
        let is_save = |name: &OsString| {
            let is_ron =
                Path::new(name).extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"));
            is_ron && !name.as_encoded_bytes().starts_with(b".")
        };
        let names = names(folder)?.into_iter().filter(|name| wanted(name) && is_save(name));
        Ok(names.sorted().map(|name| self.unnumbered(folder.join(name))).collect())
    }

    /// Saves a new game under the next number. Whoever saves many passes the number of the last,
    /// and so spares reading the folder again.
    pub fn create(&self, bytes: &[u8], after: Option<u32>) -> Result<SaveFile, Error> {
        let folder = self.games()?;
        let create = || {
            let newest = after.map_or_else(|| newest_number(&folder), Ok)?;
            let paths = (newest..u32::MAX).map(|id| folder.join(file_name(id + 1)));
            disk::create(&folder, paths, bytes)
        };
        let path = create().map_err(Error::io("save a new game in", &folder))?;
        Ok(SaveFile { id: path.file_name().and_then(id_of), ..self.unnumbered(path) })
    }

    pub fn unnumbered(&self, path: PathBuf) -> SaveFile {
        SaveFile { id: None, path, is_code: false, flag: self.flag.clone() }
    }

    fn numbered(&self, folder: &Path, id: u32) -> SaveFile {
        SaveFile { id: Some(id), ..self.unnumbered(folder.join(file_name(id))) }
    }

    fn id_at(&self, path: &Path) -> Option<u32> {
        let id = id_of(path.file_name()?)?;
        let numbered = self.games().ok()?.join(file_name(id));
        (numbered.canonicalize().ok()? == path.canonicalize().ok()?).then_some(id)
    }
}

pub(super) fn names(folder: &Path) -> Result<Vec<OsString>, Error> {
    disk::names(folder).map_err(Error::io("read the folder", folder))
}

/// Of the games that there are, or were. On the way it clears up after any crash.
fn newest_number(games: &Path) -> io::Result<u32> {
    let (names, marks) = (disk::names(games)?, disk::names(&games.with_file_name(MARKS))?);
    names.iter().for_each(|name| disk::clear_if_stale(games, name));
    let deleted = marks.iter().filter_map(|name| name.to_str()?.parse().ok());
    Ok(names.iter().filter_map(|name| id_of(name)).chain(deleted).max().unwrap_or(0))
}

fn file_name(id: u32) -> String {
    format!("{id:06}.ron")
}

/// Only the exact name counts, so that a sync tool's copy is never taken for the game.
fn id_of(name: &OsStr) -> Option<u32> {
    let digits = name.to_str()?.strip_suffix(".ron")?;
    let is_padded = digits.len() == 6 || digits.len() > 6 && !digits.starts_with('0');
    digits.parse().ok().filter(|&id| id > 0 && is_padded && !digits.starts_with('+'))
}
