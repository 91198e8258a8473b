//! An opponent, ready to fire.

use super::odds::{self, Odds};
use super::rival::Belief;
use super::tuning::Tuning;
use super::{classic, expert};
use crate::games::battleship::{Answer, Chart, Level, Opponent, Rules, Square, Squares, Volley};
use crate::util::dice::Dice;

pub struct Shooter {
    pub mind: Mind,
    pub seed: u64,
}

pub enum Mind {
    Classic,
    Expert(Tuning),
    Rival(Box<Belief>),
}

impl Shooter {
    pub fn new(opponent: &Opponent, rules: Rules) -> Self {
        let mind = match opponent.level {
            Level::Expert => Mind::Expert(Tuning::FITTED),
            Level::Rival => Mind::Rival(Belief::new(rules, &opponent.memory.fleets(rules)).into()),
            Level::Classic | Level::Human | Level::Solo => Mind::Classic,
        };
        Self { mind, seed: opponent.seed }
    }

    /// Where a single shot goes.
    pub fn square(&self, chart: &Chart) -> Square {
        self.volley(chart, 1).squares()[0]
    }

    pub fn volley(&self, chart: &Chart, size: usize) -> Volley {
        // Dice of its own for each move, so that a resumed game goes on as it would have.
        let dice = &mut Dice::nth("shot", self.seed, chart.shots());
        let (mut named, mut supposed) = (Squares::NONE, chart.clone());
        let mut next = || {
            let (square, is_search) = self.shot(chart, &supposed, named, dice);
            named |= square.into();
            // A search most likely misses, and supposing so spreads the rest of a salvo out.
            if is_search && !chart.wounds().neighbours().contains(square) {
                supposed.note(square, Answer::Miss);
            }
            square
        };
        (0..size).map(|_| next()).collect()
    }

    /// And whether it is only a search.
    fn shot(
        &self,
        chart: &Chart,
        supposed: &Chart,
        named: Squares,
        dice: &mut Dice,
    ) -> (Square, bool) {
        let thought = match &self.mind {
            Mind::Classic => return (classic::shot(chart, named, dice), true),
            Mind::Expert(tuning) => {
                expert::shot(supposed, named, *tuning, dice).map(|square| (square, true))
            }
            Mind::Rival(belief) => belief.shot(supposed, named, dice),
        };
        thought.unwrap_or_else(|| {
            let likeliest = Odds::in_game(chart, odds::FUEL).likeliest_of(!named);
            (
                likeliest.map_or_else(|| classic::shot(chart, named, dice), |(square, _)| square),
                true,
            )
        })
    }
}
