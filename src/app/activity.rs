//! What a player can go on to do, as values. A menu leads to one, and so does the end of a game or
//! an error. Each front end presents them in its own way: as a command, a key or a button.

use super::history::{Declined, Filter, GameKind, RetryOrder};
use super::puzzles::PuzzleOrder;
use super::setup::{Arrival, NewGame};
use super::training::RoundOrder;
use crate::games::{AnyTechnique, AnyTerms, Seat};
use crate::log::Tampering;
use crate::saves::share_code::BadShareCode;
use crate::saves::{Error, GameId, LetterOutline};
use crate::util::plain::Name;

#[derive(Clone)]
pub enum Activity {
    Menu,
    Submenu(Submenu),
    New(Box<NewGame>),
    Play(GameId),
    /// Plays a game that the player did not ask for by its number.
    PlayOn(GameId, Arrival),
    /// Without a move to go to, the replay begins at the start.
    Replay {
        game: GameId,
        seat: Seat,
        at: Option<usize>,
    },
    Review {
        game: GameId,
        seat: Seat,
        every_move: bool,
    },
    Retry(RetryOrder),
    Compare([GameId; 2]),
    Share(GameId),
    SharePuzzle(u64),
    /// Offers the message of this share code, to send.
    Send(String),
    WebPage(GameId),
    /// Opens a friend's message that was kept, by its share code.
    Open(String),
    /// Tells what some messages have brought.
    Delivery(Box<Delivery>),
    Friends,
    Friend(Name),
    /// Sets a friend their next secret or fleet, and sends it with the player's answer to their last.
    Challenge(Name, AnyTerms),
    /// Asks for the player's name, and then goes on.
    AskName(Box<Activity>),
    /// Asks for a friend's message.
    AskForMessage,
    /// There is nothing to do but say this, and perhaps offer a way on.
    Tell(&'static str, Option<Box<NextStep>>),
    List {
        filter: Filter,
        all: bool,
    },
    /// Takes in a save; or without one, the strays.
    Import(Option<GameId>),
    /// Lists the newest games, to open one.
    PastGames,
    Quit,
    Stats,
    /// The player thinks of a secret, and scores the computer's guesses.
    CodeMaker,
    Train(RoundOrder),
    Puzzle(PuzzleOrder),
    /// Asks for the rows of a puzzle from a paper.
    AskForClues,
    /// Asks for the counts and given squares of one.
    AskForCounts,
    ListPuzzles,
    /// Lists the lessons of a game, to open one.
    Lessons(GameKind),
    Lesson(AnyTechnique),
}

#[derive(Clone)]
pub struct Delivery {
    /// Those that hold a friend's game or puzzle.
    pub letters: Vec<LetterOutline>,
    /// The answer to show, if the player may see it.
    pub shown: Option<GameId>,
    /// Whether that answers a challenge which this storage does not know.
    pub is_astray: bool,
    pub then: Option<Activity>,
}

#[derive(Clone, Copy)]
pub enum Submenu {
    Rules,
    Puzzles,
    FleetPuzzles,
    FleetLevels,
    Friends,
    PlayHere,
    Challenge,
}

impl Activity {
    pub fn replay(game: GameId) -> Self {
        Self::Replay { game, seat: Seat::First, at: None }
    }

    pub fn review(game: GameId) -> Self {
        Self::Review { game, seat: Seat::First, every_move: false }
    }

    /// Offers this after some words, such as "To carry on".
    pub fn offered(self, lead: &'static str) -> NextStep {
        NextStep { lead, activity: self }
    }
}

impl From<NewGame> for Activity {
    fn from(new: NewGame) -> Self {
        Self::New(new.into())
    }
}

/// An activity that is suggested, and the words that lead up to it.
#[derive(Clone, derive_more::Debug)]
#[debug("{lead}")]
pub struct NextStep {
    pub lead: &'static str,
    pub activity: Activity,
}

impl NextStep {
    /// The way on from an error, if there is one.
    pub fn after(error: &anyhow::Error) -> Option<Self> {
        Some(match error.downcast_ref() {
            Some(Declined::NoGame { .. }) => Activity::Menu.offered("To start one"),
            Some(Declined::Over { game, .. }) => {
                Activity::replay(game.clone()).offered("To see it again")
            }
            Some(Declined::Unfinished { game, .. }) => {
                Activity::Play(game.clone()).offered("To finish it first")
            }
            Some(Declined::DifferentSecrets) => {
                Activity::AskForMessage.offered("To play the secret of a share code")
            }
            None => Self::remedy(error.downcast_ref()?)?,
        })
    }

    /// The way on from an error with a save, if there is one.
    pub fn remedy(error: &Error) -> Option<Self> {
        let retry = |game: &GameId, moves| {
            Activity::Retry(RetryOrder { game: game.clone(), after: Some(moves), fresh: false })
        };
        Some(match error {
            Error::Damaged { sound_part: Some((game, moves)), .. } => retry(game, *moves)
                .offered("The save is left as it is. To go on from its last sound move"),
            Error::Utf16 { game, moves, .. } => {
                retry(game, *moves).offered("Save it as UTF-8, or go on in a copy")
            }
            Error::Unsettled { game, .. } => {
                Activity::Play(game.clone()).offered("To go on from what it holds now")
            }
            Error::InPlay(game) => Activity::replay(game.clone()).offered("To watch it"),
            Error::Tampered { game, how, .. } if *how != Tampering::Deleted => {
                Activity::Play(game.clone()).offered("To go on from what it holds now")
            }
            Error::ShareCode(BadShareCode::Challenge | BadShareCode::Puzzle) => {
                Activity::AskForMessage.offered("To play it")
            }
            _ => return None,
        })
    }
}
