//! A position with no secret behind it: only what a player would know.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::battleship::{self, Chart, Clue, SYMMETRIES, Square};
use super::mastermind::{self, Code, CodeClues, Guess};
use super::notes::Clues;
use super::{AnyGame, AnyTerms};
use crate::log::line;
use crate::util::dice::Dice;

/// These names are part of the training log's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum TrainingPosition {
    Mastermind { rules: mastermind::Rules, clues: Vec<Guess> },
    Battleship { rules: battleship::Rules, clues: Vec<Clue> },
}

/// Tells one position from another, in a few bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PositionId {
    digest: [u8; 8],
    pub game: AnyGame<(), ()>,
}

impl From<CodeClues> for TrainingPosition {
    fn from(CodeClues { rules, rows }: CodeClues) -> Self {
        Self::Mastermind { rules, clues: rows }
    }
}

pub type AnyMove = AnyGame<Code, Square>;

impl TrainingPosition {
    /// A first guess has none, and so is never asked: nobody can work it out. Format 2 kept some.
    pub fn id(&self) -> Option<PositionId> {
        let game = match self {
            Self::Mastermind { clues, .. } => clues.first().map(|_| AnyGame::Mastermind(()))?,
            Self::Battleship { .. } => AnyGame::Battleship(()),
        };
        let digest = Dice::new("position", line::of(self).ok()?).roll().to_le_bytes();
        Some(PositionId { digest, game })
    }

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
            Self::Mastermind { rules, clues } => {
                CodeClues { rules: *rules, rows: clues.clone() }.written()
            }
            Self::Battleship { clues, .. } => clues.iter().map(Clue::to_string).collect(),
        }
    }

    /// What there is to draw.
    pub fn board(&self) -> AnyGame<CodeClues, Chart> {
        match *self {
            Self::Mastermind { rules, ref clues } => {
                AnyGame::Mastermind(CodeClues { rules, rows: clues.clone() })
            }
            Self::Battleship { rules, ref clues } => {
                let mut chart = Chart::new(rules);
                clues.iter().for_each(|&clue| chart.note_clue(clue));
                AnyGame::Battleship(chart)
            }
        }
    }

    /// A log may hold anything. Whether a secret fits is for an engine to say.
    pub fn check(&self) -> anyhow::Result<()> {
        if let AnyGame::Mastermind(clues) = self.board() { clues.check() } else { Ok(()) }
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
