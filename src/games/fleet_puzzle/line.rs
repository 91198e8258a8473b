//! A row or a column, and what the margin says of it.

use super::Sketch;
use crate::games::battleship::{Ship, Square, Squares};

/// They are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum Line {
    #[display("row {}", self.label())]
    Row(usize),
    #[display("column {}", self.label())]
    Column(usize),
}

/// How many ship squares a line has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub line: Line,
    pub squares: Squares,
    pub ships: usize,
}

/// How a count stands against what is marked.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tally {
    Short,
    Full,
    /// The line has too many ship squares, or too little room for enough.
    Broken,
}

impl Line {
    /// The rows from the top, and then the columns from the left.
    pub fn all(side: usize) -> impl Iterator<Item = Self> + Clone {
        (0..side).map(Self::Row).chain((0..side).map(Self::Column))
    }

    pub fn through(square: Square) -> [Self; 2] {
        [Self::Row(square.row()), Self::Column(square.column())]
    }

    pub fn along(ship: Ship) -> Self {
        Self::through(ship.bow())[usize::from(ship.is_down())]
    }

    pub fn is_row(self) -> bool {
        matches!(self, Self::Row(_))
    }

    /// Its number or its letter.
    pub fn label(self) -> String {
        match self {
            Self::Row(row) => (row + 1).to_string(),
            Self::Column(column) => Square::at(0, column).unwrap_or_default().letter().into(),
        }
    }

    pub fn squares(self, side: usize) -> Squares {
        let square = |nth| match self {
            Self::Row(row) => Square::at(row, nth),
            Self::Column(column) => Square::at(nth, column),
        };
        (0..side).filter_map(square).collect()
    }
}

impl Count {
    pub fn new(line: Line, side: usize, ships: usize) -> Self {
        Self { line, squares: line.squares(side), ships }
    }

    pub fn found(&self, sketch: &Sketch) -> usize {
        (self.squares & sketch.ships).len()
    }

    /// How many more ship squares it needs.
    pub fn lacking(&self, sketch: &Sketch) -> usize {
        self.ships.saturating_sub(self.found(sketch))
    }

    /// The most ship squares that it could still have.
    pub fn room(&self, sketch: &Sketch) -> usize {
        (self.squares - sketch.water).len()
    }

    pub fn tally(&self, sketch: &Sketch) -> Tally {
        match self.found(sketch) {
            found if found == self.ships => Tally::Full,
            found if found > self.ships || self.room(sketch) < self.ships => Tally::Broken,
            _ => Tally::Short,
        }
    }
}
