//! How a game is named.

use super::storage::{Area, Key};
use crate::util::plain::printable;

#[derive(Clone, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("game {}", self.label())]
pub enum GameId {
    /// One of the player's games.
    Numbered(u32),
    /// A stray, a save in the trash or one from outside; and where the storage says that it is.
    Unnumbered(Box<Key>, String),
    /// The game that a share code holds.
    InShareCode(ShareCodeText),
}

#[derive(Clone, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("a share code")]
pub struct ShareCodeText {
    pub(super) text: String,
    pub(super) was_typed: bool,
}

impl ShareCodeText {
    /// A front end can read back only a share code that it handed in, or that was made for it.
    pub fn as_typed(&self) -> Option<&str> {
        self.was_typed.then_some(&self.text)
    }
}

impl GameId {
    pub fn number(&self) -> Option<u32> {
        if let Self::Numbered(number) = *self { Some(number) } else { None }
    }

    /// The game's number, or else the name of its save.
    pub fn label(&self) -> String {
        match self {
            Self::Numbered(number) => number.to_string(),
            Self::Unnumbered(key, _) => printable(&key.name),
            Self::InShareCode(_) => "in a share code".into(),
        }
    }

    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Numbered(number) => Some(Area::Games.key(save_name(*number))),
            Self::Unnumbered(key, _) => Some(Key::clone(key)),
            Self::InShareCode(_) => None,
        }
    }
}

pub(super) fn save_name(number: u32) -> String {
    format!("{number:06}.ron")
}

/// Only the exact name counts, so that a sync tool's copy is never taken for the game.
pub(super) fn number_in(name: &str) -> Option<u32> {
    let digits = name.strip_suffix(".ron")?;
    let is_padded = digits.len() == 6 || digits.len() > 6 && !digits.starts_with('0');
    digits.parse().ok().filter(|&number| number > 0 && is_padded && !digits.starts_with('+'))
}
