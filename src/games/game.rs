//! What every game has in common: the trait it meets, and the state that its events fold into.
//!
//! [`State::decide`] turns an [`Action`] into an [`Event`] or refuses it, and changes nothing.
//! [`State::apply`] adopts an event, and cannot fail. The player, the computer and the loader
//! all go through these two.

use std::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The rules of one game, as pure functions of its state. The state holds the secrets.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name for people; in lower case it is its command and its name in JSON.
    const NAME: &'static str;
    /// What is agreed before a game, apart from the secrets.
    type Terms: Copy + Debug + Ord + Send + Sync;
    /// What the side to move chooses.
    type Move: Value + Display;
    /// A move with its answer: what the log keeps.
    type Outcome: Value;
    /// Why a move is refused.
    type Illegal: std::error::Error + Send + Sync;
    /// All that the player may know.
    type View: Clone + Debug + PartialEq + Send + Sync;
    /// All that the computer may know when it is to move.
    type Brief;

    fn terms(&self) -> Self::Terms;
    /// Reads a move as people type it.
    fn read(&self, text: &str) -> Result<Self::Move, Self::Illegal>;
    /// Answers a move by the side whose turn it is.
    fn judge(&self, chosen: Self::Move) -> Result<Self::Outcome, Self::Illegal>;
    /// Adopts an outcome that `judge` gave for this state.
    fn apply(&mut self, outcome: Self::Outcome);
    /// The move that an outcome answers.
    fn cause(outcome: Self::Outcome) -> Self::Move;
    /// How the board stands. Resigning is the business of [`State`].
    fn status(&self) -> Status;
    /// How many moves the player has made.
    fn moves(&self) -> usize;
    /// The player's view, which holds the secret only if `status` says that the game is over.
    fn view(&self, status: Status) -> Self::View;
    /// The computer's view, if it is the computer's turn.
    fn brief(&self) -> Option<Self::Brief>;
}

/// Plain data that can stand in a log.
pub trait Value: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}
impl<T: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Value for T {}

/// How a game stands for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Unfinished,
    Won,
    Lost,
    Resigned,
}

impl Status {
    pub fn is_over(self) -> bool {
        self != Self::Unfinished
    }
}

/// What someone wants to do. It may be refused.
#[derive(Clone, Debug)]
pub enum Action<G: Game> {
    Move(G::Move),
    Nudge,
    Hint(G::Move),
    Resign,
}

/// What happened. These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Event<G: Game> {
    Move(G::Outcome),
    /// The first step of a hint, which names no move.
    Nudge,
    /// The second step, with the move that it gave.
    Hint(G::Move),
    Resign,
}

impl<G: Game> Event<G> {
    /// The action that must lead to this event, so that the loader can check that it does.
    pub fn cause(&self) -> Action<G> {
        match *self {
            Self::Move(outcome) => Action::Move(G::cause(outcome)),
            Self::Nudge => Action::Nudge,
            Self::Hint(suggested) => Action::Hint(suggested),
            Self::Resign => Action::Resign,
        }
    }
}

/// Why an action is refused.
#[derive(Debug, thiserror::Error)]
pub enum Refusal<E> {
    #[error("the game is already over")]
    Over,
    #[error("it is the computer's turn")]
    OutOfTurn,
    #[error(transparent)]
    Illegal(#[from] E),
}

/// How much help the player has had with the move to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help<M> {
    None,
    Nudged,
    Told(M),
}

/// The fold of a log: a game, and what has been done around its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct State<G: Game> {
    game: G,
    help: Help<G::Move>,
    assisted: bool,
    resigned: bool,
}

impl<G: Game> State<G> {
    pub fn new(game: G) -> Self {
        Self { game, help: Help::None, assisted: false, resigned: false }
    }

    pub fn decide(&self, action: Action<G>) -> Result<Event<G>, Refusal<G::Illegal>> {
        if self.status().is_over() {
            return Err(Refusal::Over);
        }
        Ok(match action {
            Action::Move(chosen) => Event::Move(self.game.judge(chosen)?),
            _ if self.brief().is_some() => return Err(Refusal::OutOfTurn),
            Action::Nudge => Event::Nudge,
            Action::Hint(suggested) => {
                self.game.judge(suggested).map(|_| Event::Hint(suggested))?
            }
            Action::Resign => Event::Resign,
        })
    }

    pub fn apply(&mut self, event: &Event<G>) {
        match *event {
            Event::Move(outcome) => {
                self.game.apply(outcome);
                self.help = Help::None;
            }
            Event::Nudge => (self.help, self.assisted) = (Help::Nudged, true),
            Event::Hint(suggested) => (self.help, self.assisted) = (Help::Told(suggested), true),
            Event::Resign => self.resigned = true,
        }
    }

    /// Whether the event that comes next is the player's move, and not a reply or a hint.
    pub fn begins_move(&self, event: &Event<G>) -> bool {
        matches!(event, Event::Move(_)) && self.brief().is_none()
    }

    pub fn status(&self) -> Status {
        if self.resigned { Status::Resigned } else { self.game.status() }
    }

    pub fn view(&self) -> G::View {
        self.game.view(self.status())
    }

    pub fn brief(&self) -> Option<G::Brief> {
        self.game.brief().filter(|_| !self.status().is_over())
    }

    pub fn read(&self, text: &str) -> Result<G::Move, G::Illegal> {
        self.game.read(text)
    }

    pub fn terms(&self) -> G::Terms {
        self.game.terms()
    }

    pub fn moves(&self) -> usize {
        self.game.moves()
    }

    pub fn help(&self) -> Help<G::Move> {
        self.help
    }

    /// The move that a hint has named for this turn.
    pub fn told(&self) -> Option<G::Move> {
        if let Help::Told(named) = self.help { Some(named) } else { None }
    }

    pub fn assisted(&self) -> bool {
        self.assisted
    }
}
