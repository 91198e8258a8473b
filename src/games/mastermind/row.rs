//! A row on a real table, where the whites may not be given.

use std::fmt;

use super::{Code, Guess, Score};

/// It is written as a clue is typed: `rroo=KW`, or `rroo=1,?`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub code: Code,
    pub black: u8,
    pub white: Option<u8>,
}

impl From<Guess> for Row {
    fn from(Guess { code, black, white }: Guess) -> Self {
        Self { code, black, white: Some(white) }
    }
}

impl Row {
    pub fn all(rows: &[impl Into<Self> + Copy]) -> Vec<Self> {
        rows.iter().map(|&row| row.into()).collect()
    }

    /// Unless its whites are unknown.
    pub fn guess(self) -> Option<Guess> {
        Some(Guess { code: self.code, black: self.black, white: self.white? })
    }

    pub fn fits(self, score: Score) -> bool {
        score.black == self.black && self.white.is_none_or(|white| white == score.white)
    }

    /// Its blacks; or else its right colours, if it tells them.
    pub fn count(self, by_blacks: bool) -> Option<usize> {
        Some(usize::from(self.black) + usize::from(if by_blacks { 0 } else { self.white? }))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.guess() {
            Some(guess) => guess.fmt(f),
            None => write!(f, "{}={},?", self.code, self.black),
        }
    }
}
