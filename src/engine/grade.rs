//! What a review makes of a move, in either game.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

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
    /// By what a move lost, and the losses from which it is loose and costly.
    pub(super) fn of(loss: f64, hinted: bool, [loose, costly]: [f64; 2]) -> Self {
        match loss {
            _ if hinted => Self::Hinted,
            0.0 => Self::Best,
            _ if loss < loose => Self::Good,
            _ if loss < costly => Self::Loose,
            _ => Self::Costly,
        }
    }

    pub fn is_mistake(self) -> bool {
        self >= Self::Loose
    }
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Slip {
    /// A guess that an earlier score had ruled out, and no good probe either.
    RuledOut,
    MissedProbe,
    /// A guess that leaves too many codes together.
    Blunt,
    HopelessLastTry,
    /// A shot where no ship that is left fits.
    NoRoom,
    OffTheLine,
    TighterSide,
    NearMisses,
    NearEdge,
    LessLikely,
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub grade: Grade,
    /// In guesses, or in shots. `None` where there was nothing to choose.
    pub loss: Option<f64>,
    /// Only a mistake has one.
    pub slip: Option<Slip>,
}

impl Verdict {
    pub(super) fn new(grade: Grade, loss: Option<f64>, slip: Slip) -> Self {
        Self { grade, loss, slip: grade.is_mistake().then_some(slip) }
    }

    /// The turns of the mistakes, counted from 0: the costliest first, and of equals the earliest.
    pub fn mistakes(all: &[Self]) -> Vec<usize> {
        let turns = all.iter().positions(|verdict| verdict.grade.is_mistake());
        let loss = |turn: usize| all[turn].loss.unwrap_or(0.0);
        turns.sorted_by(|&a, &b| loss(b).total_cmp(&loss(a))).collect()
    }
}
