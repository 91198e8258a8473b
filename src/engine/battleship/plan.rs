//! Looks ahead in a hunt. A square is worth what the search that it begins is worth, and that is
//! found by playing the search out as if every shot missed.

use itertools::Itertools;

use super::waters::{Berth, Waters};
use crate::games::battleship::{AREA, LONGEST, Square, Squares};

/// How much better a square on a pattern is liked.
pub const ON_PATTERN: f64 = 1.5;

/// Every `length`th diagonal meets every ship that long. These are all such sets of diagonals.
pub fn patterns(length: usize) -> impl Iterator<Item = Squares> {
    let diagonals = move |(offset, slope): (usize, usize)| -> Squares {
        Square::all().filter(|at| (at.row() + slope * at.column()) % length == offset).collect()
    };
    (0..length).cartesian_product([1, length - 1]).map(diagonals).dedup()
}

/// Long ships turn up by the way, in the hunt for short ones.
pub fn urgency(length: usize, shortest: usize) -> f64 {
    (shortest as f64 / length as f64).sqrt()
}

/// The ships longer than one square, each taken to be in any of its berths, whatever the others do.
pub struct Hunt<'a> {
    berths: Vec<&'a Berth>,
    /// By square, the berths on it.
    on: Vec<Vec<usize>>,
    /// By length: how many ships, how many berths, and the pull of each berth on its squares.
    ships: [usize; LONGEST + 1],
    places: [usize; LONGEST + 1],
    pull: [f64; LONGEST + 1],
    density: [f64; AREA],
    patterns: Vec<Squares>,
}

impl<'a> Hunt<'a> {
    pub fn new(waters: &'a Waters, shortest: usize) -> Self {
        let berths = waters.berths.iter().filter(|berth| berth.length > 1).collect_vec();
        let (mut on, mut ships, mut places) =
            (vec![Vec::new(); AREA], [0; LONGEST + 1], [0; LONGEST + 1]);
        for (number, berth) in berths.iter().enumerate() {
            places[berth.length] += 1;
            berth.squares.iter().for_each(|square| on[square.index()].push(number));
        }
        waters.ships.iter().filter(|&&length| length > 1).for_each(|&length| ships[length] += 1);
        let pull = std::array::from_fn(|length| match places[length] {
            0 => 0.0,
            places => ships[length] as f64 / places as f64 * urgency(length, shortest),
        });
        let density = waters.spread(waters.berths.iter().map(|berth| pull[berth.length]));
        let patterns = patterns(shortest).chain([Squares::NONE]).collect();
        Self { berths, on, ships, places, pull, density, patterns }
    }

    /// The cost of the best search that begins here, of those along each pattern and along none.
    pub fn cost(&self, first: Square) -> f64 {
        let through =
            self.patterns.iter().filter(|pattern| pattern.is_empty() || pattern.contains(first));
        through.map(|&pattern| self.search(first.index(), pattern)).fold(f64::INFINITY, f64::min)
    }

    /// The mean shots until every ship is found, plus those until each is: an early find is worth
    /// something too, since the search can then change its pattern.
    fn search(&self, mut square: usize, pattern: Squares) -> f64 {
        let (mut density, mut left, mut cost) = (self.density, self.places, 0.0);
        let (mut tried, mut liking) = (vec![false; self.berths.len()], [1.0; AREA]);
        pattern.iter().for_each(|square| liking[square.index()] = ON_PATTERN);
        for _ in 0..AREA {
            for &number in &self.on[square] {
                if !std::mem::replace(&mut tried[number], true) {
                    let Berth { length, squares, .. } = *self.berths[number];
                    left[length] -= 1;
                    squares.iter().for_each(|square| density[square.index()] -= self.pull[length]);
                }
            }
            if left == [0; LONGEST + 1] {
                break;
            }
            let mut all_found = 1.0;
            for (length, &ships) in self.ships.iter().enumerate() {
                for _ in 0..ships {
                    let hidden = left[length] as f64 / self.places[length] as f64;
                    (all_found, cost) = (all_found * (1.0 - hidden), cost + hidden);
                }
            }
            cost += 1.0 - all_found;
            let better = |best: (usize, f64), at: usize| {
                if density[at] * liking[at] > best.1 {
                    (at, density[at] * liking[at])
                } else {
                    best
                }
            };
            square = (0..AREA).fold((0, 0.0), better).0;
        }
        cost
    }
}
