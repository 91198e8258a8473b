//! The games folder: where saves are, what they are called, and how a new one gets its number.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use rayon::prelude::*;

use super::log::Record;
use super::{Error, Header, Save, line};
use crate::games::game::Game;
use crate::util::plain::{printable, shell_word};

/// How many of the newest games the menu and a plain `list` look at.
const RECENT: usize = 20;

#[derive(Clone, Debug)]
pub struct Folder {
    /// `None` without a home directory, which matters only once a game is wanted.
    games: Option<PathBuf>,
    /// What a suggested command must end with to find this folder again.
    flag: String,
}

/// Where a save is, and how the player names it.
#[derive(Clone, Debug)]
pub struct Place {
    /// Only a numbered file in the games folder has one.
    pub id: Option<u32>,
    pub path: PathBuf,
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
    pub fn find(&self, game: &OsStr) -> Result<Place, Error> {
        let digits = |text: &&str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let Some(number) = game.to_str().filter(digits) else {
            let path = Path::new(game);
            return Ok(Place {
                id: self.id_at(path),
                path: path.to_owned(),
                flag: self.flag.clone(),
            });
        };
        let folder = self.path()?;
        let place = number.parse().ok().map(|id| self.place(folder, id));
        place.filter(|place| !matches!(place.path.try_exists(), Ok(false))).ok_or_else(|| {
            Error::NoSuchGame { number: number.to_owned(), folder: folder.to_owned() }
        })
    }

    /// Every numbered save, newest first. Reading their names is cheap; nothing is opened.
    pub fn places(&self) -> Result<Vec<Place>, Error> {
        let folder = self.path()?;
        let mut ids = ids(folder).map_err(Error::io("read the folder", folder))?;
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids.into_iter().map(|id| self.place(folder, id)).collect())
    }

    /// Every game, newest first, read a few at a time and only as far as the caller goes.
    pub fn games(
        &self,
    ) -> Result<impl Iterator<Item = (Place, Result<Save, Error>)> + use<>, Error> {
        let mut places = self.places()?.into_iter();
        let batches = std::iter::from_fn(move || {
            let batch: Vec<Place> = places.by_ref().take(RECENT).collect();
            let read = |place: Place| (place.clone(), Save::read(place).and_then(Save::sound));
            (!batch.is_empty()).then(|| batch.into_par_iter().map(read).collect::<Vec<_>>())
        });
        Ok(batches.flatten())
    }

    pub fn recent(
        &self,
    ) -> Result<impl Iterator<Item = (Place, Result<Save, Error>)> + use<>, Error> {
        Ok(self.games()?.take(RECENT))
    }

    /// The newest of the recent games that can be played on. A folder that cannot be read has
    /// none; it is reported when a game needs it, so that a menu still opens.
    pub fn to_resume(&self) -> Option<Save> {
        self.recent().ok()?.flat_map(|(_, save)| save).find(Save::can_resume)
    }

    /// Saves a new game under the next number. The file appears whole or not at all.
    pub fn create<G: Game>(&self, header: &Header, records: &[Record<G>]) -> Result<Place, Error> {
        let folder = self.path()?;
        let create = || {
            let mut text = String::new();
            line::write(&mut text, header, "\n")?;
            records.iter().try_for_each(|record| line::write(&mut text, record, "\n"))?;
            create_folder(folder)?;
            let mut draft = tempfile::Builder::new()
                .prefix(".new-")
                .make_in(folder, |path| fs::File::create_new(path))?;
            draft.as_file_mut().write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;

            let newest = ids(folder)?.into_iter().max().unwrap_or(0);
            for id in (newest..u32::MAX).map(|id| id + 1) {
                let place = self.place(folder, id);
                match draft.persist_noclobber(&place.path) {
                    Ok(_) => return sync_folder(folder).map(|()| place),
                    // Another process took this number first.
                    Err(lost) if lost.error.kind() == ErrorKind::AlreadyExists => draft = lost.file,
                    Err(failed) => return Err(failed.error),
                }
            }
            Err(io::Error::other(format!("no number is left after {}", file_name(u32::MAX))))
        };
        create().map_err(Error::io("save a new game in", folder))
    }

    fn place(&self, folder: &Path, id: u32) -> Place {
        Place { id: Some(id), path: folder.join(file_name(id)), flag: self.flag.clone() }
    }

    fn id_at(&self, path: &Path) -> Option<u32> {
        let id = id_of(path.file_name()?)?;
        let numbered = self.games.as_ref()?.join(file_name(id));
        (numbered.canonicalize().ok()? == path.canonicalize().ok()?).then_some(id)
    }
}

impl Place {
    /// A command for the player to paste, with this game in place of the `{}`.
    pub fn command(&self, template: &str) -> String {
        let game = self.id.map_or_else(|| shell_word(self.path.display()), |id| id.to_string());
        format!("pegboard {}{}", template.replace("{}", &game), self.flag)
    }

    /// Its number, or else its file's name.
    pub fn label(&self) -> String {
        let name = || printable(self.path.file_name().unwrap_or_default().display());
        self.id.map_or_else(name, |id| id.to_string())
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "game {}", self.label())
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
