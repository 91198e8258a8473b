//! What a player can do, written once for all front ends.
//!
//! A front end imports nothing below this. It holds handles that give views and take actions, and
//! never a state, a log or a storage; so it cannot get at a secret.
//!
//! The modules stand in order: each imports only those above it.

// The device, and what is kept on it.
mod host;

mod history;

// What a player does.
mod setup;

mod review;

mod puzzles;

mod training;

// What leads from one thing to the next.
mod activity;

mod friends;

mod progress;

mod play;

mod menu;

#[cfg(test)]
mod tests;

pub use self::activity::*;
pub use self::friends::*;
pub use self::history::*;
pub use self::host::*;
pub use self::menu::*;
pub use self::play::*;
pub use self::progress::*;
pub use self::puzzles::*;
pub use self::review::*;
pub use self::setup::*;
pub use self::training::*;
pub use crate::engine::{Doubt, Engine, Grade, Slip, Verdict};
pub use crate::engine::{Drill, DrillTask, DrillVerdict, Lead, NoSuchPuzzle, Reasoner};
pub use crate::games::finish::Finish;
pub use crate::games::marks::{Change, Marks};
pub use crate::games::notes::{Clues, Stage};
pub use crate::games::puzzle::{Difficulty, Outcome};
pub use crate::games::schedule::Theme;
pub use crate::games::{AnyClues, AnyTechnique};
pub use crate::games::{AnyGame, AnyTerms, Battleship, Game, Mastermind, Seat, Status};
pub(crate) use crate::games::{with_game, with_puzzle};
pub use crate::saves::{EXPORT_STAMP, Exported, Imported, LogKind, Loss, Merged, Taken};
pub use crate::saves::{Error as SaveError, ErrorKind, GameId, Known, Source, Summary};
pub use crate::saves::{LetterOutline, PlayedPart, SecretId};
pub use crate::saves::{PuzzleHeader, PuzzleOutline, PuzzleSource};
pub use crate::util::progress::{Stopped, Tick};

/// The words of Battleship that a front end draws.
pub mod battleship {
    pub use crate::engine::battleship::rival::{Findings, Habit, Spacing};
    pub use crate::engine::battleship::{Judged, Odds, Reason, Review, Ways};
    pub use crate::games::battleship::{
        AREA, Answer, BadFleet, Chart, Exchange, Fleet, Heading, Illegal, Level, Lineup, Rules,
        SIDE, Ship, Shot, Sight, Square, Squares, Terms, View, Volley,
    };
}

/// The words of a fleet puzzle that a front end draws.
pub mod fleet_puzzle {
    pub use crate::engine::fleet_puzzle::{Cramp, Failure, Plain, Reason, Step};
    pub use crate::games::fleet_puzzle::*;
}

/// The words of Mastermind that a front end draws.
pub mod mastermind {
    pub use crate::engine::mastermind::reasoning::{
        Clash, Fact, Inference, Knowledge, Reason, Step, Tally,
    };
    pub use crate::engine::mastermind::{
        Advice, Better, Brought, GuessReason, Judged, Review, Strategy, Told,
    };
    pub use crate::games::mastermind::{
        BadCode, Code, CodeClues, Color, Guess, Illegal, MAX_COLORS, MAX_PEGS, Mark, Row, Rules,
        Score, Spelling, Technique, Terms, View,
    };
}
