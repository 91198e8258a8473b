//! Each shot of a game, beside the odds as they stood before it.
//!
//! A game takes one shot for each ship square, and its misses. So only misses cost anything, and a
//! wound is as quick to finish later as now: a search is set beside the best other search.

use super::odds::{self, FUEL, Odds};
use crate::engine::{Grade, Memo, Verdict};
use crate::games::battleship::{Answer, Chart, Shot, Square, Squares, View, Volley};
use crate::games::{Seat, Status};
use crate::util::progress::{Stopped, Tick};

/// The share of a shot wasted from which it is loose, and costly.
const LOSSES: [f64; 2] = [0.3, 0.7];

#[derive(Clone, Debug)]
pub struct Review {
    pub status: Status,
    /// Each shot, so several for a salvo.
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
    /// A shot of a salvo is set beside the squares that the salvo left out.
    pub(super) fn new(
        chart: &Chart,
        odds: &Odds,
        shot: Shot,
        salvo: Squares,
        hinted: bool,
    ) -> Self {
        let (square, chance) = (shot.square, odds.of(shot.square).unwrap_or(0.0));
        let others = !(salvo - square.into());
        let likeliest = odds.likeliest_of(others).unwrap_or((square, chance));
        let noise = if odds.is_exact() || chance == 0.0 { 0.0 } else { odds::NOISE };
        let or_own =
            |other: (Square, f64)| if chance + noise < other.1 { other } else { (square, chance) };

        let beside_wounds = chart.wounds().neighbours();
        let best_search = odds.likeliest_of(others - (beside_wounds | odds.finishing));
        let is_search = chance > 0.0 && !beside_wounds.contains(square);
        let (par, par_chance) = or_own(best_search.filter(|_| is_search).unwrap_or(likeliest));
        let (best, best_chance) = or_own(likeliest);
        Self {
            shot,
            chart: chart.clone(),
            odds: odds.clone(),
            chance,
            best,
            best_chance,
            par,
            par_chance,
            hinted,
        }
    }

    /// A shot that is only proposed, and so has no result.
    pub fn unfired(chart: &Chart, square: Square) -> Self {
        let shot = Shot { by: Seat::First, turn: 0, square, result: Answer::Miss };
        Self::new(chart, &Odds::in_game(chart, FUEL), shot, Squares::NONE, false)
    }

    pub fn hit(&self) -> bool {
        self.shot.result != Answer::Miss
    }

    pub fn verdict(&self) -> Verdict {
        let is_lottery = self.par_chance == 0.0 || self.chance > 0.0 && self.odds.is_even();
        let loss = (!is_lottery).then(|| 1.0 - self.chance / self.par_chance);
        let grade = Grade::of(loss.unwrap_or(0.0), self.hinted, LOSSES);
        Verdict { grade, loss, slip: grade.is_mistake().then(|| self.fault().slip()) }
    }
}

impl Review {
    pub(super) fn new(
        view: &View,
        first: usize,
        hints: &[Option<Volley>],
        memo: &Memo,
        tick: Tick,
    ) -> Result<Self, Stopped> {
        let (mut chart, mut turns) = (Chart::new(view.terms.rules), Vec::new());
        for shots in view.moves().map(|exchange| exchange.own) {
            turns.push((chart.clone(), shots));
            shots.iter().for_each(|shot| chart.note(shot.square, shot.result));
        }
        let charts = Vec::from_iter(turns[first..].iter().map(|(chart, _)| chart));
        let mut moves = Vec::new();
        for ((chart, shots), odds) in turns[first..].iter().zip(odds::through_game(&charts, memo)) {
            let (salvo, hint) = (
                shots.iter().map(|it| it.square).collect(),
                hints.get(shots[0].turn).copied().flatten(),
            );
            let is_hinted =
                |shot: &Shot| hint.is_some_and(|hint| hint.squares().contains(&shot.square));
            moves.extend(
                shots.iter().map(|shot| Judged::new(chart, &odds, *shot, salvo, is_hinted(shot))),
            );
            tick()?;
        }
        Ok(Self { status: view.status, moves })
    }

    /// A shot to stand for each move: of a salvo, the worst.
    pub fn turns(&self) -> impl Iterator<Item = &Judged> {
        let loss = |judged: &Judged| judged.verdict().loss.unwrap_or(-1.0);
        let salvos = self.moves.chunk_by(|a, b| a.shot.turn == b.shot.turn);
        salvos.filter_map(move |shots| shots.iter().max_by(|a, b| loss(a).total_cmp(&loss(b))))
    }

    pub fn turn(&self, turn: usize) -> &Judged {
        self.turns().nth(turn).expect("the game had that move")
    }

    pub fn exact(&self) -> bool {
        self.moves.iter().all(|judged| judged.odds.is_exact())
    }

    pub fn hits(&self) -> usize {
        self.moves.iter().filter(|judged| judged.hit()).count()
    }

    /// The searching shots, while no ship of one square is afloat, that were next to an earlier
    /// miss although a likelier square was not.
    pub fn unspaced(&self) -> usize {
        let is_unspaced = |Judged { chart, shot, par, .. }: &&Judged| {
            let by_misses = chart.misses.neighbours();
            let is_search = chart.wounds().is_empty() && !chart.afloat().contains(&1);
            is_search && by_misses.contains(shot.square) && !by_misses.contains(*par)
        };
        self.moves.iter().filter(is_unspaced).count()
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
