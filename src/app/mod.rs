//! What a player can do, written once for all front ends.
//!
//! A front end imports nothing below this. It holds handles that give views and take actions, and
//! never a state, a log or a storage; so it cannot get at a secret.

mod activity;
mod assessment;
mod beginning;
mod codebreaker;
mod daily;
mod deduction;
mod exercise;
mod foresight;
mod friends;
mod host;
mod library;
mod menu;
mod new_game;
mod opening;
mod placing;
mod presets;
mod questions;
mod recall;
mod replay;
mod rival;
#[cfg(target_family = "wasm")]
mod round;
mod session;
pub mod stats;
mod table;
#[cfg(test)]
mod tests;
mod today;
pub mod training;
mod transfer;
mod turn;

use std::sync::Arc;

pub use crate::saves::{EXPORT_STAMP, Exported, Imported, LogKind, Loss, Merged, Taken};
pub use activity::{Activity, Asked, NextStep, Occasion};
pub use beginning::{Challenge, Step};
pub use codebreaker::Codebreaker;
pub use deduction::{Deduction, NoSuchPuzzle, PuzzleOrder, PuzzleOrigin};
pub use exercise::{Exercise, Marked};
pub use friends::Comparison;
pub use host::Host;
pub use library::{
    BrokenSave, Filter, GameKind, Listed, Notepad, Opener, RECENT, SavedGame, Standing, Wanted,
};
pub use menu::{Entry, EntryState, Group, Menu, Submenu};
pub use new_game::{Handover, NewGame, Placing};
pub use opening::{Found, MAX_MESSAGE, share_code_in};
pub use placing::FleetDraft;
pub use presets::Preset;
pub use questions::Question;
pub use replay::Replay;
pub use session::Session;
pub use today::Calendar;
pub use training::{Sitting, Trainer, Training};
pub use turn::{Done, Ending, Intent, Notice, Purpose, Task};

pub use crate::engine::{Doubt, Engine, Grade, Slip, Verdict};
pub use crate::games::ladder::{CLIMB, Difficulty, Ladder, Outcome};
pub use crate::games::schedule::Theme;
pub(crate) use crate::games::with_game;
pub use crate::games::{AnyGame, AnyTerms, Battleship, Game, Mastermind, Seat, Status};
use crate::saves::History;
use crate::saves::storage::Storage;
pub use crate::saves::{Error as SaveError, ErrorKind, GameId, Known, Source, Summary};
pub use crate::util::progress::{Stopped, Tick};

/// The words of Battleship that a front end draws.
pub mod battleship {
    pub use crate::engine::battleship::rival::{Findings, Habit, Spacing};
    pub use crate::engine::battleship::{Judged, Odds, Reason, Review, Ways};
    pub use crate::games::battleship::{
        Answer, BadFleet, Chart, Exchange, Fleet, Heading, Illegal, Level, Lineup, Mark, Rules,
        Ship, Shot, Square, Squares, Terms, View, Volley,
    };
}

/// The words of Mastermind that a front end draws.
pub mod mastermind {
    pub use crate::engine::mastermind::reasoning::{
        Claim, Clash, Inference, Knowledge, Reason, Step,
    };
    pub use crate::engine::mastermind::{Advice, Better, GuessReason, Judged, Review, Strategy};
    pub use crate::games::mastermind::{
        BadCode, Code, Color, Guess, Illegal, MAX_COLORS, MAX_PEGS, Row, Rules, Score, Spelling,
        Terms, View,
    };
}

#[derive(Clone)]
pub struct App {
    history: History,
    host: Arc<dyn Host>,
}

impl App {
    pub fn new(storage: Arc<dyn Storage>, host: Arc<dyn Host>) -> Self {
        Self { history: History::new(storage), host }
    }
}
