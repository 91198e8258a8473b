//! Looks ahead in a hunt. A square is worth what the search that it begins is worth, and that is
//! found by playing the search out as if every shot missed.

use itertools::Itertools;

use super::tuning::Tuning;
use super::waters::{Berth, Waters};
use crate::games::battleship::{AREA, LONGEST, Square, Squares};

/// Every `length`th diagonal meets every ship that long. These are all such sets of diagonals.
pub fn patterns(length: usize) -> impl Iterator<Item = Squares> {
    let diagonals = move |(offset, slope): (usize, usize)| -> Squares {
        Square::all().filter(|at| (at.row() + slope * at.column()) % length == offset).collect()
    };
    (0..length).cartesian_product([1, length - 1]).map(diagonals).dedup()
}

/// The ships longer than one square, each taken to be in one of its berths whatever the others do.
pub struct Hunt<'a> {
    /// Each with its share of the ships of its length, and its pull on its squares.
    berths: Vec<(&'a Berth, f64, f64)>,
    /// By square, the berths on it.
    on: Vec<Vec<usize>>,
    /// How many there are of each length.
    ships: [usize; LONGEST + 1],
    density: [f64; AREA],
    patterns: Vec<Squares>,
    on_pattern: f64,
}

impl<'a> Hunt<'a> {
    /// `likings` has, for each berth, how likely it is beside the others of its length.
    pub fn new(waters: &'a Waters, likings: &[f64], shortest: usize, tuning: Tuning) -> Self {
        let (mut on, mut ships, mut totals) =
            (vec![Vec::new(); AREA], [0; LONGEST + 1], [0.0; LONGEST + 1]);
        let liked = || waters.berths.iter().zip(likings);
        liked().for_each(|(berth, liking)| totals[berth.length] += liking);
        waters.ships.iter().filter(|&&length| length > 1).for_each(|&length| ships[length] += 1);
        let urgency: [f64; LONGEST + 1] =
            std::array::from_fn(|length| tuning.urgency(length, shortest));
        let weigh = |(berth, liking): (&'a Berth, &f64)| {
            let share = liking / totals[berth.length];
            (berth, share, ships[berth.length] as f64 * share * urgency[berth.length])
        };
        let mut berths = liked().map(weigh).collect_vec();
        let density = waters.spread(berths.iter().map(|&(_, _, pull)| pull));
        berths.retain(|(berth, ..)| berth.length > 1);
        for (number, (berth, ..)) in berths.iter().enumerate() {
            berth.squares.iter().for_each(|square| on[square.index()].push(number));
        }
        let patterns = patterns(shortest).chain([Squares::NONE]).collect();
        Self { berths, on, ships, density, patterns, on_pattern: tuning.on_pattern }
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
        let (mut density, mut left, mut cost) = (self.density, self.berths.len(), 0.0);
        let mut hidden = [1.0; LONGEST + 1];
        let (mut tried, mut liking) = (vec![false; self.berths.len()], [1.0; AREA]);
        pattern.iter().for_each(|square| liking[square.index()] = self.on_pattern);
        for _ in 0..AREA {
            for &number in &self.on[square] {
                if !std::mem::replace(&mut tried[number], true) {
                    let (&Berth { length, squares, .. }, share, pull) = self.berths[number];
                    (left, hidden[length]) = (left - 1, hidden[length] - share);
                    squares.iter().for_each(|square| density[square.index()] -= pull);
                }
            }
            if left == 0 {
                break;
            }
            let mut all_found = 1.0;
            for (&ships, hidden) in self.ships.iter().zip(hidden) {
                for _ in 0..ships {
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
