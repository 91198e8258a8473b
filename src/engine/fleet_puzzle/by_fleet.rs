//! The techniques that ask where the ships that are left can lie.

use itertools::Itertools;

use super::grid::Berth;
use super::{Grid, Reason, Step};
use crate::games::battleship::{Ship, Square, Squares};
use crate::games::fleet_puzzle::{Count, Lengths, Line, Sketch, ends_of, runs};

/// A person keeps no more places than this in mind.
const MOST_PLACES: usize = 4;
/// One step names no more squares than this that lie apart.
const MOST_SQUARES: usize = 4;

/// Why a ship does not fit on a square in one direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cramp {
    Gap,
    /// The gap is long enough, and this line lacks too few.
    Count(Count),
}

/// A sketch, and the ships that it has still to find.
pub(super) struct Remaining<'a> {
    grid: &'a Grid,
    sketch: &'a Sketch,
    left: Lengths,
    finished: Squares,
}

impl<'a> Remaining<'a> {
    /// Gives `None` for a sketch that breaks a rule.
    pub fn new(grid: &'a Grid, sketch: &'a Sketch) -> Option<Self> {
        let left = grid.clues.ships_left(sketch).ok()?;
        Some(Self { grid, sketch, left, finished: sketch.finished().collect() })
    }

    fn unfinished(&self) -> impl Iterator<Item = Squares> {
        runs(self.sketch.ships - self.finished)
    }

    fn places(&self, length: usize) -> impl Iterator<Item = &Berth> {
        self.grid.places(self.sketch, self.finished, length).map(|(_, berth)| berth)
    }

    /// How many of the longest ships are left, and their places if those are few.
    pub fn places_of_longest(&self) -> Option<(usize, Vec<Ship>)> {
        let (length, places) = (self.left.longest(), few(self.places(self.left.longest()))?);
        Some((self.left.ships_of(length), places.iter().map(|berth| berth.ship).collect()))
    }

    pub fn too_long(&self) -> Vec<Step> {
        let longest = self.left.longest();
        let overgrows = |&square: &Square| {
            let mut joined = runs((self.sketch.ships - self.finished) | square.into());
            joined.any(|run| run.contains(square) && run.len() > longest)
        };
        let step = |run| {
            let water = (ends_of(run) & self.sketch.open()).iter().filter(overgrows).collect();
            Step::new(Reason::TooLong { run, longest }, self.sketch, Sketch::of_water(water))
        };
        self.unfinished().filter_map(step).collect()
    }

    pub fn too_small(&self) -> Vec<Step> {
        let shortest = self.left.shortest();
        let mut groups: Vec<([Cramp; 2], Squares)> = Vec::new();
        for square in self.sketch.open().iter().filter(|_| shortest > 1) {
            let [row, column] = Line::through(square);
            let Some(across) = self.cramp(square, row) else { continue };
            let Some(down) = self.cramp(square, column) else { continue };
            let has_room =
                |it: &&mut (_, Squares)| it.0 == [across, down] && it.1.len() < MOST_SQUARES;
            match groups.iter_mut().find(has_room) {
                Some((_, squares)) => *squares |= square.into(),
                None => groups.push(([across, down], square.into())),
            }
        }
        let step = |(cramps, water)| {
            Step::new(Reason::TooSmall { shortest, cramps }, self.sketch, Sketch::of_water(water))
        };
        groups.into_iter().filter_map(step).collect()
    }

    /// Why the shortest ship that is left cannot lie along a line and on this square, if it cannot.
    fn cramp(&self, square: Square, line: Line) -> Option<Cramp> {
        let (length, count) = (self.left.shortest() as isize, self.grid.clues.count(line));
        let (down, right) = if line.is_row() { (0, 1) } else { (1, 0) };
        let stretch = |first: isize| -> Option<Squares> {
            (first..first + length).map(|nth| square.step(nth * down, nth * right)).collect()
        };
        let stretches =
            (1 - length..=0).filter_map(stretch).filter(|it| !it.meets(self.sketch.water));
        match stretches.map(|it| (it - self.sketch.ships).len()).min() {
            None => Some(Cramp::Gap),
            Some(new) => count.filter(|count| count.lacking(self.sketch) < new).map(Cramp::Count),
        }
    }

    pub fn which_ship(&self) -> Vec<Step> {
        let step = |run: Squares| {
            let all = self.left.iter().rev().flat_map(|length| self.places(length));
            let places = few(all.filter(|berth| run.within(berth.squares)))?;
            let finds = shared(places.iter().map(|berth| berth.taken()))?;
            let places = places.iter().map(|berth| berth.ship).collect_vec();
            Some(self.steps(Reason::WhichShip { run, left: self.left, places }, finds))
        };
        self.unfinished().filter_map(step).flatten().collect()
    }

    /// Both where a length has just enough places, and where it has a few more.
    pub fn few_places(&self) -> Vec<Step> {
        let step = |length| {
            let (ships, berths) = (self.left.ships_of(length), few(self.places(length))?);
            let are_apart = |chosen: &Vec<&&Berth>| {
                let mut pairs = chosen.iter().tuple_combinations();
                pairs.all(|(one, other)| !one.squares.meets(other.squares | other.around))
            };
            let taken = |chosen: Vec<&&Berth>| {
                chosen.iter().fold(Sketch::default(), |all, berth| all | berth.taken())
            };
            let finds = shared(berths.iter().combinations(ships).filter(are_apart).map(taken))?;
            let places = berths.iter().map(|berth| berth.ship).collect();
            Some(self.steps(Reason::Places { ships, places }, finds))
        };
        self.left.iter().filter_map(step).flatten().collect()
    }

    /// A step that settles a ship finds all of it and its water. Any other finds ships or else water,
    /// which is one thing to see.
    fn steps(&self, reason: Reason, finds: Sketch) -> Vec<Step> {
        let settles = match &reason {
            Reason::Places { ships, places } => *ships == places.len(),
            Reason::WhichShip { places, .. } => places.len() == 1,
            _ => false,
        };
        let parts = match settles {
            true => [finds, Sketch::default()],
            false => [Sketch::of_ships(finds.ships), Sketch::of_water(finds.water)],
        };
        parts.into_iter().filter_map(|part| Step::new(reason.clone(), self.sketch, part)).collect()
    }
}

fn few<'a>(places: impl Iterator<Item = &'a Berth>) -> Option<Vec<&'a Berth>> {
    Some(places.take(MOST_PLACES + 1).collect_vec()).filter(|it| it.len() <= MOST_PLACES)
}

/// What holds in each of some cases.
fn shared(cases: impl Iterator<Item = Sketch>) -> Option<Sketch> {
    cases
        .reduce(|all, case| Sketch { ships: all.ships & case.ships, water: all.water & case.water })
}
