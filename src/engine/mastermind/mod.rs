//! The codebreaker.

mod advice;
pub mod arena;
mod estimate;
mod floor;
mod position;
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
pub use position::{Certainty, Conflict, Position};
pub use review::{Judged, Review};
pub use space::Space;
pub use strategy::{Solver, Strategy};

use super::{Engine, Tick, Verdict};
use crate::games::Mastermind;
use crate::games::mastermind::{Code, View};

const TRUE_SCORES: &str = "the secret fits the scores that it gave";

impl Engine for Mastermind {
    type Advice = Advice;
    type Review = Review;

    fn reply(opponent: &Infallible, _: &View) -> Code {
        match *opponent {}
    }

    fn advise(view: &View) -> Advice {
        let space = Space::new(view.terms.rules);
        let position = Position::new(&space, &view.guesses).expect(TRUE_SCORES);
        let is_last = view.terms.tries.map(usize::from) == Some(view.guesses.len() + 1);
        let advise = if is_last { Advice::for_last_try } else { Advice::new };
        advise(&Solver::new(&space, Strategy::Best), &position)
    }

    fn advised(advice: &Advice) -> Code {
        advice.guess
    }

    fn review(view: &View, hints: &[Option<Code>], tick: Tick) -> Review {
        Review::new(&Space::new(view.terms.rules), &view.guesses, hints, tick).expect(TRUE_SCORES)
    }

    fn verdicts(review: &Review) -> Vec<Verdict> {
        review.moves.iter().map(Judged::verdict).collect()
    }
}
