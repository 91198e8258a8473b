//! Whatever thinks. An engine sees only what a player sees, and is bounded by work done, never by
//! the clock, so its answers are the same on every machine. See `docs/engines.md`.

pub mod battleship;
mod grade;
pub mod mastermind;
mod simd;

pub use grade::{Grade, Verdict};

use crate::games::Game;

/// Called once for each piece of a long job that is done.
pub type Tick<'a> = &'a (dyn Fn() + Sync);

pub trait Engine: Game {
    /// What both steps of a hint are made from.
    type Advice: Send + 'static;
    type Review: Clone + Send + 'static;

    /// An opponent's move, from the view of its own seat.
    fn reply(opponent: &Self::Opponent, view: &Self::View) -> Self::Move;
    /// Advice for a game that is not over.
    fn advise(view: &Self::View) -> Self::Advice;
    fn advised(advice: &Self::Advice) -> Self::Move;
    /// Judges each move by what was known before it. `hints` has what a hint had named for each,
    /// and there is a tick a move.
    fn review(view: &Self::View, hints: &[Option<Self::Move>], tick: Tick) -> Self::Review;
    /// One for each move.
    fn verdicts(review: &Self::Review) -> Vec<Verdict>;
}
