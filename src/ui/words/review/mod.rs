//! A review, as a coach would put it: briefly, and never scolding over a trifle.

mod battleship;
mod mastermind;

use anyhow::{Result, ensure};
use itertools::Itertools;

pub use battleship::chances;
pub use mastermind::loss_and_luck;

use super::Words;
use crate::engine::Tick;
use crate::saves::{Log, Place};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Grade {
    Hinted,
    Best,
    Good,
    Loose,
    Costly,
}

impl Grade {
    /// By what a move cost, and the costs from which it is loose and costly.
    fn of(cost: f64, hinted: bool, [loose, costly]: [f64; 2]) -> Self {
        match cost {
            _ if hinted => Self::Hinted,
            0.0 => Self::Best,
            _ if cost < loose => Self::Good,
            _ if cost < costly => Self::Loose,
            _ => Self::Costly,
        }
    }

    pub fn is_mistake(self) -> bool {
        self >= Self::Loose
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hinted => "Hint",
            Self::Best => "Best",
            Self::Good => "Good",
            Self::Loose => "Loose",
            Self::Costly => "Costly",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub grade: Grade,
    /// In guesses lost, or in chance of a hit forgone.
    pub cost: f64,
    pub why: String,
}

impl Verdict {
    /// The turns of the mistakes, counted from 0: the costliest first, and of equals the earliest.
    pub fn mistakes(all: &[Self]) -> Vec<usize> {
        let turns = all.iter().positions(|verdict| verdict.grade.is_mistake());
        turns.sorted_by(|&a, &b| all[b].cost.total_cmp(&all[a].cost)).collect()
    }
}

pub trait Coach: Words {
    /// One for each move.
    fn verdicts(review: &Self::Review) -> Vec<Verdict>;
    /// The game as a whole, a paragraph at a time.
    fn summary(review: &Self::Review) -> Vec<String>;
}

/// Reviews a game, or says why not.
pub fn review<G: Coach>(log: &Log<G>, place: &Place, tick: Tick) -> Result<G::Review> {
    ensure!(
        log.state().status().is_over(),
        "{place} is unfinished, and its review would be a free hint; finish it first: {}",
        place.command("resume {}")
    );
    let hints = log.frames().map(|state| state.told()).collect_vec();
    Ok(G::review(&log.state().view(), &hints, tick))
}
