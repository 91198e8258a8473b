//! The front ends, which only draw and ask, and what they share.

pub mod ascii;
pub mod choices;
pub mod html;
pub mod look;
pub mod terminal;
pub mod text;
pub mod tui;
pub mod words;

use self::choices::Choices;
use crate::app::{App, Filter, NewGame, SaveFile, Seat, Sequel, Wanted};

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
    Choices(Choices),
    /// Asks for a code: to play its puzzle, or else to compare it with the last game.
    AskCode {
        to_play: bool,
    },
    /// Without a file, the newest finished game.
    Share(Option<SaveFile>),
    WebPage,
    Compare([SaveFile; 2]),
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

impl From<Sequel> for Opening {
    fn from(sequel: Sequel) -> Self {
        match sequel {
            Sequel::SecondHalf(new) => Self::New(new),
            Sequel::Resume(file) => Self::Saved(file, Purpose::Play),
            Sequel::Compare(files) => Self::Compare(files),
        }
    }
}

impl Opening {
    /// Where the answer to [`Self::AskCode`] leads.
    pub fn for_code(app: &App, code: &str, to_play: bool) -> anyhow::Result<Self> {
        let new = app.accept(code, None)?;
        Ok(if to_play { new.into() } else { Self::Compare([last_game(app)?, app.find(code)?]) })
    }
}

pub fn last_game(app: &App) -> anyhow::Result<SaveFile> {
    app.newest(Wanted::Finished, &mut Vec::new())
}

/// What a saved game is opened for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    Replay { at: Option<usize>, seat: Seat },
    Review { all: bool, seat: Seat },
}

impl Purpose {
    pub const REPLAY: Self = Self::Replay { at: None, seat: Seat::First };
    pub const REVIEW: Self = Self::Review { all: false, seat: Seat::First };
}
