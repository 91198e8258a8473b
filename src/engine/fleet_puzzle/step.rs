//! One thing that a person would see.

use super::{Cramp, Failure, Plain};
use crate::games::battleship::{Ship, Squares};
use crate::games::fleet_puzzle::{Count, Lengths, Line, Mark, Sketch, Technique};

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub reason: Reason,
    pub before: Sketch,
    /// Only squares that were open.
    pub finds: Sketch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Plain(Plain),
    /// The count of each is 0.
    EmptyLines(Vec<Line>),
    /// Every ship square is known.
    WholeFleet,
    /// The squares found would lengthen this run beyond the longest ship that is left.
    TooLong {
        run: Squares,
        longest: usize,
    },
    /// The shortest ship that is left fits on the squares found neither across nor down.
    TooSmall {
        shortest: usize,
        cramps: [Cramp; 2],
    },
    /// The ships that are left can cover this run only in these places.
    WhichShip {
        run: Squares,
        left: Lengths,
        places: Vec<Ship>,
    },
    /// So many ships of one length are left, and these are all their places.
    Places {
        ships: usize,
        places: Vec<Ship>,
    },
    /// The line can spare one open square, and each square found has two of them at its corners.
    TightLine(Count),
    DeadEnd {
        supposed: Mark,
        chain: Vec<Step>,
        failure: Failure,
    },
    /// No technique goes further, and a search has found this ship.
    Search(Ship),
}

impl Step {
    /// Gives `None` if it would find nothing new.
    pub(super) fn new(reason: Reason, before: &Sketch, finds: Sketch) -> Option<Self> {
        let finds = finds.within(before.open());
        (!finds.known().is_empty()).then_some(Self { reason, before: *before, finds })
    }

    pub fn after(&self) -> Sketch {
        self.before | self.finds
    }

    /// A search is no technique.
    pub fn technique(&self) -> Option<Technique> {
        Some(match &self.reason {
            Reason::Plain(Plain::Shape(_)) => Technique::GivenShape,
            Reason::Plain(Plain::Corners(_)) => Technique::NoTouching,
            Reason::Plain(Plain::JustRoom(_)) => Technique::JustRoom,
            Reason::Plain(Plain::Full(_)) | Reason::EmptyLines(_) | Reason::WholeFleet => {
                Technique::FullLine
            }
            Reason::TooLong { .. } => Technique::TooLong,
            Reason::TooSmall { .. } => Technique::TooSmall,
            Reason::WhichShip { .. } => Technique::WhichShip,
            Reason::Places { ships, places } if *ships == places.len() => Technique::OnlyPlace,
            Reason::Places { .. } => Technique::EitherWay,
            Reason::TightLine(_) => Technique::TightLine,
            Reason::DeadEnd { .. } => Technique::DeadEnd,
            Reason::Search(_) => return None,
        })
    }

    pub fn supposes(&self) -> bool {
        matches!(self.reason, Reason::DeadEnd { .. })
    }
}
