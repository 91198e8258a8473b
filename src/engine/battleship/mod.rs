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

pub use clues::solve;
pub use odds::Odds;
pub use review::{Judged, Review};

use self::sample::Sampler;
use self::waters::Waters;
use super::{Engine, Tick, Verdict};
use crate::games::battleship::{AREA, Chart, Fleet, Level, Opponent, Setup, Ship, Square, View};
use crate::games::{Battleship, Puzzle};
use crate::util::dice::Dice;

/// How many fleets a new one is drawn from.
const REDEAL_SAMPLES: usize = 20_000;
const TRUE_ANSWERS: &str = "the fleet fits the answers that it gave";

impl Engine for Battleship {
    const SAME_LESSON: usize = 5;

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

    fn is_lottery(view: &View) -> bool {
        view.target.is_lottery()
    }

    fn review(view: &View, first: usize, hints: &[Option<Square>], tick: Tick) -> Review {
        Review::new(view, first, hints, tick).expect(TRUE_ANSWERS)
    }

    fn verdicts(review: &Review) -> Vec<Verdict> {
        review.moves.iter().map(Judged::verdict).collect()
    }

    fn accuracy(review: &Review) -> Option<f64> {
        let losses = Some(review.losses()).filter(|losses| !losses.is_empty())?;
        Some(100.0 * (1.0 - losses.iter().sum::<f64>() / losses.len() as f64))
    }

    fn puzzle(view: &View) -> Puzzle {
        Puzzle::Battleship { rules: view.terms.rules, clues: view.target.clues() }
    }

    fn redeal(&self, View { target: chart, .. }: &View, dice: &mut Dice) -> Self {
        let (setup, waters) = (self.setup().clone(), Waters::new(chart, chart.afloat()));
        let differs =
            |ships: &[Ship]| ships.iter().any(|ship| !setup.computer.ships().contains(ship));
        let afloat = Sampler::new(&waters, 1).draw(REDEAL_SAMPLES, dice, differs);
        let fleet = afloat
            .and_then(|ships| Fleet::new(chart.rules, &[ships, chart.sunk.clone()].concat()).ok());
        Self::new(Setup { computer: fleet.unwrap_or(setup.computer), ..setup })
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
