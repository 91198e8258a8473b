//! Whatever thinks. An engine sees only what a player sees, and is bounded by work done, never by
//! the clock, so its answers are the same on every machine. See `docs/engines.md`.

pub mod battleship;

use std::convert::Infallible;

use crate::game::Game;
use crate::games::Mastermind;

pub trait Engine: Game {
    /// The computer's move.
    fn reply(brief: &Self::Brief) -> Self::Move;
}

impl Engine for Mastermind {
    fn reply(brief: &Infallible) -> Self::Move {
        match *brief {}
    }
}
