//! The odds of a hit, and the opponents.

pub mod arena;
mod classic;
mod clues;
mod count;
mod expert;
mod odds;
mod plan;
mod review;
mod sample;
#[cfg(test)]
mod tests;
mod waters;

pub use clues::{Clue, solve};
pub use odds::Odds;
pub use review::{Judged, Review};

use super::{Engine, Tick, Verdict};
use crate::games::Battleship;
use crate::games::battleship::{AREA, Chart, Level, Opponent, Square, View};
use crate::util::dice::Dice;

const TRUE_ANSWERS: &str = "the fleet fits the answers that it gave";

impl Engine for Battleship {
    type Advice = Odds;
    type Review = Review;

    fn reply(opponent: &Opponent, view: &View) -> Square {
        shot(opponent, &view.target)
    }

    fn advise(view: &View) -> Odds {
        Odds::new(&view.target, odds::FUEL).expect(TRUE_ANSWERS)
    }

    fn advised(odds: &Odds) -> Square {
        odds.likeliest().expect("a ship is still afloat").0
    }

    fn review(view: &View, hints: &[Option<Square>], tick: Tick) -> Review {
        Review::new(view, hints, tick).expect(TRUE_ANSWERS)
    }

    fn verdicts(review: &Review) -> Vec<Verdict> {
        review.moves.iter().map(Judged::verdict).collect()
    }
}

fn shot(&Opponent { level, seed }: &Opponent, chart: &Chart) -> Square {
    // Dice of its own for each shot, so that a resumed game goes on as it would have.
    let mut dice = Dice::nth("shot", seed, AREA - chart.untried().len());
    let likeliest = || Battleship::advised(&Odds::new(chart, usize::MAX).expect(TRUE_ANSWERS));
    match level {
        Level::Classic => classic::shot(chart, &mut dice),
        Level::Expert => expert::shot(chart, &mut dice).unwrap_or_else(likeliest),
    }
}
