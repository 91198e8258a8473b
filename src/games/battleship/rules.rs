//! What there is to find: the grid, the ships, and whether they may touch.

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::ship::LONGEST;
use super::square::{SIDE, Squares};
use crate::util::plain::{folded, quoted};

pub const MAX_SHIPS: usize = 10;
pub const SMALLEST_SIDE: usize = 5;

/// How many ships there are of each length, from the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredLineup", into = "StoredLineup")]
pub struct Lineup([u8; LONGEST]);

/// These names are part of the save format.
#[derive(Serialize, Deserialize)]
enum StoredLineup {
    Ten,
    Five,
    Ships(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub lineup: Lineup,
    pub no_touch: bool,
    pub size: Size,
}

/// The side of a grid. A smaller one is the top left of the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Size(u8);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadRules {
    #[error("a grid is {SMALLEST_SIDE} to {SIDE} squares a side, not {0}")]
    Size(usize),
    #[error("{0} is not a fleet; type ten, five, or lengths from 1 to {LONGEST}, such as 4,3,3,2")]
    Lineup(String),
    #[error("a fleet has 1 to {MAX_SHIPS} ships, not {0}")]
    Ships(usize),
    #[error("the fleet {} does not fit {side}×{side} squares{}, or in too few ways to deal one", .0.lineup.lengths().format(","), if .0.no_touch { " without touching" } else { "" }, side = .0.side())]
    Crowded(Rules),
    #[error("a salvo does not go with shooting again")]
    SalvoAgain,
    #[error("a solo game has no turns, so neither a salvo nor shooting again")]
    TurnsAlone,
}

impl Lineup {
    pub const TEN: Self = Self([0, 1, 2, 3, 4]);
    pub const FIVE: Self = Self([1, 1, 2, 1, 0]);
    pub const THREE: Self = Self([0, 1, 1, 1, 0]);

    /// So many ships of each length, from the longest that there can be.
    pub const fn with(ships: [u8; LONGEST]) -> Self {
        Self(ships)
    }

    /// Longest first.
    pub fn lengths(self) -> impl Iterator<Item = usize> + Clone {
        (1..=LONGEST)
            .rev()
            .zip(self.0)
            .flat_map(|(length, ships)| std::iter::repeat_n(length, ships.into()))
    }

    /// What the `nth` ship is called, longest first, in the one fleet that has names.
    pub fn name(self, nth: usize) -> Option<&'static str> {
        let names = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
        names.get(nth).copied().filter(|_| self == Self::FIVE)
    }
}

impl FromStr for Lineup {
    type Err = BadRules;

    fn from_str(text: &str) -> Result<Self, BadRules> {
        let plain = folded(text);
        let words = plain.split([',', ' ']).filter(|word| !word.is_empty()).collect_vec();
        match words[..] {
            ["ten"] => Ok(Self::TEN),
            ["five"] => Ok(Self::FIVE),
            _ if !(1..=MAX_SHIPS).contains(&words.len()) => Err(BadRules::Ships(words.len())),
            _ => words.iter().try_fold(Self([0; LONGEST]), |mut lineup, word| {
                let length = word.parse::<usize>().ok().filter(|it| (1..=LONGEST).contains(it));
                lineup.0[LONGEST - length.ok_or_else(|| BadRules::Lineup(quoted(text)))?] += 1;
                Ok(lineup)
            }),
        }
    }
}

impl Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TEN => f.write_str("ten"),
            Self::FIVE => f.write_str("five"),
            _ => write!(f, "{}", self.lengths().format(",")),
        }
    }
}

impl From<Lineup> for StoredLineup {
    fn from(lineup: Lineup) -> Self {
        match lineup {
            Lineup::TEN => Self::Ten,
            Lineup::FIVE => Self::Five,
            _ => Self::Ships(lineup.to_string()),
        }
    }
}

impl TryFrom<StoredLineup> for Lineup {
    type Error = BadRules;

    fn try_from(stored: StoredLineup) -> Result<Self, BadRules> {
        match stored {
            StoredLineup::Ten => Ok(Self::TEN),
            StoredLineup::Five => Ok(Self::FIVE),
            StoredLineup::Ships(lengths) => lengths.parse(),
        }
    }
}

impl Size {
    pub const FULL: Self = Self(SIDE as u8);
    pub const MEDIUM: Self = Self(8);
    pub const QUICK: Self = Self(7);
    pub const SMALL: Self = Self(6);

    pub fn is_full(&self) -> bool {
        *self == Self::FULL
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::FULL
    }
}

impl TryFrom<usize> for Size {
    type Error = BadRules;

    fn try_from(side: usize) -> Result<Self, BadRules> {
        (SMALLEST_SIDE..=SIDE)
            .contains(&side)
            .then_some(Self(side as u8))
            .ok_or(BadRules::Size(side))
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.0.into()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(Lineup::TEN)
    }
}

impl Rules {
    pub const fn of(lineup: Lineup) -> Self {
        Self { lineup, no_touch: false, size: Size::FULL }
    }

    pub fn side(self) -> usize {
        self.size.into()
    }

    pub fn grid(self) -> Squares {
        Squares::grid(self.side())
    }

    /// The outermost squares.
    pub fn edge(self) -> Squares {
        (self.grid() & Squares::EDGE) | (self.grid() - Squares::grid(self.side() - 1))
    }

    /// Where no other ship may lie, once one lies on these squares.
    pub fn claim(self, ship: Squares) -> Squares {
        if self.no_touch { ship.with_surroundings() } else { ship }
    }
}
