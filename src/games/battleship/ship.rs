//! A ship, and the ways of writing one.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::OnceLock;

use itertools::Itertools;

use super::square::{BadSquare, SIDE, Square, Squares};
use crate::util::plain::{folded, quoted, stored_as_text};

pub const LONGEST: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Across,
    Down,
}

/// A straight run of squares on the grid, from its top or left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    bow: Square,
    stern: Square,
}
stored_as_text!(Ship);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadShip {
    #[error("{0} is not a ship; type its ends (A1-A4), or one end and down or across")]
    Notation(String),
    #[error("that is off the edge of the grid: {0}")]
    Outside(BadSquare),
    #[error("{0} to {1} is diagonal; a ship lies along one row or one column")]
    Diagonal(Square, Square),
    #[error("a ship of length {length} from {bow} would run off the edge of the grid")]
    OffTheEdge { bow: Square, length: usize },
}

impl Ship {
    pub fn between(a: Square, b: Square) -> Result<Self, BadShip> {
        if a.row() != b.row() && a.column() != b.column() {
            return Err(BadShip::Diagonal(a, b));
        }
        Ok(Self { bow: a.min(b), stern: a.max(b) })
    }

    pub fn heading(bow: Square, heading: Heading, length: usize) -> Result<Self, BadShip> {
        let reach = length as isize - 1;
        let stern = match heading {
            Heading::Across => bow.step(0, reach),
            Heading::Down => bow.step(reach, 0),
        };
        Self::between(bow, stern.ok_or(BadShip::OffTheEdge { bow, length })?)
    }

    /// Every ship of a length up to [`LONGEST`] on a grid, with its squares. Seeds rely on this order.
    pub fn berths(length: usize, side: usize) -> &'static [(Self, Squares)] {
        type Berths = OnceLock<Vec<(Ship, Squares)>>;
        static BERTHS: [[Berths; LONGEST]; SIDE] =
            [const { [const { OnceLock::new() }; LONGEST] }; SIDE];
        BERTHS[side - 1][length - 1].get_or_init(|| {
            let starts = Square::all().cartesian_product([Heading::Across, Heading::Down]);
            let ships = starts.flat_map(|(bow, heading)| Ship::heading(bow, heading, length));
            let berths = ships.dedup().map(|ship| (ship, ship.squares()));
            berths.filter(|(_, squares)| squares.within(Squares::grid(side))).collect()
        })
    }

    /// Reads `A1-A4`, `a4 a1` or `a1`; and `a1 down` or `a1 h` if the length is known.
    pub fn read(text: &str, length: Option<usize>, side: usize) -> Result<Self, BadShip> {
        let notation = || BadShip::Notation(quoted(text));
        let square = |a: &str, b: &str| match Square::read(&format!("{a} {b}"), side) {
            Err(BadSquare::Notation(_)) => Err(notation()),
            square => square.map_err(BadShip::Outside),
        };
        match &words(text).iter().map(String::as_str).collect_vec()[..] {
            [a, b] => Self::between(square(a, b)?, square(a, b)?),
            [a, b, c, d] | [a, b, "to", c, d] => Self::between(square(a, b)?, square(c, d)?),
            [a, b, heading] => {
                let heading = match *heading {
                    "down" | "d" | "v" | "vertical" => Heading::Down,
                    "across" | "a" | "h" | "horizontal" | "right" => Heading::Across,
                    _ => return Err(notation()),
                };
                let (bow, length) = (square(a, b)?, length.ok_or_else(notation)?);
                let ship = Self::heading(bow, heading, length)?;
                ship.squares()
                    .within(Squares::grid(side))
                    .then_some(ship)
                    .ok_or(BadShip::OffTheEdge { bow, length })
            }
            _ => Err(notation()),
        }
    }

    /// Where it lies once the whole grid is turned or mirrored.
    pub fn moved(self, to: impl Fn(Square) -> Square) -> Self {
        let (bow, stern) = (to(self.bow), to(self.stern));
        Self { bow: bow.min(stern), stern: bow.max(stern) }
    }

    pub fn bow(self) -> Square {
        self.bow
    }

    pub fn is_down(self) -> bool {
        self.bow.row() != self.stern.row()
    }

    pub fn length(self) -> usize {
        1 + (self.stern.row() - self.bow.row()) + (self.stern.column() - self.bow.column())
    }

    pub fn squares(self) -> Squares {
        let (down, right) = if self.is_down() { (1, 0) } else { (0, 1) };
        (0..self.length() as isize).filter_map(|n| self.bow.step(n * down, n * right)).collect()
    }
}

/// The runs of letters and the runs of digits in a text.
pub(super) fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || ",;-–—:".contains(c);
    let text = folded(text);
    let runs = text.chars().chunk_by(|&c| (is_gap(c), c.is_ascii_digit()));
    runs.into_iter().filter(|((gap, _), _)| !gap).map(|(_, run)| run.collect()).collect()
}

impl From<Square> for Ship {
    fn from(square: Square) -> Self {
        Self { bow: square, stern: square }
    }
}

impl From<Ship> for Squares {
    fn from(ship: Ship) -> Self {
        ship.squares()
    }
}

impl FromStr for Ship {
    type Err = BadShip;

    fn from_str(text: &str) -> Result<Self, BadShip> {
        Self::read(text, None, SIDE)
    }
}

impl Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.length() {
            1 => write!(f, "{}", self.bow),
            _ => write!(f, "{}-{}", self.bow, self.stern),
        }
    }
}
