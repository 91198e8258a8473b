//! Once few fleets fit, the shot that leads to the fewest misses can be searched for.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::waters::Waters;
use crate::games::battleship::{Square, Squares};

/// How many of the likeliest squares are tried for each set of fleets.
const WIDTH: usize = 3;

/// Each fleet as the squares of its ships, and a set of them as a bit each.
struct Endgame {
    fleets: Vec<Vec<Squares>>,
    known: FxHashMap<u64, (u32, Option<Square>)>,
}

/// `None` if more than `most` fleets fit, or a hit is certain and so needs no thought.
pub fn shot(waters: &Waters, most: usize) -> Option<Square> {
    let (mut fleets, mut steps) = (Vec::new(), 20_000);
    list(waters, &mut Vec::new(), 0, &mut fleets, most.min(63), &mut steps)?;
    let (all, mut endgame) =
        ((1 << fleets.len()) - 1, Endgame { fleets, known: Default::default() });
    endgame.common(all).within(waters.wounds).then(|| endgame.misses(all).1)?
}

fn list(
    waters: &Waters,
    placed: &mut Vec<usize>,
    from: usize,
    fleets: &mut Vec<Vec<Squares>>,
    most: usize,
    steps: &mut usize,
) -> Option<()> {
    let berths = || placed.iter().map(|&at| waters.berths[at]);
    let claimed: Squares = berths().map(|berth| berth.claim).collect();
    let Some(&length) = waters.ships.get(placed.len()) else {
        fleets
            .extend(waters.wounds.within(claimed).then(|| berths().map(|it| it.squares).collect()));
        return (fleets.len() <= most).then_some(());
    };
    for (at, berth) in waters.berths.iter().enumerate().skip(from) {
        *steps = steps.checked_sub(1)?;
        if berth.length == length && !berth.squares.meets(claimed) {
            placed.push(at);
            let from = if waters.ships.get(placed.len()) == Some(&length) { at + 1 } else { 0 };
            list(waters, placed, from, fleets, most, steps)?;
            placed.pop();
        }
    }
    Some(())
}

impl Endgame {
    fn each(&self, set: u64) -> impl Iterator<Item = (u64, &Vec<Squares>)> {
        (0..).map(|at| 1 << at).zip(&self.fleets).filter(move |(bit, _)| set & bit != 0)
    }

    fn common(&self, set: u64) -> Squares {
        self.each(set).fold(Squares::ALL, |all, (_, ships)| all & ships.iter().copied().collect())
    }

    /// Summed over the fleets of a set, with the shot that leads to so few.
    fn misses(&mut self, set: u64) -> (u32, Option<Square>) {
        if set.count_ones() < 2 {
            return (0, None);
        } else if let Some(&known) = self.known.get(&set) {
            return known;
        }
        // Certain hits cost nothing, and the ships that they sink may tell fleets apart.
        let common = self.common(set);
        let sunk = |ships: &Vec<Squares>| {
            ships.iter().copied().filter(|ship| ship.within(common)).collect_vec()
        };
        let first = self.each(set).next().map(|(_, ships)| sunk(ships));
        let alike: u64 =
            self.each(set).filter(|(_, ships)| Some(sunk(ships)) == first).map(|it| it.0).sum();
        let best = if alike != set {
            (self.misses(alike).0 + self.misses(set - alike).0, None)
        } else {
            let doubtful =
                self.each(set).flat_map(|(_, ships)| ships.clone()).collect::<Squares>() - common;
            let hit = |at| {
                self.each(set)
                    .filter(|(_, ships)| ships.iter().any(|it| it.contains(at)))
                    .map(|it| it.0)
                    .sum()
            };
            let splits =
                doubtful.iter().map(|at| (hit(at), at)).unique_by(|&(hit, _): &(u64, _)| hit);
            let likeliest =
                splits.k_largest_by_key(WIDTH, |&(hit, at)| (hit.count_ones(), at)).collect_vec();
            let after = |(hit, at): (u64, _)| {
                ((set - hit).count_ones() + self.misses(hit).0 + self.misses(set - hit).0, Some(at))
            };
            likeliest.into_iter().map(after).min_by_key(|it| it.0).unwrap_or((0, None))
        };
        *self.known.entry(set).or_insert(best)
    }
}
