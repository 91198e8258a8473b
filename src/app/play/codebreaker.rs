//! The computer breaks a code that the player keeps in mind. Nothing of this is saved.

use std::sync::Arc;

use crate::engine::mastermind::{Position, Solver, Space, Strategy};
use crate::games::mastermind::{Code, Guess, Rules, Score, Spelling};

#[derive(Clone)]
pub struct Codebreaker {
    pub space: Arc<Space>,
    pub strategy: Strategy,
    pub spelling: Spelling,
    /// Some code fits them all.
    pub clues: Vec<Guess>,
}

impl Codebreaker {
    pub fn usual() -> Self {
        let space = Space::new(Rules::default()).into();
        Self { space, strategy: Strategy::Best, spelling: Spelling::Letters, clues: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        self.space.rules
    }

    pub fn has_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| clue.wins())
    }

    /// The next guess, and how many codes are still possible.
    pub fn guess(&self) -> anyhow::Result<(Code, usize)> {
        let position = Position::new(&self.space, &self.clues)?;
        Ok((Solver::new(&self.space, self.strategy).choose(&position).guess, position.size()))
    }

    /// Takes a score, unless no code could fit that as well.
    pub fn take(&mut self, code: Code, score: Score) -> Result<(), String> {
        let clues = [&self.clues[..], &[Guess::new(code, score)]].concat();
        let written = format!("{}={}", self.spelling.code(code), self.spelling.score(score));
        Position::new(&self.space, &clues)
            .map_err(|it| it.quoting(written) + "; score it again, or undo")?;
        self.clues = clues;
        Ok(())
    }
}
