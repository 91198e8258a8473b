//! A puzzle with its marks, as every front end draws it.

use super::{FleetClues, Lengths, Line, Piece, Sketch, Tally, ends_of, runs, ship_on};
use crate::games::battleship::{Square, Squares};

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub clues: FleetClues,
    pub sketch: Sketch,
}

impl Picture {
    /// The sketch, with the water that closes a ship in although nobody has marked it.
    fn closed(&self) -> Sketch {
        let longest = Lengths::of(self.clues.rules.lineup).longest();
        let by_shape = self.clues.givens.iter().filter_map(|it| it.surroundings(&self.sketch));
        let by_length = runs(self.sketch.ships).filter(|run| run.len() == longest).map(ends_of);
        let water: Squares = by_shape.map(|it| it.water).chain(by_length).collect();
        self.sketch | Sketch::of_water(water - self.sketch.ships)
    }

    /// Each square of the grid in reading order, and what it shows unless it is open. A ship takes
    /// its shape as it is closed in.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Option<Piece>)> {
        let closed = self.closed();
        self.clues.rules.grid().iter().map(move |square| {
            let given = self.clues.given(square).filter(|&piece| piece != Piece::Ship);
            let ship = || self.sketch.ships.contains(square).then(|| closed.shape_at(square));
            let water = self.sketch.water.contains(square).then_some(Piece::Water);
            (square, given.or_else(ship).or(water))
        })
    }

    /// A count, and how it stands, if it is told.
    pub fn tally(&self, line: Line) -> Option<(usize, Tally)> {
        self.clues.count(line).map(|count| (count.ships, count.tally(&self.sketch)))
    }

    /// The length of each ship from the longest, and whether it is ticked off.
    pub fn fleet(&self) -> Vec<(usize, bool)> {
        let (closed, misshapen) = (self.closed(), self.misshapen());
        let sound = closed.finished().filter(|run| !run.meets(misshapen));
        let mut found = Vec::from_iter(sound.filter_map(ship_on).map(|it| it.length()));
        let mut tick = |length| {
            let nth = found.iter().position(|&it| it == length);
            nth.map(|nth| found.swap_remove(nth)).is_some()
        };
        self.clues.rules.lineup.lengths().map(|length| (length, tick(length))).collect()
    }

    /// The given squares whose shape the marks go against.
    fn misshapen(&self) -> Squares {
        let broken = self.clues.givens.iter().filter(|it| it.surroundings(&self.sketch).is_none());
        broken.map(|given| given.square).collect()
    }

    /// The ship squares that touch another ship, have lost their shape, or make one that the fleet has no place for.
    pub fn faulty(&self) -> Squares {
        let (closed, fleet) = (self.closed(), Lengths::of(self.clues.rules.lineup));
        let are_spare = |run: &Squares| {
            let alike = closed.finished().filter(|other| other.len() == run.len());
            alike.count() > fleet.ships_of(run.len())
        };
        let too_long = runs(closed.ships).filter(|run| run.len() > fleet.longest());
        let wrong: Squares = closed.finished().filter(are_spare).chain(too_long).collect();
        wrong | self.misshapen() | closed.ships & closed.ships.corners()
    }
}

impl Sketch {
    /// The part of a ship that a ship square is known to be.
    pub fn shape_at(&self, square: Square) -> Piece {
        // Each side is a ship, water or not known. The edge is as good as water.
        let is_ship = |(down, right)| match square.step(down, right) {
            Some(next) if !self.water.contains(next) => self.ships.contains(next).then_some(true),
            _ => Some(false),
        };
        match [(0, -1), (0, 1), (-1, 0), (1, 0)].map(is_ship) {
            [Some(true), Some(true), ..] | [.., Some(true), Some(true)] => Piece::Middle,
            [Some(false), Some(true), ..] => Piece::Left,
            [Some(true), Some(false), ..] => Piece::Right,
            [.., Some(false), Some(true)] => Piece::Top,
            [.., Some(true), Some(false)] => Piece::Bottom,
            [Some(false), Some(false), Some(false), Some(false)] => Piece::Single,
            _ => Piece::Ship,
        }
    }
}
