//! What every game has in common.

use std::fmt::{Debug, Display};

use crate::util::plain::Name;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The rules of one game, as pure functions of its state. The state holds the secrets.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name for people; in lower case it is its command and its name in JSON.
    const NAME: &'static str;
    /// What is agreed before a game, apart from the secrets.
    type Terms: Copy + Debug + Ord + Send + Sync;
    /// What the seat to move chooses.
    type Move: Value + Copy + Display;
    /// A move with its answer: what the log keeps.
    type Outcome: Value;
    /// Why a move is refused.
    type Illegal: std::error::Error + Send + Sync;
    /// All that one seat may know.
    type View: Clone + Debug + PartialEq + Send + Sync;
    /// An engine that takes a seat.
    type Opponent;

    fn terms(&self) -> Self::Terms;
    /// Reads a move as people type it.
    fn read(&self, text: &str) -> Result<Self::Move, Self::Illegal>;
    /// Answers a move by the seat whose turn it is.
    fn judge(&self, chosen: Self::Move) -> Result<Self::Outcome, Self::Illegal>;
    /// Adopts an outcome that `judge` gave for this state.
    fn apply(&mut self, outcome: &Self::Outcome);
    /// The move that an outcome answers.
    fn cause(outcome: &Self::Outcome) -> Self::Move;
    /// How the board stands for the first seat, resigning aside.
    fn status(&self) -> Status;
    /// How many moves the first seat has made.
    fn moves(&self) -> usize;
    fn turn(&self) -> Seat;
    /// Whether the second seat makes moves of its own.
    fn has_second_side(&self) -> bool {
        false
    }
    /// The engine in a seat, or `None` if a person has it.
    fn opponent(&self, seat: Seat) -> Option<Self::Opponent>;
    /// It holds the other seat's secret only if `status` says that the game is over.
    fn view(&self, seat: Seat, status: Status) -> Self::View;
    /// The view of a game that is not simply the reader's own, and so must name its player.
    fn credited(view: Self::View, player: Option<Name>) -> Self::View;
}

/// The first seat is the player's. The names in a save are part of its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    #[serde(rename = "Player")]
    First,
    #[serde(rename = "Computer")]
    Second,
}

impl Seat {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// Plain data that can stand in a log.
pub trait Value: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Value for T {}

/// How a game stands for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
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
