//! The things on a board of Mastermind, as parts of a phrase.

use super::{Phrase, Thing};
use crate::app::mastermind::{Code, Color, Rules, Score};

pub fn code(rules: Rules, code: Code) -> Phrase {
    Thing::Code(rules, code).called(rules.write(code))
}

pub fn color(rules: Rules, color: Color) -> Phrase {
    Thing::Color(rules, color).called(rules.spelling().name(color))
}

pub fn keys(rules: Rules, score: Score) -> Phrase {
    Thing::Score(rules, score).called(rules.spelling().score(score))
}

/// It is counted from 0, as is a peg.
pub fn row(row: usize) -> Phrase {
    Thing::Row(row).called(format_args!("row {}", row + 1))
}

pub fn peg(peg: usize) -> Phrase {
    Thing::Peg(peg).called(format_args!("peg {}", peg + 1))
}
