//! A move: one shot, or a salvo of several that are named before any is answered.

use std::str::FromStr;

use derive_more::{Debug, Display};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::rules::MAX_SHIPS;
use super::ship::words;
use super::{Answer, BadSquare, SIDE, Square};
use crate::games::Seat;
use crate::util::plain::{quoted, stored_as_text};

/// The squares of one move, in the order named.
#[derive(Clone, Copy, PartialEq, Debug, Display)]
#[display("{}", self.squares().iter().format(" "))]
#[debug("{self}")]
pub struct Volley {
    squares: [Square; MAX_SHIPS],
    len: u8,
}
stored_as_text!(Volley);

/// A move with its answers. These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Fired {
    Shot { by: Seat, square: Square, result: Answer },
    Salvo { by: Seat, shots: Vec<(Square, Answer)> },
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Illegal {
    #[error(transparent)]
    Square(#[from] BadSquare),
    #[error("{0} has already been tried")]
    Tried(Square),
    #[error("{0} is off the grid")]
    Outside(Square),
    #[error("{0} is named twice")]
    Twice(Square),
    #[error("this salvo takes {wanted} square{}, and that has {given}", if *wanted == 1 { "" } else { "s" })]
    Count { wanted: usize, given: usize },
}

impl Volley {
    pub fn squares(&self) -> &[Square] {
        &self.squares[..self.len.into()]
    }

    /// Reads `A1 B2 C3` on a grid of this side.
    pub fn read(text: &str, side: usize) -> Result<Vec<Square>, BadSquare> {
        let words = Some(words(text)).filter(|words| !words.is_empty());
        let words = words.ok_or_else(|| BadSquare::Notation(quoted(text)))?;
        words.chunks(2).map(|pair| Square::read(&pair.concat(), side)).collect()
    }
}

impl FromStr for Volley {
    type Err = Illegal;

    fn from_str(text: &str) -> Result<Self, Illegal> {
        let squares = Self::read(text, SIDE)?;
        match squares.len() {
            ..=MAX_SHIPS => Ok(squares.into_iter().collect()),
            given => Err(Illegal::Count { wanted: MAX_SHIPS, given }),
        }
    }
}

/// Takes at most [`MAX_SHIPS`] squares.
impl FromIterator<Square> for Volley {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut volley = Self { squares: Default::default(), len: 0 };
        for (place, square) in volley.squares.iter_mut().zip(squares) {
            *place = square;
            volley.len += 1;
        }
        volley
    }
}

impl From<Square> for Volley {
    fn from(square: Square) -> Self {
        Self::from_iter([square])
    }
}

impl Fired {
    pub fn shots(&self) -> impl Iterator<Item = (Square, Answer)> {
        let (one, many) = match self {
            &Self::Shot { square, result, .. } => (Some((square, result)), &[][..]),
            Self::Salvo { shots, .. } => (None, &shots[..]),
        };
        one.into_iter().chain(many.iter().copied())
    }
}
