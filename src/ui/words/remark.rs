//! Something that is said to the player, and how it should look.

use super::phrase::{Phrase, Thing};
use crate::app::battleship::Squares;
use crate::app::{Grade, Status};

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Aside,
    /// Figures, which a small screen keeps behind a tap.
    Figures,
    Strong,
    Good,
    Bad,
    Ending(Status),
    /// The name of the grade is drawn in front.
    Graded(Grade),
}

#[derive(Clone)]
pub struct Remark {
    pub tone: Tone,
    pub phrase: Phrase,
}

/// What some remarks speak of, for the board to light up.
#[derive(Default)]
pub struct Lit {
    pub rows: Vec<usize>,
    pub pegs: Vec<usize>,
    pub squares: Squares,
    pub stretches: Vec<Squares>,
}

impl Tone {
    pub fn says(self, phrase: impl Into<Phrase>) -> Remark {
        Remark { tone: self, phrase: phrase.into() }
    }
}

impl Lit {
    pub fn by(remarks: &[Remark]) -> Self {
        let mut lit = Self::default();
        for thing in remarks.iter().flat_map(|remark| remark.phrase.things()) {
            match thing {
                Thing::Row(row) => lit.rows.push(row),
                Thing::Peg(peg) => lit.pegs.push(peg),
                Thing::Squares(squares) => lit.squares |= squares,
                Thing::Stretch(squares) => lit.stretches.push(squares),
                Thing::Color(..) | Thing::Code(..) | Thing::Score(..) => {}
            }
        }
        lit
    }

    pub fn stretched_over(&self) -> Squares {
        self.stretches.iter().copied().collect()
    }

    /// The squares that are named, or else the stretches.
    pub fn foremost(&self) -> Squares {
        if self.squares.is_empty() { self.stretched_over() } else { self.squares }
    }
}

/// How a front end tells the player to do a thing.
#[derive(Clone, Copy)]
pub struct Controls {
    pub hint_again: &'static str,
    pub auto: &'static str,
}
