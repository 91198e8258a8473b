//! What a review makes of a move, in either game.

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Hinted,
    Best,
    Good,
    Loose,
    Costly,
}

impl Grade {
    /// By what a move cost, and the costs from which it is loose and costly.
    pub(super) fn of(cost: f64, hinted: bool, [loose, costly]: [f64; 2]) -> Self {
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
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub grade: Grade,
    /// In guesses lost, or in chance of a hit forgone.
    pub cost: f64,
}

impl Verdict {
    /// The turns of the mistakes, counted from 0: the costliest first, and of equals the earliest.
    pub fn mistakes(all: &[Self]) -> Vec<usize> {
        let turns = all.iter().positions(|verdict| verdict.grade.is_mistake());
        turns.sorted_by(|&a, &b| all[b].cost.total_cmp(&all[a].cost)).collect()
    }
}
