//! A position with no secret behind it: only what a player would know.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::battleship::{self, Chart, Clue, SYMMETRIES, Square};
use super::mastermind::{self, Code, Guess};
use super::{AnyGame, AnyTerms};
use crate::util::dice::Dice;

/// These names are part of the training log's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum TrainingPosition {
    Mastermind { rules: mastermind::Rules, clues: Vec<Guess> },
    Battleship { rules: battleship::Rules, clues: Vec<Clue> },
}

impl std::hash::Hash for TrainingPosition {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.clues().hash(state);
    }
}

pub type AnyMove = AnyGame<Code, Square>;

impl TrainingPosition {
    pub fn terms(&self) -> AnyTerms {
        match *self {
            Self::Mastermind { rules, .. } => {
                AnyGame::Mastermind(mastermind::Terms { rules, ..Default::default() })
            }
            Self::Battleship { rules, .. } => {
                AnyGame::Battleship(battleship::Terms { rules, ..Default::default() })
            }
        }
    }

    /// As `solve` takes them.
    pub fn clues(&self) -> Vec<String> {
        match self {
            Self::Mastermind { clues, .. } => clues
                .iter()
                .map(|clue| format!("{}={},{}", clue.code, clue.black, clue.white))
                .collect(),
            Self::Battleship { clues, .. } => clues.iter().map(Clue::to_string).collect(),
        }
    }

    /// What there is to draw.
    pub fn board(&self) -> AnyGame<mastermind::View, Chart> {
        match *self {
            Self::Mastermind { rules, ref clues } => AnyGame::Mastermind(mastermind::View {
                terms: mastermind::Terms { rules, ..Default::default() },
                guesses: clues.clone(),
                status: super::Status::Unfinished,
                secret: None,
            }),
            Self::Battleship { rules, ref clues } => {
                let mut chart = Chart::new(rules);
                clues.iter().for_each(|&clue| chart.note_clue(clue));
                AnyGame::Battleship(chart)
            }
        }
    }

    /// A log may hold anything. Whether a secret fits is for an engine to say.
    pub fn check(&self) -> anyhow::Result<()> {
        if let Self::Mastermind { rules, clues } = self {
            mastermind::Rules::new(rules.pegs() as u8, rules.colors() as u8, rules.repeats())?;
            clues.iter().try_for_each(|clue| rules.admit(clue.code.pegs()).map(drop))?;
        }
        Ok(())
    }

    pub fn read(&self, text: &str) -> anyhow::Result<AnyMove> {
        Ok(match self {
            Self::Mastermind { rules, .. } => AnyGame::Mastermind(rules.read(text)?),
            Self::Battleship { rules, .. } => {
                AnyGame::Battleship(Square::read(text, rules.side())?)
            }
        })
    }

    /// The same idea with another answer: colours and pegs are permuted, or the grid is turned.
    pub fn disguised(&self, dice: &mut Dice) -> Self {
        let disguise = || match *self {
            Self::Mastermind { rules, ref clues } => {
                let (colors, pegs) =
                    (dice.shuffled(rules.palette()), dice.shuffled(0..rules.pegs()));
                let renamed =
                    |code: Code| pegs.iter().map(|&peg| colors[code.pegs()[peg].index()]).collect();
                let clues = clues.iter().map(|&clue| Guess { code: renamed(clue.code), ..clue });
                Self::Mastermind { rules, clues: clues.collect() }
            }
            Self::Battleship { rules, ref clues } => {
                let way = 1 + dice.below(SYMMETRIES - 1);
                let clues =
                    clues.iter().map(|clue| clue.moved(|square| square.turned(way, rules.side())));
                Self::Battleship { rules, clues: clues.collect() }
            }
        };
        // A position may be its own mirror image, and an empty one always is.
        let disguises = std::iter::repeat_with(disguise).take(SYMMETRIES);
        disguises
            .into_iter()
            .find_or_last(|other| other.board() != self.board())
            .unwrap_or_else(|| self.clone())
    }
}
