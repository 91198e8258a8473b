//! The odds of a hit, and the opponents.

pub mod arena;
mod classic;
mod clues;
mod count;
mod covers;
mod expert;
pub mod luck;
mod mirror;
mod net;
mod odds;
mod parts;
mod reason;
mod review;
pub mod rival;
mod sample;
mod shooter;
mod sinkings;
mod sweep;
#[cfg(test)]
mod tests;
mod tuning;
mod waters;

pub use clues::{Conflict, solve};
pub use odds::Odds;
pub use reason::{Reason, Ways};
pub use review::{Judged, Review};
pub use shooter::{Mind, Shooter};
pub use tuning::Tuning;

use self::sample::Sampler;
use self::waters::Waters;
use super::{Doubt, Engine, Memo, Slip, Verdict};
use crate::games::battleship::{Chart, Fleet, Opponent, Setup, Ship, View, Volley};
use crate::games::schedule::Theme;
use crate::games::{Battleship, TrainingPosition};
use crate::util::dice::Dice;
use crate::util::progress::{Stopped, Tick};

/// How many fleets a new one is drawn from.
const REDEAL_SAMPLES: usize = 20_000;

pub fn theme_of(chart: &Chart) -> Theme {
    if chart.wounds().is_empty() { Theme::Search } else { Theme::Wound }
}

impl Engine for Battleship {
    const HAS_LOTTERY: bool = true;
    const SAME_LESSON: usize = 5;

    type Advice = Odds;
    type Review = Review;

    fn reply(opponent: &Opponent, view: &View, memo: &Memo) -> Volley {
        let (chart, size) = (&view.target, view.volley_size());
        memo.recall(&(opponent, chart, size), || {
            Shooter::new(opponent, chart.rules).volley(chart, size)
        })
    }

    fn advise(view: &View) -> Odds {
        Odds::in_game(&view.target, odds::FUEL)
    }

    fn advised(view: &View, odds: &Odds) -> Volley {
        odds.volley(view.volley_size())
    }

    fn doubt(View { target: chart, .. }: &View, volley: Volley) -> Option<Doubt> {
        let (ruled_out, squares) = (chart.untried() - chart.open(), volley.squares());
        let could_do_better = chart.open().len() >= squares.len();
        squares
            .iter()
            .copied()
            .find(|&square| could_do_better && ruled_out.contains(square))
            .map(Doubt::RuledOut)
    }

    fn is_lottery(view: &View) -> bool {
        // A person would have to answer each shot in between.
        view.target.is_lottery() && view.foe.is_none()
    }

    fn review(
        view: &View,
        first: usize,
        hints: &[Option<Volley>],
        memo: &Memo,
        tick: Tick,
    ) -> Result<Review, Stopped> {
        Review::new(view, first, hints, memo, tick)
    }

    fn verdicts(review: &Review) -> Vec<Verdict> {
        review.turns().map(Judged::verdict).collect()
    }

    fn accuracy(review: &Review) -> Option<f64> {
        let losses = Some(review.losses()).filter(|losses| !losses.is_empty())?;
        Some(100.0 * (1.0 - losses.iter().sum::<f64>() / losses.len() as f64))
    }

    fn theme(review: &Review, turn: usize) -> Option<Theme> {
        let judged = review.turn(turn);
        // Only a count of whole fleets tells such squares apart.
        (judged.verdict().slip != Some(Slip::LessLikely)).then(|| theme_of(&judged.chart))
    }

    fn position(view: &View) -> TrainingPosition {
        TrainingPosition::Battleship { rules: view.terms.rules, clues: view.target.clues() }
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
