//! What can go wrong with a save, and what the player can do about it.

use std::io;
use std::path::{Path, PathBuf};

use super::file::SaveFile;
use crate::log::Damage;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot {doing} {}: {cause}", path.display())]
    Io { doing: &'static str, path: PathBuf, cause: io::Error },
    #[error("there is no home directory to keep games in; set PEGBOARD_DATA_DIR or --data-dir")]
    NoHome,
    #[error("there is no game {number} in {}", folder.display())]
    NoSuchGame { number: String, folder: PathBuf },
    /// Without `sound_moves`, not even the header can be read.
    #[error("{}: {damage}", file.path.display())]
    Damaged { file: SaveFile, damage: Damage, sound_moves: Option<usize> },
    #[error("{} is in UTF-16, which can be read but not added to", file.path.display())]
    Utf16 { file: SaveFile, moves: usize },
    #[error("{0} is already being played in another pegboard")]
    InPlay(SaveFile),
    #[error("{} was {how} during play, so the move was not made", file.path.display())]
    Tampered { file: SaveFile, how: &'static str },
}

impl Error {
    pub(super) fn io(doing: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { doing, path: path.to_owned(), cause }
    }

    /// The cause without the file's name, for where the name stands beside it.
    pub fn cause(&self) -> String {
        match self {
            Self::Damaged { damage, .. } => damage.to_string(),
            Self::Io { cause, .. } => cause.to_string(),
            other => other.to_string(),
        }
    }

    /// The way on, if there is one.
    pub fn remedy(&self) -> Option<String> {
        let retry = |file: &SaveFile, moves| file.command(&format!("retry {{}} --after {moves}"));
        Some(match self {
            Self::Damaged { file, sound_moves: Some(moves), .. } => format!(
                "The file is left as it is. To go on from its last sound move: {}",
                retry(file, moves)
            ),
            Self::Utf16 { file, moves } => {
                format!("Save it as UTF-8, or go on in a copy: {}", retry(file, moves))
            }
            Self::InPlay(file) => format!("To watch it: {}", file.command("replay {}")),
            Self::Tampered { file, .. } if file.path.exists() => {
                format!("To go on from what it holds now: {}", file.command("resume {}"))
            }
            Self::Io { doing: "write to", .. } => {
                "To play on, make the file writable, or resume a copy of it.".into()
            }
            _ => return None,
        })
    }
}
