//! When two games have the same secret to find. An equal secret is not enough, since there are few, so a game
//! also says what it came from.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::{AnyClues, AnyGame, AnyTerms, Battleship, Game, Mastermind, Seat};
use crate::util::dice::Dice;

/// So many roots can be told apart in a share code.
pub(in crate::saves) const ORIGINS: u64 = 1 << 40;

/// What a secret came from. These names are part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SecretOrigin {
    Date(Date),
    /// This stands for a seed, a challenge, or the game that was first shared.
    Id(u64),
}

impl SecretOrigin {
    pub fn of(text: &str) -> Self {
        Self::Id(Dice::new("root", text).roll() % ORIGINS)
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Date(date) = self { Some(date) } else { None }
    }
}

/// This is the same for two games if one root gave both the same secret to find.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    derive_more::Display,
)]
#[display("{_0:016x}")]
pub struct SecretId(u64);

impl From<SecretId> for u64 {
    fn from(SecretId(id): SecretId) -> Self {
        id
    }
}

impl SecretId {
    /// A puzzle is the same wherever its clues came from. They are written as `solve` takes them.
    pub fn of_puzzle(terms: AnyTerms, clues: &str) -> Self {
        let rules = match terms {
            AnyGame::Mastermind(it) => format!("{} {}", it.rules.colors(), it.rules.repeats()),
            AnyGame::Battleship(it) => it.rules.lineup.to_string(),
        };
        Self(Dice::new("clues", format!("{rules} {clues}")).roll())
    }

    pub fn of_clues(clues: &AnyClues) -> Self {
        Self::of_puzzle(clues.terms(), &clues.written().join(" "))
    }

    pub fn new(root: SecretOrigin, game: &AnyGame<Mastermind, Battleship>, seeker: Seat) -> Self {
        let secret = match game {
            AnyGame::Mastermind(game) => {
                let rules = game.terms().rules;
                format!("{} {} {}", rules.colors(), rules.repeats(), game.secret())
            }
            AnyGame::Battleship(game) => {
                let rules = game.terms().rules;
                let mut ships = Vec::from_iter(
                    game.fleet(seeker.other()).ships().iter().map(ToString::to_string),
                );
                ships.sort_unstable();
                format!("{} {} {}", rules.side(), rules.no_touch, ships.join(" "))
            }
        };
        let root = match root {
            SecretOrigin::Date(date) => date.to_string(),
            SecretOrigin::Id(id) => id.to_string(),
        };
        Self(Dice::new("puzzle", format!("{root} {secret}")).roll())
    }
}
