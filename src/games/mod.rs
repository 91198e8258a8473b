//! The games: their vocabulary, notation, rules and dealing. Nothing here does I/O.

mod any_puzzle;
pub mod battleship;
pub mod finish;
pub mod fleet_puzzle;
mod game;
pub mod marks;
pub mod mastermind;
pub mod notes;
mod pasted;
mod position;
pub mod puzzle;
pub mod schedule;
mod state;

pub(crate) use any_puzzle::with_puzzle;
pub use any_puzzle::{AnyClues, AnyTechnique, PuzzleRules};
pub use battleship::Battleship;
pub use game::{Game, Seat, Status};
pub use mastermind::Mastermind;
pub use pasted::clues_in;
pub use position::{AnyMove, PositionId, TrainingPosition};
pub use state::{Action, Event, Help, Refusal, State};

/// Something that exists for either game, when only a save can tell which.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum AnyGame<M, B> {
    Mastermind(M),
    Battleship(B),
}

pub type AnyTerms = AnyGame<mastermind::Terms, battleship::Terms>;

impl AnyTerms {
    /// Without what changes only how a game is shown.
    pub fn plain(self) -> Self {
        match self {
            Self::Mastermind(terms) => {
                Self::Mastermind(mastermind::Terms { rules: terms.rules.in_digits(false), ..terms })
            }
            other => other,
        }
    }
}

/// Runs generic code on whichever game an [`AnyGame`] holds. In that code, `G` is the game.
macro_rules! with_game {
    ($any:expr, $inner:pat => $body:expr) => {
        match $any {
            $crate::games::AnyGame::Mastermind($inner) => {
                #[allow(unused)]
                type G = $crate::games::Mastermind;
                $body
            }
            $crate::games::AnyGame::Battleship($inner) => {
                #[allow(unused)]
                type G = $crate::games::Battleship;
                $body
            }
        }
    };
}
pub(crate) use with_game;
