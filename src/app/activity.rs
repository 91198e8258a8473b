//! What a player can go on to do, as values. A menu leads to one, and so does the end of a game or
//! an error. Each front end presents them in its own way: as a command, a key or a button.

use super::training::Sitting;
use super::{Filter, NewGame, PuzzleOrder, Submenu};
use crate::games::Seat;
use crate::log::Tampering;
use crate::saves::share_code::BadShareCode;
use crate::saves::{Error, GameId};

#[derive(Clone)]
pub enum Activity {
    Menu,
    Submenu(Submenu),
    New(Box<NewGame>),
    Play(GameId),
    /// Plays a game that the player did not ask for by its number.
    PlayOn(GameId, Occasion),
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
    /// A `fresh` retry has another secret that fits the moves that are kept.
    Retry {
        game: GameId,
        after: Option<usize>,
        fresh: bool,
    },
    Compare([GameId; 2]),
    /// Without a game, these two take the newest that is finished.
    Share(Option<GameId>),
    WebPage(Option<GameId>),
    /// Asks for a friend's message.
    AskForMessage(Asked),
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
    Train(Sitting),
    Puzzle(PuzzleOrder),
}

/// How a player came to a game.
#[derive(Clone, Default)]
pub struct Occasion {
    /// Whether they asked for a new game, and get one that they had begun.
    pub(super) was_begun: bool,
    /// Whether a friend's message led to it; and the friend's own game, if the message had one.
    pub(super) is_answer: bool,
    pub(super) theirs: Option<GameId>,
}

/// What a friend's message is asked for. The last two are released answers of the menu.
#[derive(Clone, Copy)]
pub enum Asked {
    Open,
    Accept,
    Compare,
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

/// Why something was not done, and what can be done instead.
#[derive(Debug, thiserror::Error)]
#[error("{why}")]
pub struct Declined {
    why: String,
    instead: NextStep,
}

impl NextStep {
    pub(super) fn because(self, why: impl Into<String>) -> anyhow::Error {
        Declined { why: why.into(), instead: self }.into()
    }

    /// The way on from an error, if there is one.
    pub fn after(error: &anyhow::Error) -> Option<Self> {
        let declined = error.downcast_ref::<Declined>().map(|it| it.instead.clone());
        declined.or_else(|| Self::remedy(error.downcast_ref()?))
    }

    /// The way on from an error with a save, if there is one.
    pub fn remedy(error: &Error) -> Option<Self> {
        let retry = |game: &GameId, moves| Activity::Retry {
            game: game.clone(),
            after: Some(moves),
            fresh: false,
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
            Error::ShareCode(BadShareCode::Challenge) => {
                Activity::AskForMessage(Asked::Open).offered("To play it")
            }
            _ => return None,
        })
    }
}
