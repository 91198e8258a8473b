//! What a codebreaker knows: the codes that fit every score so far.

use itertools::Itertools;

use super::space::{Id, Space};
use super::symmetry::Symmetry;
use crate::games::mastermind::{Code, Row};

#[derive(Clone)]
pub struct Position {
    /// Never empty.
    pub(super) possible: Vec<Id>,
    pub(super) symmetry: Symmetry,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}", self.quoting(clue))]
pub struct Conflict {
    pub clue: Row,
    /// Whether it is impossible whatever the other clues say.
    alone: bool,
}

impl Conflict {
    /// With the clue as someone wrote it.
    pub fn quoting(&self, clue: impl std::fmt::Display) -> String {
        match self.alone {
            true => format!("the clue {clue} is impossible: no code gives that guess that score"),
            false => {
                format!("the clue {clue} conflicts with those before it: no code fits them all")
            }
        }
    }
}

impl Position {
    pub fn start(space: &Space) -> Self {
        Self { possible: space.ids().collect(), symmetry: Symmetry::new(space.rules) }
    }

    pub fn new(space: &Space, clues: &[impl Into<Row> + Copy]) -> Result<Self, Conflict> {
        clues.iter().try_fold(Self::start(space), |position, &clue| position.after(space, clue))
    }

    pub fn after(&self, space: &Space, clue: impl Into<Row>) -> Result<Self, Conflict> {
        let clue = clue.into();
        let fits = space.fitting(clue);
        let possible = self.possible.iter().copied().filter(|&id| fits(id)).collect_vec();
        if possible.is_empty() {
            return Err(Conflict { clue, alone: !space.ids().any(fits) });
        }
        Ok(Self { possible, symmetry: self.symmetry.after(clue.code) })
    }

    pub fn size(&self) -> usize {
        self.possible.len()
    }

    pub fn codes(&self, space: &Space) -> impl Iterator<Item = Code> {
        self.possible.iter().map(|&id| space.code(id))
    }

    pub fn admits(&self, space: &Space, code: Code) -> bool {
        self.possible.binary_search(&space.id(code)).is_ok()
    }

    /// The first guess of each family of equally good ones.
    pub(super) fn distinct_guesses(&self, space: &Space) -> Vec<Id> {
        let absent = space.absent(&self.possible);
        space.ids().filter(|&id| self.symmetry.is_first(space.code(id), absent)).collect()
    }
}

/// The rows of a game never conflict, for this reason.
pub const TRUE_SCORES: &str = "the secret fits the scores that it gave";
