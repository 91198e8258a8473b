//! Whatever thinks. An engine sees only what a player sees, and is bounded by work done, never by
//! the clock, so its answers are the same on every machine. See `docs/engines.md`.

pub mod battleship;
pub mod exercise;
pub mod fleet_puzzle;
mod grade;
pub mod mastermind;
mod memo;
mod reasoner;
mod simd;
#[cfg(test)]
mod tests;

pub use grade::{Grade, Slip, Verdict};
pub use memo::Memo;
pub use reasoner::{Drill, DrillTask, DrillVerdict, Lead, NoSuchPuzzle, Reasoner};

use crate::games::battleship::Square;
use crate::games::schedule::Theme;
use crate::games::{Game, TrainingPosition};
use crate::util::dice::Dice;
use crate::util::progress::{Stopped, Tick};

/// Stands for what the engines answer, so that the cache never gives an older engine's answer. A
/// test works it out anew from some games.
pub const OUTPUT_DIGEST: &str = "3b3c2e0e144a091e";

/// Why a player is asked whether they are sure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    Resigning,
    /// A sunk ship rules this square out.
    RuledOut(Square),
}

pub trait Engine: Game {
    /// Whether a game can come to where [`Self::is_lottery`].
    const HAS_LOTTERY: bool = false;
    /// Mistakes fewer moves apart than this are made in much the same position.
    const SAME_LESSON: usize;

    /// What both steps of a hint are made from.
    type Advice: Clone + Send + 'static;
    type Review: Clone + Send + 'static;

    /// An opponent's move, from the view of its own seat.
    fn reply(opponent: &Self::Opponent, view: &Self::View, memo: &Memo) -> Self::Move;

    /// Advice for a game that is not over.
    fn advise(view: &Self::View) -> Self::Advice;
    fn advised(view: &Self::View, advice: &Self::Advice) -> Self::Move;
    /// Why a legal move should be asked about before it is made.
    fn doubt(_: &Self::View, _: Self::Move) -> Option<Doubt> {
        None
    }
    /// Whether no skill is left in choosing a move.
    fn is_lottery(_: &Self::View) -> bool {
        false
    }

    /// Judges each move from the one numbered `first`, counted from 0, by what was known before
    /// it. `hints` has what a hint had named for each move, and there is a tick a move.
    fn review(
        view: &Self::View,
        first: usize,
        hints: &[Option<Self::Move>],
        memo: &Memo,
        tick: Tick,
    ) -> Result<Self::Review, Stopped>;
    /// One for each move.
    fn verdicts(review: &Self::Review) -> Vec<Verdict>;
    /// From 0 to 100, whatever the luck; `None` if no move was judged.
    fn accuracy(review: &Self::Review) -> Option<f64>;
    /// What the position before a mistake can teach, if a person could work it out.
    fn theme(review: &Self::Review, turn: usize) -> Option<Theme>;

    /// The position, to train on.
    fn position(view: &Self::View) -> TrainingPosition;
    /// The same opening, but with a secret that gives the view's answers and is another if it can be.
    fn redeal(&self, view: &Self::View, dice: &mut Dice) -> Self;
}
