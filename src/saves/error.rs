//! What can go wrong with a save, and what the player can do about it.

use std::io;
use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
use std::path::{Path, PathBuf};

use super::file::SaveFile;
use super::share_code::BadShareCode;
use crate::log::Damage;

const HELD: &str = if cfg!(windows) {
    "open in another program: another pegboard, an editor or a sync tool"
} else {
    "already being played in another pegboard"
};

/// Why a save does not open, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum ErrorKind {
    Damaged,
    Unreadable,
    Newer,
}

fn newer(format: u64) -> String {
    format!("this save is in format {format}, from a newer pegboard; upgrade to open it")
}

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
    #[error("{}: {}", file.path.display(), newer(*format))]
    Newer { file: SaveFile, format: u64 },
    #[error(transparent)]
    Code(#[from] BadShareCode),
    #[error("{0} is {HELD}")]
    InPlay(SaveFile),
    #[error("{} is not in your games folder, so it is left alone", .0.path.display())]
    Elsewhere(SaveFile),
    #[error("{} was {how} during play, so the move was not made", file.path.display())]
    Tampered { file: SaveFile, how: &'static str },
}

impl Error {
    pub fn io(doing: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { doing, path: path.to_owned(), cause }
    }

    pub(super) fn bad_header(file: &SaveFile, damage: Damage) -> Self {
        Self::Damaged { file: file.clone(), damage, sound_moves: None }
    }

    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Damaged { .. } => ErrorKind::Damaged,
            Self::Newer { .. } => ErrorKind::Newer,
            _ => ErrorKind::Unreadable,
        }
    }

    /// The cause without the file's name, for where the name stands beside it.
    pub fn cause(&self) -> String {
        match self {
            Self::Damaged { damage, .. } => damage.to_string(),
            Self::Io { cause, .. } => cause.to_string(),
            Self::Newer { format, .. } => newer(*format),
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
            Self::Io { doing: "write to", cause, .. }
                if matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem) =>
            {
                "To play on, make the file writable, or resume a copy of it.".into()
            }
            _ => return None,
        })
    }
}
