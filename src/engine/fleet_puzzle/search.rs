//! Finding the fleets that fit, by trying ships in turn; and if none does, the clues to blame.

use itertools::Itertools;

use super::grid::Berth;
use super::{Grid, Plain};
use crate::games::battleship::{LONGEST, Ship, Square, Squares};
use crate::games::fleet_puzzle::{FleetClues, Given, Lengths, Sketch, Tally};

/// Solving ends after so many positions. Only clues that leave most counts untold come near that.
const BUDGET: usize = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Solved {
    /// From the longest ship.
    One(Vec<Ship>),
    Several(Doubt),
}

/// A square on which two fleets that fit disagree.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("{_0} is a ship square in one, and water in another")]
pub struct Doubt(Square);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Conflict {
    #[error("the counts of the rows add up to {0}, and those of the columns to {1}")]
    Totals(usize, usize),
    #[error(
        "the counts of the {lines} add up to {told}, and the fleet {fleet} has {squares} squares"
    )]
    Fleet { lines: &'static str, told: usize, fleet: String, squares: usize },
    #[error("no fleet fits the counts, whatever squares are given")]
    Counts,
    #[error("no fleet fits: {}", blame(.0))]
    Givens(Vec<Given>),
    #[error("these clues leave too many fleets to try; tell more of the counts")]
    TooOpen,
}

fn blame(givens: &[Given]) -> String {
    match givens {
        [only] => format!("{only} conflicts with the counts and the grid"),
        [one, other] => format!("{one} and {other} cannot both be right, with these counts"),
        all => format!("{} cannot all be right, with these counts", all.iter().format(", ")),
    }
}

pub fn solve(clues: &FleetClues) -> Result<Solved, Conflict> {
    check_totals(clues)?;
    let (mut grid, budget) = (Grid::new(clues.clone()), &mut { BUDGET });
    match grid.fleets(2, budget)?[..] {
        [one, other] if let Some(square) = (one - other).iter().next() => {
            return Ok(Solved::Several(Doubt(square)));
        }
        [only] if let Some(ships) = clues.fleet_on(only) => return Ok(Solved::One(ships)),
        _ => {}
    }
    // What is left is a conflict with no clue to spare, so one of these was copied wrongly.
    for nth in (0..clues.givens.len()).rev() {
        let given = grid.clues.givens.remove(nth);
        if !grid.fleets(1, budget).is_ok_and(|fleets| fleets.is_empty()) {
            grid.clues.givens.insert(nth, given);
        }
    }
    let givens = grid.clues.givens;
    Err(if givens.is_empty() { Conflict::Counts } else { Conflict::Givens(givens) })
}

fn check_totals(clues: &FleetClues) -> Result<(), Conflict> {
    let (side, squares) = (clues.rules.side(), clues.ship_squares());
    let [rows, columns] = [true, false].map(|are_rows| {
        let counts = clues.counts.iter().filter(|count| count.line.is_row() == are_rows);
        (counts.clone().map(|count| count.ships).sum::<usize>(), side - counts.count())
    });
    if let [(rows, 0), (columns, 0)] = [rows, columns]
        && rows != columns
    {
        return Err(Conflict::Totals(rows, columns));
    }
    for (lines, (told, untold)) in [("rows", rows), ("columns", columns)] {
        if !(told..=told + untold * side).contains(&squares) {
            let fleet = clues.rules.lineup.lengths().join(",");
            return Err(Conflict::Fleet { lines, told, fleet, squares });
        }
    }
    Ok(())
}

/// Some ships that are placed, and all that follows from them.
#[derive(Clone, Copy)]
struct Position {
    sketch: Sketch,
    placed: Squares,
    left: Lengths,
    /// By length: the berths before this rank were tried already.
    first: [usize; LONGEST + 1],
}

struct Search<'a> {
    grid: &'a Grid,
    wanted: usize,
    budget: &'a mut usize,
    fleets: Vec<Squares>,
}

impl Grid {
    /// The squares of as many fleets as fit, up to a number.
    fn fleets(&self, wanted: usize, budget: &mut usize) -> Result<Vec<Squares>, Conflict> {
        let (sketch, left) = (self.clues.opening(), Lengths::of(self.clues.rules.lineup));
        let mut search = Search { grid: self, wanted, budget, fleets: Vec::new() };
        search.visit(Position {
            sketch,
            placed: Squares::NONE,
            left,
            first: Default::default(),
        })?;
        Ok(search.fleets)
    }

    /// All that the easy techniques find, unless the sketch breaks a count or a shape.
    fn settled(&self, mut sketch: Sketch) -> Option<Sketch> {
        loop {
            let before = sketch;
            for given in &self.clues.givens {
                sketch = sketch | given.surroundings(&sketch)?;
            }
            sketch.water |= sketch.ships.corners();
            for &count in &self.clues.counts {
                let look = match count.tally(&sketch) {
                    Tally::Broken => return None,
                    Tally::Full => Plain::Full(count),
                    Tally::Short => Plain::JustRoom(count),
                };
                sketch = sketch | look.finds(&sketch);
            }
            if sketch.ships.meets(sketch.water) {
                return None;
            } else if sketch == before {
                return Some(sketch);
            }
        }
    }
}

impl Search<'_> {
    fn visit(&mut self, mut position: Position) -> Result<(), Conflict> {
        *self.budget = self.budget.checked_sub(1).ok_or(Conflict::TooOpen)?;
        let Some(sketch) = self.grid.settled(position.sketch) else { return Ok(()) };
        let Position { placed, left, first, .. } = position;
        let mut places: Vec<(usize, &Berth)> = Vec::new();
        for length in left.iter() {
            let (before, all) = (places.len(), self.grid.places(&sketch, placed, length));
            places.extend(all.filter(|&(rank, _)| rank >= first[length]));
            if places.len() - before < left.ships_of(length) {
                return Ok(());
            }
        }
        let unreached =
            !(places.iter().map(|(_, berth)| berth.squares).collect::<Squares>() | placed);
        position.sketch = sketch | Sketch::of_water(unreached);
        if position.sketch != sketch {
            return self.visit(position);
        } else if left == Lengths::default() {
            self.fleets.push(placed);
            return Ok(());
        }
        // The fewest cases are tried: the ships that could cover a known square, or the places of the longest.
        let longest = |berth: &Berth| berth.ship.length() == left.longest();
        let cases =
            |square| places.iter().filter(|(_, berth)| berth.squares.contains(square)).count();
        let to_cover = (sketch.ships - placed).iter().min_by_key(|&square| cases(square));
        let to_cover =
            to_cover.filter(|&it| cases(it) <= places.iter().filter(|(_, it)| longest(it)).count());
        for &(rank, berth) in &places {
            let length = berth.ship.length();
            match to_cover {
                _ if self.fleets.len() == self.wanted => break,
                Some(square) if berth.squares.contains(square) => {}
                // Ships of one length are placed in order, so that no fleet is found twice.
                None if longest(berth) => position.first[length] = rank + 1,
                _ => continue,
            }
            let (sketch, placed) = (sketch | berth.taken(), placed | berth.squares);
            let left = left.without(length).unwrap_or_default();
            self.visit(Position { sketch, placed, left, ..position })?;
        }
        Ok(())
    }
}
