//! The codebreaker.

mod advice;
pub mod arena;
mod brought;
mod estimate;
mod floor;
mod forecast;
mod position;
mod reason;
mod reasoner;
pub mod reasoning;
mod review;
mod search;
mod space;
mod strategy;
mod symmetry;
mod tally;
#[cfg(test)]
mod tests;

use std::convert::Infallible;

pub use advice::Advice;
pub use brought::{Brought, Misread, OtherRules, Told};
pub use position::Position;
pub use reason::{Better, GuessReason};
pub use review::{Judged, Review};
pub use space::Space;
pub use strategy::{Solver, Strategy};

use self::position::TRUE_SCORES;
use super::{Engine, Memo, Verdict};
use crate::games::mastermind::{Code, View};
use crate::games::schedule::Theme;
use crate::games::{Game, Mastermind, TrainingPosition};
use crate::util::dice::Dice;
use crate::util::progress::{Stopped, Tick};

/// More codes than this are too many to tell apart in one's head.
pub const MOST_TO_PROBE: usize = 12;
/// More rows than this would not fit a screen.
const LONGEST_PUZZLE: usize = 12;

impl Engine for Mastermind {
    const SAME_LESSON: usize = 1;

    type Advice = Advice;
    type Review = Review;

    fn reply(opponent: &Infallible, _: &View, _: &Memo) -> Code {
        match *opponent {}
    }

    fn advise(view: &View) -> Advice {
        let space = Space::new(view.terms.rules);
        let position = Position::new(&space, &view.guesses).expect(TRUE_SCORES);
        let is_last = view.terms.tries.map(usize::from) == Some(view.guesses.len() + 1);
        let advise = if is_last { Advice::for_last_try } else { Advice::new };
        advise(&Solver::new(&space, Strategy::Best), &position)
    }

    fn advised(_: &View, advice: &Advice) -> Code {
        advice.guess
    }

    fn review(
        view: &View,
        first: usize,
        hints: &[Option<Code>],
        memo: &Memo,
        tick: Tick,
    ) -> Result<Review, Stopped> {
        Review::new(&Space::new(view.terms.rules), view, first, hints, memo, tick)
    }

    fn verdicts(review: &Review) -> Vec<Verdict> {
        review.moves.iter().map(Judged::verdict).collect()
    }

    fn accuracy(review: &Review) -> Option<f64> {
        review.accuracy()
    }

    fn theme(review: &Review, turn: usize) -> Option<Theme> {
        let judged = &review.moves[turn];
        match judged.ruled_out_by {
            _ if turn > LONGEST_PUZZLE => None,
            Some(_) => Some(Theme::Fit),
            None => (judged.before <= MOST_TO_PROBE).then_some(Theme::Probe),
        }
    }

    fn position(view: &View) -> TrainingPosition {
        TrainingPosition::Mastermind { rules: view.terms.rules, clues: view.guesses.clone() }
    }

    fn redeal(&self, view: &View, dice: &mut Dice) -> Self {
        let space = Space::new(view.terms.rules);
        let position = Position::new(&space, &view.guesses).expect(TRUE_SCORES);
        let others: Vec<_> = position.codes(&space).filter(|&code| code != self.secret()).collect();
        if others.is_empty() { self.clone() } else { Self::new(self.terms(), dice.pick(&others)) }
    }
}
