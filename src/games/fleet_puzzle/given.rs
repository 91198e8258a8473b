//! A square that a puzzle shows from the start.

use super::Sketch;
use crate::games::battleship::{Square, Squares};

/// What a square holds. These names are typed by players, and are part of the save format.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Piece {
    Water,
    /// Some part of a ship.
    Ship,
    Single,
    /// An inner square of a ship, which may lie either way.
    Middle,
    Left,
    Right,
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{square}={piece}")]
pub struct Given {
    pub square: Square,
    pub piece: Piece,
}

impl Piece {
    /// For an end: how far down and to the right its ship goes on.
    pub fn onward(self) -> Option<(isize, isize)> {
        match self {
            Self::Left => Some((0, 1)),
            Self::Right => Some((0, -1)),
            Self::Top => Some((1, 0)),
            Self::Bottom => Some((-1, 0)),
            Self::Water | Self::Ship | Self::Single | Self::Middle => None,
        }
    }
}

impl Given {
    /// What its shape says of the squares around it, or `None` if the sketch leaves it no way to lie.
    pub fn surroundings(self, sketch: &Sketch) -> Option<Sketch> {
        let here = Squares::from(self.square);
        let around = |ships| Sketch { ships, water: here.with_surroundings() - here - ships };
        let is_free = |it: &Sketch| !it.ships.meets(sketch.water) && !it.water.meets(sketch.ships);
        let demand = match (self.piece, self.piece.onward()) {
            (_, Some((down, right))) => around(self.square.step(down, right)?.into()),
            (Piece::Single, _) => around(Squares::NONE),
            (Piece::Middle, _) => {
                let sides = [here.beside(), here.above_and_below()].into_iter();
                let mut ways = sides.filter(|it| it.len() == 2).map(around).filter(is_free);
                let first = ways.next()?;
                if ways.next().is_some() { Sketch::default() } else { first }
            }
            _ => Sketch::default(),
        };
        Some(demand).filter(is_free)
    }
}
