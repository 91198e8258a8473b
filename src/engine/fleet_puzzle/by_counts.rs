//! The techniques that need no more than counts, given shapes, and that ships never touch.

use super::{Grid, Reason, Step};
use crate::games::battleship::Squares;
use crate::games::fleet_puzzle::{Count, Given, Sketch, runs};

/// A look at one thing. It can be taken again on any sketch, so a supposition can be told with as
/// few as it needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plain {
    Shape(Given),
    /// At the corners of this run of ship squares.
    Corners(Squares),
    JustRoom(Count),
    Full(Count),
}

impl Plain {
    /// It has only open squares, and may have none.
    pub(super) fn finds(&self, sketch: &Sketch) -> Sketch {
        let open = sketch.open();
        let finds = match self {
            Self::Shape(given) => given.surroundings(sketch).unwrap_or_default(),
            Self::Corners(run) if run.within(sketch.ships) => Sketch::of_water(run.corners()),
            Self::JustRoom(it) if it.squares.meets(open) && it.room(sketch) == it.ships => {
                Sketch::of_ships(it.squares)
            }
            Self::Full(it) if it.squares.meets(open) && it.found(sketch) == it.ships => {
                Sketch::of_water(it.squares)
            }
            _ => Sketch::default(),
        };
        finds.within(open)
    }

    pub(super) fn step(self, sketch: &Sketch) -> Option<Step> {
        Step::new(Reason::Plain(self), sketch, self.finds(sketch))
    }
}

impl Grid {
    pub(super) fn shapes(&self) -> impl Iterator<Item = Plain> {
        self.clues.givens.iter().copied().map(Plain::Shape)
    }

    pub(super) fn corners(sketch: &Sketch) -> impl Iterator<Item = Plain> + use<> {
        let has_open_corner = sketch.ships.corners().meets(sketch.open());
        runs(if has_open_corner { sketch.ships } else { Squares::NONE }).map(Plain::Corners)
    }

    pub(super) fn lines(&self, look: fn(Count) -> Plain) -> impl Iterator<Item = Plain> {
        self.clues.counts.iter().copied().map(look)
    }

    pub(super) fn empty_lines(&self, sketch: &Sketch) -> Option<Step> {
        let empty =
            self.clues.counts.iter().filter(|it| it.ships == 0 && it.squares.meets(sketch.open()));
        let water = Sketch::of_water(empty.clone().map(|count| count.squares).collect());
        Step::new(Reason::EmptyLines(empty.map(|count| count.line).collect()), sketch, water)
    }

    pub(super) fn whole_fleet(&self, sketch: &Sketch) -> Option<Step> {
        let is_whole = sketch.ships.len() == self.clues.ship_squares();
        Step::new(Reason::WholeFleet, sketch, Sketch::of_water(Squares::ALL)).filter(|_| is_whole)
    }

    pub(super) fn tight_lines(&self, sketch: &Sketch) -> Vec<Step> {
        let tight = self.clues.counts.iter().filter(|count| count.room(sketch) == count.ships + 1);
        let step = |&count: &Count| {
            let open = count.squares & sketch.open();
            let touches_two = |&square: &_| (Squares::from(square).corners() & open).len() == 2;
            let water = (open.corners() & sketch.open()).iter().filter(touches_two).collect();
            Step::new(Reason::TightLine(count), sketch, Sketch::of_water(water))
        };
        tight.filter_map(step).collect()
    }
}
