//! What can go wrong with a save. A `place` is where the storage says that a thing is.

use std::io;

use super::GameId;
use super::share_code::BadShareCode;
use crate::log::{Damage, Tampering};
use crate::util::plain::excerpt;

const HELD: &str = if cfg!(windows) {
    "already being played in another pegboard, or is open in an editor or a sync tool"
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
    #[error("cannot {doing} {place}: {cause}")]
    Io { doing: &'static str, place: String, cause: io::Error },
    #[error(
        "cannot write to {place}: {cause}; to play on, make it writable, or resume a copy of it"
    )]
    ReadOnly { place: String, cause: io::Error },
    #[error(
        "cannot make sure of the move in {place}, or take it back: {cause}; it may have been made"
    )]
    Unsettled { game: GameId, place: String, cause: io::Error },
    #[error("there is no game {} in {place}", excerpt(named, 40))]
    NoSuchGame { named: String, place: String },
    /// The sound part is a game and so many of its moves. Without it, not even the header can be read.
    #[error("{place}: {damage}")]
    Damaged { place: String, damage: Damage, sound_part: Option<(GameId, usize)> },
    #[error("{place} is in UTF-16, which can be read but not added to")]
    Utf16 { game: GameId, place: String, moves: usize },
    #[error("{place}: {}", newer(*format))]
    Newer { place: String, format: u64 },
    #[error(transparent)]
    ShareCode(#[from] BadShareCode),
    #[error("{}", Self::in_play(.0))]
    InPlay(GameId),
    #[error("{0} is not in your games folder, so it is left alone")]
    Elsewhere(String),
    #[error("{place} was {how} during play, so the move was not made")]
    Tampered { game: GameId, place: String, how: Tampering },
}

impl Error {
    pub fn io(doing: &'static str, place: String) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { doing, place, cause }
    }

    pub(super) fn in_play(what: impl std::fmt::Display) -> String {
        format!("{what} is {HELD}")
    }

    pub(super) fn damaged(place: &str, damage: Damage) -> Self {
        Self::Damaged { place: place.into(), damage, sound_part: None }
    }

    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Damaged { .. } => ErrorKind::Damaged,
            Self::Newer { .. } => ErrorKind::Newer,
            _ => ErrorKind::Unreadable,
        }
    }

    /// The cause without the place, for where that stands beside it.
    pub fn cause(&self) -> String {
        match self {
            Self::Damaged { damage, .. } => damage.to_string(),
            Self::Io { cause, .. } => cause.to_string(),
            Self::Newer { format, .. } => newer(*format),
            other => other.to_string(),
        }
    }
}
