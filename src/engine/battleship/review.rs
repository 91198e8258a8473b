//! Each shot of a game, beside the odds as they stood before it.

use rayon::prelude::*;

use super::odds::{self, Odds};
use crate::engine::{Grade, Tick, Verdict};
use crate::games::battleship::{Answer, Chart, Shot, Square, View};

/// The chance forgone from which a shot is loose, and costly.
const COSTS: [f64; 2] = [0.15, 0.4];

#[derive(Clone, Debug)]
pub struct Review {
    pub moves: Vec<Judged>,
}

#[derive(Clone, Debug)]
pub struct Judged {
    pub shot: Shot,
    /// What the player knew.
    pub chart: Chart,
    pub odds: Odds,
    pub chance: f64,
    /// The square itself, if none was clearly likelier.
    pub best: Square,
    pub best_chance: f64,
    pub hinted: bool,
}

impl Judged {
    pub fn hit(&self) -> bool {
        self.shot.result != Answer::Miss
    }

    pub fn verdict(&self) -> Verdict {
        let (chance, cost) = (self.chance, self.best_chance - self.chance);
        // In the hunt no square is much good, and half the best chance is no trifle either.
        let poor = chance == 0.0 || (chance < self.best_chance / 2.0 && cost >= COSTS[0] / 2.0);
        let graded_cost = if poor { cost.max(COSTS[0]) } else { cost };
        Verdict { grade: Grade::of(graded_cost, self.hinted, COSTS), cost }
    }
}

impl Review {
    pub(super) fn new(view: &View, hints: &[Option<Square>], tick: Tick) -> Option<Self> {
        let mut chart = Chart::new(view.terms.rules);
        let mut before = |shot: Shot| {
            let known = chart.clone();
            chart.note(shot.square, shot.result);
            (shot, known)
        };
        let shots: Vec<_> = view.moves().map(|shots| before(shots[0])).collect();
        let judge = |(turn, (shot, chart)): (usize, (Shot, Chart))| {
            let odds = Odds::new(&chart, odds::FUEL / 2)?;
            let (chance, (likeliest, best_chance)) = (odds.of(shot.square)?, odds.likeliest()?);
            let noise = if odds.is_exact() || chance == 0.0 { 0.0 } else { odds::NOISE };
            let (best, best_chance) = if chance + noise < best_chance {
                (likeliest, best_chance)
            } else {
                (shot.square, chance)
            };
            let hinted = hints.get(turn) == Some(&Some(shot.square));
            tick();
            Some(Judged { shot, chart, odds, chance, best, best_chance, hinted })
        };
        let moves = shots.into_par_iter().enumerate().with_max_len(1).map(judge);
        Some(Self { moves: moves.collect::<Option<_>>()? })
    }

    pub fn exact(&self) -> bool {
        self.moves.iter().all(|judged| judged.odds.is_exact())
    }

    pub fn hits(&self) -> usize {
        self.moves.iter().filter(|judged| judged.hit()).count()
    }

    /// The hits that the squares played should have brought.
    pub fn expected_hits(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judged| sum + judged.chance)
    }
}
