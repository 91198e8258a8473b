//! Mastermind: find a secret row of coloured pegs from the scores of your guesses.

mod clues;
mod code;
mod lock;
mod mark;
mod row;
mod rules;
mod score;
mod spelling;
mod technique;
#[cfg(test)]
mod tests;

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

pub use clues::CodeClues;
pub use code::{BadNotation, Code, Color, MAX_COLORS, MAX_PEGS};
pub use lock::LockLine;
pub use mark::Mark;
pub use row::Row;
pub use rules::{BadCode, BadRules, Rules};
pub use score::{Score, Scoring};
pub use spelling::{BadClue, Palette, Spelling};
pub use technique::Technique;

use super::game::{Game, Seat, Status};
use crate::util::plain::Name;

pub const MAX_GUESSES: u16 = 2000;

/// A code and the score that it got. It is written as a clue is typed: `rroo=KW`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[display("{code}={}", self.score())]
#[serde(deny_unknown_fields)]
pub struct Guess {
    pub code: Code,
    pub black: u8,
    pub white: u8,
}

impl Guess {
    pub fn new(code: Code, Score { black, white }: Score) -> Self {
        Self { code, black, white }
    }

    pub fn score(self) -> Score {
        Score { black: self.black, white: self.white }
    }

    /// Whether this row would have had its score, if that were the secret.
    pub fn allows(self, secret: Code) -> bool {
        self.code.score(secret) == self.score()
    }

    pub fn wins(self) -> bool {
        usize::from(self.black) == self.code.pegs().len()
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Illegal {
    #[error(transparent)]
    Code(#[from] BadCode),
    #[error("you already tried {code}, as guess {turn}")]
    Repeated { code: String, turn: usize },
    #[error("a game is limited to {MAX_GUESSES} guesses; resigning shows the secret")]
    Limit,
}

/// What is agreed before a game, apart from the secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    pub rules: Rules,
    pub tries: Option<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mastermind {
    terms: Terms,
    secret: Code,
    guesses: Vec<Guess>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Who plays, where that is not simply the reader.
    pub player: Option<Name>,
    pub terms: Terms,
    /// Oldest first.
    pub guesses: Vec<Guess>,
    pub status: Status,
    /// Known once the game is over.
    pub secret: Option<Code>,
}

impl Mastermind {
    /// The secret must be one that `terms.rules` dealt or admitted.
    pub fn new(terms: Terms, secret: Code) -> Self {
        Self { terms, secret, guesses: Vec::new() }
    }

    pub fn secret(&self) -> Code {
        self.secret
    }
}

impl Game for Mastermind {
    const NAME: &'static str = "Mastermind";
    type Terms = Terms;
    type Move = Code;
    type Outcome = Guess;
    type Illegal = Illegal;
    type View = View;
    type Opponent = Infallible;

    fn terms(&self) -> Terms {
        self.terms
    }

    fn read(&self, text: &str) -> Result<Code, Illegal> {
        Ok(self.terms.rules.read(text)?)
    }

    fn judge(&self, code: Code) -> Result<Guess, Illegal> {
        self.terms.rules.admit(code.pegs())?;
        if self.guesses.len() >= MAX_GUESSES.into() {
            return Err(Illegal::Limit);
        }
        match self.guesses.iter().position(|guess| guess.code == code) {
            Some(earlier) => {
                Err(Illegal::Repeated { code: self.terms.rules.write(code), turn: earlier + 1 })
            }
            None => Ok(Guess::new(code, code.score(self.secret))),
        }
    }

    fn apply(&mut self, &guess: &Guess) {
        self.guesses.push(guess);
    }

    fn cause(guess: &Guess) -> Code {
        guess.code
    }

    fn status(&self) -> Status {
        if self.guesses.last().is_some_and(|guess| guess.wins()) {
            Status::Won
        } else if self.terms.tries.is_some_and(|tries| self.guesses.len() >= tries.into()) {
            Status::Lost
        } else {
            Status::Unfinished
        }
    }

    fn moves(&self) -> usize {
        self.guesses.len()
    }

    fn turn(&self) -> Seat {
        Seat::First
    }

    fn credited(view: View, player: Option<Name>) -> View {
        View { player, ..view }
    }

    fn view(&self, _: Seat, status: Status) -> View {
        let secret = status.is_over().then_some(self.secret);
        View { player: None, terms: self.terms, guesses: self.guesses.clone(), status, secret }
    }

    fn opponent(&self, _: Seat) -> Option<Infallible> {
        None
    }
}
