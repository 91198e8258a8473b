//! What a player can do, written once for all front ends.
//!
//! A front end imports nothing below this. It holds handles that give views and take actions, and
//! never a state, a log or a folder; so it cannot get at a secret.

mod assessment;
mod beginning;
mod codebreaker;
mod daily;
mod friends;
mod import;
mod library;
mod new_game;
mod placing;
mod presets;
mod questions;
mod replay;
mod rival;
mod session;
pub mod stats;
#[cfg(test)]
mod tests;
mod today;
pub mod training;

use std::path::{Path, PathBuf};

pub use beginning::Step;
pub use codebreaker::Codebreaker;
pub use friends::{Comparison, Sequel};
pub use import::{Imported, Merged};
pub use library::{
    BrokenSave, Filter, GameName, Listed, Notepad, RECENT, SavedGame, Standing, Wanted,
};
pub use new_game::{Asking, Company, FRIEND, NewGame, Placing};
pub use placing::FleetDraft;
pub use presets::Preset;
pub use questions::{Edit, Question, cycle};
pub use replay::Replay;
pub use session::Session;
pub use today::{Calendar, Today};
pub use training::{Exercise, Trainer, Training};

pub use crate::engine::puzzle::Judgement;
pub use crate::engine::{Engine, Grade, Slip, Verdict};
pub use crate::games::schedule::Kind;
pub(crate) use crate::games::with_game;
pub use crate::games::{Action, AnyGame, AnyTerms, Battleship, Game, Mastermind, Seat, Status};
use crate::saves::Folder;
pub use crate::saves::{Error as SaveError, ErrorKind, Known, SaveFile, Source, Summary};
use crate::util::clock::Clock;
pub use crate::util::progress::{Stopped, Tick};

/// The words of Battleship that a front end draws.
pub mod battleship {
    pub use crate::engine::battleship::rival::{Findings, Habit, Spacing};
    pub use crate::engine::battleship::{Judged, Odds, Review};
    pub use crate::games::battleship::{
        Answer, BadFleet, Chart, Exchange, Fleet, Heading, Illegal, Level, Lineup, Mark, Rules,
        Ship, Shot, Square, Squares, Terms, View, Volley,
    };
}

/// The words of Mastermind that a front end draws.
pub mod mastermind {
    pub use crate::engine::mastermind::{Advice, Fact, Insight, Judged, Review, Strategy};
    pub use crate::games::mastermind::{
        BadCode, Code, Color, Guess, Illegal, MAX_COLORS, MAX_PEGS, Rules, Score, Spelling, Terms,
        View,
    };
}

/// Writes a game as a web page, and says so. It is handed in, since no front end knows of another.
type WritePage = fn(&App, &SaveFile, &Path, Tick) -> anyhow::Result<String>;

#[derive(Clone)]
pub struct App {
    folder: Folder,
    clock: Clock,
    write_page: WritePage,
}

impl App {
    pub fn new(data_dir: Option<PathBuf>, clock: Clock, write_page: WritePage) -> Self {
        Self { folder: Folder::locate(data_dir), clock, write_page }
    }

    /// Into the current folder, under a name of the game's own.
    pub fn write_page(&self, file: &SaveFile, tick: Tick) -> anyhow::Result<String> {
        let path = std::path::absolute(format!("pegboard-{}.html", file.label()))?;
        (self.write_page)(self, file, &path, tick)
    }
}
