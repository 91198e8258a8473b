//! All that passes between a front end and a game in play: intents in, and notices out.

use crate::app::activity::{Activity, NextStep};
use crate::app::friends::{Friend, Round};
use crate::app::progress::StreakWarning;
use crate::app::puzzles::Hinted;
use crate::engine::battleship::rival::Findings;
use crate::engine::{Doubt, Engine};
use crate::games::mastermind::CodeClues;
use crate::util::progress::{Stopped, Tick};

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent<M> {
    Move(M),
    /// The first asks for a nudge, and the next for the move.
    Hint,
    Resign,
    /// Makes the moves in which no skill is left. That is no assistance.
    Auto,
    /// These two answer a [`Notice::Confirm`]. To want the same again is also a yes.
    Yes,
    No,
}

/// What the player is to be shown, in order.
pub enum Notice<G: Engine> {
    /// The player asked for a puzzle, and gets the game of it that they had begun.
    AlreadyBegun,
    /// The save ends in a write that was cut short.
    TornWrite,
    /// The board is new or has changed.
    Board,
    /// Nothing has happened, for this reason.
    Refused(String),
    /// Nothing has happened yet: the player is asked whether they are sure.
    Confirm(Doubt, Option<StreakWarning>),
    /// The first names no move.
    Hint {
        advice: G::Advice,
        named: Option<G::Move>,
        /// The rows so far, and what follows from them and the player's marks.
        reasoning: Option<Box<(CodeClues, Hinted<CodeClues>)>>,
        is_first_help: bool,
    },
    /// The coach's review of the last move alone.
    Verdict(G::Review),
    /// From here on, [`Intent::Auto`] is taken.
    OnlyLuckIsLeft,
    Ended(Box<Ending>),
    Accuracy(f64),
    /// The front end runs this where it likes, and hands its result to `Session::complete`.
    Work(Task<G>),
}

pub struct Ending {
    /// What the rival has noticed of the player by now.
    pub findings: Option<Findings>,
    /// In a game with a friend, this is the other half of a duel, or a comparison.
    pub follows: Option<Activity>,
    /// The share code to send back, if the secret came from a friend.
    pub answer: Option<String>,
    /// Sets that friend the next, in one message with the answer.
    pub reply: Option<Activity>,
    /// The rounds that this game has settled.
    pub rounds: Vec<(Friend, Round)>,
    pub offers: Vec<NextStep>,
}

/// Slow work that a turn needs. It can be sent to another thread, or dropped.
pub struct Task<G: Engine> {
    pub purpose: Purpose,
    pub(in crate::app) board: usize,
    pub(in crate::app) work: Work<G>,
}

type Work<G> = Box<dyn FnOnce(Tick) -> Result<Product<G>, Stopped> + Send>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Hint,
    Verdict,
    Accuracy,
}

/// The result of a task. A front end cannot look inside, since a hint is shown only once it is logged.
pub struct Done<G: Engine> {
    /// How often the board had changed when the task was set. A result for an old board is dropped.
    pub(in crate::app) board: usize,
    pub(in crate::app) product: Product<G>,
}

pub(in crate::app) enum Product<G: Engine> {
    Advice(G::Advice),
    Verdict(G::Review),
    Accuracy(Option<f64>),
}

impl<G: Engine> Task<G> {
    pub fn run(self, tick: Tick) -> Result<Done<G>, Stopped> {
        Ok(Done { board: self.board, product: (self.work)(tick)? })
    }
}
