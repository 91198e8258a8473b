//! Each game has a kind of puzzle. This is where the kinds are listed.

use std::fmt::{self, Display};
use std::str::FromStr;

use strum::VariantArray;

use super::fleet_puzzle::{self, FleetClues};
use super::mastermind::{self, CodeClues};
use super::notes::Clues;
use super::puzzle::Difficulty;
use super::{AnyGame, AnyTerms, battleship};

pub type AnyClues = AnyGame<CodeClues, FleetClues>;
pub type AnyTechnique = AnyGame<mastermind::Technique, fleet_puzzle::Technique>;
pub type PuzzleRules = AnyGame<mastermind::Rules, battleship::Rules>;

/// Runs generic code on whichever kind an [`AnyGame`] holds. In that code, `C` is its [`Clues`].
macro_rules! with_puzzle {
    ($any:expr, $inner:pat => $body:expr) => {
        match $any {
            $crate::games::AnyGame::Mastermind($inner) => {
                #[allow(unused)]
                type C = $crate::games::mastermind::CodeClues;
                $body
            }
            $crate::games::AnyGame::Battleship($inner) => {
                #[allow(unused)]
                type C = $crate::games::fleet_puzzle::FleetClues;
                $body
            }
        }
    };
}
pub(crate) use with_puzzle;

macro_rules! kinds {
    ($($game:ident: $clues:ty, $technique:ty;)*) => {$(
        impl From<$clues> for AnyClues {
            fn from(clues: $clues) -> Self {
                Self::$game(clues)
            }
        }

        impl From<$technique> for AnyTechnique {
            fn from(technique: $technique) -> Self {
                Self::$game(technique)
            }
        })*

        impl AnyClues {
            pub fn rules(&self) -> PuzzleRules {
                match self { $(Self::$game(clues) => AnyGame::$game(clues.rules),)* }
            }
        }

        impl AnyTechnique {
            /// In the order of teaching.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                std::iter::empty()$(.chain(<$technique>::VARIANTS.iter().copied().map(Self::$game)))*
            }
        }
    };
}
kinds! {
    Mastermind: CodeClues, mastermind::Technique;
    Battleship: FleetClues, fleet_puzzle::Technique;
}

impl AnyClues {
    pub fn terms(&self) -> AnyTerms {
        with_puzzle!(self, clues => clues.terms())
    }

    pub fn written(&self) -> Vec<String> {
        with_puzzle!(self, clues => clues.written())
    }
}

impl AnyTerms {
    pub fn rules(self) -> PuzzleRules {
        match self {
            Self::Mastermind(terms) => AnyGame::Mastermind(terms.rules),
            Self::Battleship(terms) => AnyGame::Battleship(terms.rules),
        }
    }
}

impl AnyTechnique {
    pub fn name(self) -> &'static str {
        with_puzzle!(self, technique => technique.into())
    }

    pub fn level(self) -> Difficulty {
        with_puzzle!(self, technique => technique.level())
    }
}

impl Display for AnyTechnique {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.pad(self.name())
    }
}

impl FromStr for AnyTechnique {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::all().find(|it| it.name().eq_ignore_ascii_case(name)).ok_or("there is no such lesson")
    }
}
