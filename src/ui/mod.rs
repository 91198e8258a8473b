//! The front ends, which only draw and ask, and what they share.

pub mod look;
pub mod terminal;
pub mod text;
pub mod tui;
pub mod words;

use crate::app::{Filter, NewGame, SaveFile};

/// Where to go, in either front end.
#[derive(Clone)]
pub enum Opening {
    Menu,
    New(Box<NewGame>),
    Saved(SaveFile, Purpose),
    List {
        filter: Filter,
        all: bool,
    },
    Stats,
    Presets,
    /// The player makes a code, and scores the computer's guesses.
    CodeMaker,
    Train {
        count: usize,
    },
}

impl From<NewGame> for Opening {
    fn from(new: NewGame) -> Self {
        Self::New(new.into())
    }
}

/// What a saved game is opened for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Replay { at: Option<usize> },
    Review { all: bool },
}
