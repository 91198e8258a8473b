//! What is known of a grid, and the ships that it makes.

use std::ops::BitOr;

use super::Mark;
use crate::games::battleship::{LONGEST, Lineup, Ship, Squares};

/// The squares that are known. Where a grid is small, all that lies beyond it counts as water.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sketch {
    pub ships: Squares,
    pub water: Squares,
}

/// How many ships there are of each length.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lengths([u8; LONGEST + 1]);

impl Sketch {
    pub fn of_ships(ships: Squares) -> Self {
        Self { ships, water: Squares::NONE }
    }

    pub fn of_water(water: Squares) -> Self {
        Self { ships: Squares::NONE, water }
    }

    /// These ship squares, and water everywhere else.
    pub fn whole(ships: Squares) -> Self {
        Self { ships, water: !ships }
    }

    pub fn known(&self) -> Squares {
        self.ships | self.water
    }

    pub fn open(&self) -> Squares {
        !self.known()
    }

    pub fn within(self, squares: Squares) -> Self {
        Self { ships: self.ships & squares, water: self.water & squares }
    }

    pub fn marks(self) -> impl Iterator<Item = Mark> {
        self.ships.iter().map(Mark::Ship).chain(self.water.iter().map(Mark::Water))
    }

    /// The ships that water has closed in.
    pub fn finished(&self) -> impl Iterator<Item = Squares> {
        runs(self.ships).filter(|&run| ends_of(run).within(self.water))
    }
}

impl BitOr for Sketch {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { ships: self.ships | other.ships, water: self.water | other.water }
    }
}

impl FromIterator<Mark> for Sketch {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        marks.into_iter().fold(Self::default(), |all, mark| match mark {
            Mark::Ship(square) => all | Self::of_ships(square.into()),
            Mark::Water(square) => all | Self::of_water(square.into()),
        })
    }
}

/// The groups of squares that are joined side to side.
pub fn runs(mut squares: Squares) -> impl Iterator<Item = Squares> + Clone {
    std::iter::from_fn(move || {
        let mut run = Squares::from(squares.iter().next()?);
        while let next = run.neighbours() & (squares - run)
            && !next.is_empty()
        {
            run |= next;
        }
        squares = squares - run;
        Some(run)
    })
}

/// The squares by which a straight run could grow.
pub fn ends_of(run: Squares) -> Squares {
    run.neighbours() - run - run.corners()
}

/// The ship that covers just these squares, if they are straight and have no gap.
pub fn ship_on(run: Squares) -> Option<Ship> {
    let ship = Ship::between(run.iter().next()?, run.iter().last()?).ok()?;
    (ship.squares() == run).then_some(ship)
}

impl Lengths {
    pub fn of(lineup: Lineup) -> Self {
        let mut all = Self::default();
        lineup.lengths().for_each(|length| all.0[length] += 1);
        all
    }

    pub fn ships_of(self, length: usize) -> usize {
        self.0.get(length).map_or(0, |&ships| ships.into())
    }

    /// Gives `None` if there is no ship of that length.
    pub fn without(mut self, length: usize) -> Option<Self> {
        let ships = self.0.get_mut(length)?;
        *ships = ships.checked_sub(1)?;
        Some(self)
    }

    /// Each length that there is a ship of, from the longest.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (1..=LONGEST).rev().filter(move |&length| self.0[length] > 0)
    }

    pub fn longest(self) -> usize {
        self.iter().next().unwrap_or(0)
    }

    pub fn shortest(self) -> usize {
        self.iter().next_back().unwrap_or(0)
    }
}
