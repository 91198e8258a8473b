//! What can go wrong with a save, and what the player can do about it.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use super::Place;
use crate::util::plain::excerpt;

/// Why a file, or the rest of it, cannot be trusted.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub line: usize,
    pub cause: String,
}

impl Damage {
    pub fn new(line: usize, cause: impl Display) -> Self {
        // A cause may quote the file, and the file may hold anything.
        Self { line, cause: excerpt(cause, 240) }
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot {doing} {}: {cause}", path.display())]
    Io { doing: &'static str, path: PathBuf, cause: io::Error },
    #[error("there is no home directory to keep games in; set PEGBOARD_DATA_DIR or --data-dir")]
    NoHome,
    #[error("there is no game {number} in {}", folder.display())]
    NoSuchGame { number: String, folder: PathBuf },
    #[error("{}: {damage}", place.path.display())]
    Unreadable { place: Place, damage: Damage },
    #[error("{}: {damage}", place.path.display())]
    Damaged { place: Place, damage: Damage, sound_moves: usize },
    #[error("{} is in UTF-16, which can be read but not added to", place.path.display())]
    Utf16 { place: Place, moves: usize },
    #[error("{0} is already being played in another pegboard")]
    InPlay(Place),
    #[error("{} was {how} during play, so the move was not made", place.path.display())]
    Tampered { place: Place, how: &'static str },
}

impl Error {
    pub(super) fn io(doing: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { doing, path: path.to_owned(), cause }
    }

    /// The cause without the file's name, for where the name stands beside it.
    pub fn cause(&self) -> String {
        match self {
            Self::Unreadable { damage, .. } | Self::Damaged { damage, .. } => damage.to_string(),
            Self::Io { cause, .. } => cause.to_string(),
            other => other.to_string(),
        }
    }

    /// The way on, if there is one.
    pub fn remedy(&self) -> Option<String> {
        let retry = |place: &Place, moves| place.command(&format!("retry {{}} --after {moves}"));
        match self {
            Self::Damaged { place, sound_moves, .. } => Some(format!(
                "The file is left as it is. To go on from its last sound move: {}",
                retry(place, sound_moves)
            )),
            Self::Utf16 { place, moves } => {
                Some(format!("Save it as UTF-8, or go on in a copy: {}", retry(place, moves)))
            }
            Self::InPlay(place) => Some(format!("To watch it: {}", place.command("replay {}"))),
            Self::Tampered { place, .. } if place.path.exists() => {
                Some(format!("To go on from what it holds now: {}", place.command("resume {}")))
            }
            Self::Io { doing: "write to", .. } => {
                Some("To play on, make the file writable, or resume a copy of it.".into())
            }
            _ => None,
        }
    }
}
