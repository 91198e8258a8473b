//! Each shot of a game, beside the odds as they stood before it.
//!
//! A game takes one shot for each ship square, and its misses. So only misses cost anything, and a
//! wound is as quick to finish later as now: a search is set beside the best other search.

use rayon::prelude::*;

use super::odds::{self, Odds};
use crate::engine::{Grade, Slip, Tick, Verdict};
use crate::games::battleship::{Answer, Chart, Shot, Square, Squares, View};
use crate::games::{Seat, Status};

/// The share of a shot wasted from which it is loose, and costly.
const LOSSES: [f64; 2] = [0.3, 0.7];

#[derive(Clone, Debug)]
pub struct Review {
    pub status: Status,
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
    /// What it is measured against: the best, or for a search the best search.
    pub par: Square,
    pub par_chance: f64,
    pub hinted: bool,
}

impl Judged {
    fn new(chart: Chart, shot: Shot, hinted: bool) -> Option<Self> {
        let (odds, square) = (Odds::new(&chart, odds::FUEL / 2)?, shot.square);
        let (chance, likeliest) = (odds.of(square)?, odds.likeliest()?);
        let noise = if odds.is_exact() || chance == 0.0 { 0.0 } else { odds::NOISE };
        let or_own =
            |other: (Square, f64)| if chance + noise < other.1 { other } else { (square, chance) };

        let beside_wounds = chart.wounds().neighbours();
        let best_search = odds.likeliest_of(!(beside_wounds | odds.finishing));
        let is_search = chance > 0.0 && !beside_wounds.contains(square);
        let (par, par_chance) = or_own(best_search.filter(|_| is_search).unwrap_or(likeliest));
        let (best, best_chance) = or_own(likeliest);
        Some(Self { shot, chart, odds, chance, best, best_chance, par, par_chance, hinted })
    }

    /// A shot that is only proposed, and so has no result.
    pub fn unfired(chart: Chart, square: Square) -> Option<Self> {
        Self::new(chart, Shot { by: Seat::First, square, result: Answer::Miss }, false)
    }

    pub fn hit(&self) -> bool {
        self.shot.result != Answer::Miss
    }

    pub fn verdict(&self) -> Verdict {
        let is_lottery = self.chance > 0.0 && self.odds.is_even();
        let loss = (!is_lottery).then(|| 1.0 - self.chance / self.par_chance);
        Verdict::new(Grade::of(loss.unwrap_or(0.0), self.hinted, LOSSES), loss, self.slip())
    }

    fn slip(&self) -> Slip {
        let (chart, square) = (&self.chart, Squares::from(self.shot.square));
        let within_two = square.neighbours() | square.neighbours().neighbours();
        if self.chance == 0.0 {
            Slip::NoRoom
        } else if square.neighbours().meets(chart.wounds())
            && self.odds.finishing.contains(self.par)
        {
            Slip::OffTheLine
        } else if within_two.meets(!chart.open()) || !within_two.meets(Squares::EDGE) {
            Slip::NearMisses
        } else {
            Slip::NearEdge
        }
    }
}

impl Review {
    pub(super) fn new(
        view: &View,
        first: usize,
        hints: &[Option<Square>],
        tick: Tick,
    ) -> Option<Self> {
        let mut chart = Chart::new(view.terms.rules);
        let mut before = |shot: Shot| {
            let known = chart.clone();
            chart.note(shot.square, shot.result);
            (shot, known)
        };
        let shots: Vec<_> = view.moves().map(|shots| before(shots[0])).collect();
        let judge = |(turn, (shot, chart)): (usize, (Shot, Chart))| {
            Judged::new(chart, shot, hints.get(turn) == Some(&Some(shot.square)))
                .inspect(|_| tick())
        };
        let moves = shots.into_par_iter().enumerate().skip(first).with_max_len(1).map(judge);
        Some(Self { status: view.status, moves: moves.collect::<Option<_>>()? })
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

    /// Of the shots where there was something to choose.
    pub fn losses(&self) -> Vec<f64> {
        self.moves.iter().filter_map(|judged| judged.verdict().loss).collect()
    }
}
