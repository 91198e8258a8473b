//! The computer breaks a code that the player keeps in mind. Nothing of this is saved.

use crate::engine::mastermind::{Conflict, Position, Solver};
use crate::games::mastermind::{Code, Guess, Rules};

pub struct Codebreaker<'a> {
    pub solver: Solver<'a>,
    pub clues: Vec<Guess>,
}

impl Codebreaker<'_> {
    pub fn rules(&self) -> Rules {
        self.solver.space.rules
    }

    /// The next guess, and how many codes are still possible.
    pub fn guess(&self) -> Result<(Code, usize), Conflict> {
        let position = Position::new(self.solver.space, &self.clues)?;
        Ok((self.solver.choose(&position).guess, position.size()))
    }

    /// Fails if no code could fit this as well.
    pub fn check(&self, clue: Guess) -> Result<(), Conflict> {
        Position::new(self.solver.space, &self.clues)?.after(self.solver.space, clue).map(drop)
    }
}
