//! Squares of the grid, and sets of them.

use std::ops::{Not, Sub};
use std::str::FromStr;

use derive_more::{BitAnd, BitOr, BitOrAssign, Debug, Display};

use crate::util::plain::{excerpt, folded, quoted, stored_as_text};

/// The largest grid is this many squares each way.
pub const SIDE: usize = 10;
pub const AREA: usize = SIDE * SIDE;
/// A square grid can be turned and mirrored in this many ways.
pub const SYMMETRIES: usize = 8;

/// Squares sort in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Display)]
#[display("{}{}", self.letter(), self.row() + 1)]
#[debug("{self}")]
pub struct Square(u8);
stored_as_text!(Square);

impl Square {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..AREA as u8).map(Self)
    }

    /// The squares of one row, from the left.
    pub fn in_row(row: usize, side: usize) -> impl Iterator<Item = Self> {
        (0..side).filter_map(move |column| Self::at(row, column))
    }

    pub fn at(row: usize, column: usize) -> Option<Self> {
        (row < SIDE && column < SIDE).then(|| Self((row * SIDE + column) as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / SIDE
    }

    pub fn column(self) -> usize {
        self.index() % SIDE
    }

    pub fn letter(self) -> char {
        (b'A' + self.column() as u8).into()
    }

    /// Where it is in one of the [`SYMMETRIES`] ways to turn and mirror a grid. The first changes nothing.
    pub fn turned(self, way: usize, side: usize) -> Self {
        let flipped = |line, flip| if way & flip == 0 { line } else { side - 1 - line };
        let (row, column) = (flipped(self.row(), 1), flipped(self.column(), 2));
        if way & 4 == 0 { Self::at(row, column) } else { Self::at(column, row) }.unwrap_or(self)
    }

    pub fn step(self, down: isize, right: isize) -> Option<Self> {
        Self::at(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadSquare {
    #[error("{0} is not a square; type a column and a row, such as B7")]
    Notation(String),
    #[error("there is no column {0}; the columns are A to {1}")]
    Column(char, char),
    #[error("there is no row {0}; the rows are 1 to {1}")]
    Row(String, usize),
}

impl FromStr for Square {
    type Err = BadSquare;

    fn from_str(text: &str) -> Result<Self, BadSquare> {
        Self::read(text, SIDE)
    }
}

impl Square {
    /// On a grid of this side.
    pub fn read(text: &str, side: usize) -> Result<Self, BadSquare> {
        let plain = folded(text);
        let is_letter = |c: &char| c.is_ascii_lowercase();
        let (letter, number) = match (plain.chars().next(), plain.chars().next_back()) {
            (Some(first), _) if is_letter(&first) => (first, &plain[1..]),
            (_, Some(last)) if is_letter(&last) => (last, &plain[..plain.len() - 1]),
            _ => return Err(BadSquare::Notation(quoted(text))),
        };
        let number = number.trim_matches(|c: char| c.is_whitespace() || c == ',');
        if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadSquare::Notation(quoted(text)));
        }
        let row = number.parse::<usize>().ok().filter(|row| (1..=side).contains(row));
        let row = row.ok_or_else(|| BadSquare::Row(excerpt(number, 20), side))?;
        Self::at(row - 1, letter as usize - 'a' as usize)
            .filter(|square| square.column() < side)
            .ok_or(BadSquare::Column(letter.to_ascii_uppercase(), Self(side as u8 - 1).letter()))
    }
}

/// A set of squares, one bit each.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    BitAnd,
    BitOr,
    BitOrAssign,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Squares(u128);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << AREA) - 1);
    const FIRST_COLUMN: u128 = Self::ALL.0 / Self::FIRST_ROW;
    const FIRST_ROW: u128 = (1 << SIDE) - 1;
    pub const EDGE: Self = Self(
        Self::FIRST_ROW
            | Self::FIRST_ROW << (AREA - SIDE)
            | Self::FIRST_COLUMN
            | Self::FIRST_COLUMN << (SIDE - 1),
    );

    /// The top left squares, so many each way.
    pub fn grid(side: usize) -> Self {
        Self((Self::FIRST_COLUMN * ((1 << side) - 1)) & ((1 << (side * SIDE)) - 1))
    }

    /// Bit `n` stands for the square whose index is `n`.
    #[inline]
    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn iter(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The squares directly left or right of any of these.
    pub fn beside(self) -> Self {
        let right = (self.0 << 1) & !Self::FIRST_COLUMN;
        Self(right | (self.0 & !Self::FIRST_COLUMN) >> 1) & Self::ALL
    }

    /// The squares directly above or below any of these.
    pub fn above_and_below(self) -> Self {
        Self(self.0 << SIDE | self.0 >> SIDE) & Self::ALL
    }

    /// The squares that share a side with any of these.
    pub fn neighbours(self) -> Self {
        self.beside() | self.above_and_below()
    }

    /// The squares that meet any of these at a corner.
    pub fn corners(self) -> Self {
        self.beside().above_and_below()
    }

    /// These squares and all that touch them, even at a corner.
    pub fn with_surroundings(self) -> Self {
        let wide = self | self.beside();
        wide | wide.above_and_below()
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl<T: Into<Squares>> FromIterator<T> for Squares {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl Sub for Squares {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Squares {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}
