//! The games: their vocabulary, notation, rules and dealing. Nothing here does I/O.

pub mod battleship;
pub mod game;
pub mod mastermind;

pub use battleship::Battleship;
pub use mastermind::Mastermind;

/// Something that exists for either game, when only a save can tell which.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnyGame<M, B> {
    Mastermind(M),
    Battleship(B),
}

pub type AnyTerms = AnyGame<mastermind::Terms, battleship::Terms>;

/// Runs code that is generic over the game on whichever one an [`AnyGame`] holds.
macro_rules! with_game {
    ($any:expr, $inner:pat => $body:expr) => {
        match $any {
            $crate::games::AnyGame::Mastermind($inner) => $body,
            $crate::games::AnyGame::Battleship($inner) => $body,
        }
    };
}
pub(crate) use with_game;
