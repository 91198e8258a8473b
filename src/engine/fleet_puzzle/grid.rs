//! A puzzle that is made ready for thinking: where each ship could lie at all.

use crate::games::battleship::{LONGEST, Ship, Squares};
use crate::games::fleet_puzzle::{FleetClues, Lengths, Line, Piece, Sketch};

pub struct Grid {
    pub clues: FleetClues,
    /// By length, those that no count forbids.
    berths: [Vec<Berth>; LONGEST + 1],
}

/// A place for a ship.
#[derive(Clone, Copy)]
pub(super) struct Berth {
    pub ship: Ship,
    pub squares: Squares,
    /// The squares that touch it.
    pub around: Squares,
    /// Its first square and its last.
    ends: Squares,
    /// The line that it lies along, and the most ship squares that this may have.
    line: Squares,
    most: usize,
}

impl Berth {
    /// What is known once a ship lies here.
    pub fn taken(&self) -> Sketch {
        Sketch { ships: self.squares, water: self.around }
    }
}

impl Grid {
    pub fn new(clues: FleetClues) -> Self {
        let (side, fleet) = (clues.rules.side(), Lengths::of(clues.rules.lineup));
        let empty: Squares =
            clues.counts.iter().filter(|count| count.ships == 0).map(|it| it.squares).collect();
        let berth = |&(ship, squares): &(Ship, Squares)| {
            let count = clues.count(Line::along(ship));
            let (line, most) = count.map_or((Squares::NONE, side), |it| (it.squares, it.ships));
            let ends =
                [squares.iter().next(), squares.iter().last()].into_iter().flatten().collect();
            let around = squares.with_surroundings() - squares;
            let berth = Berth { ship, squares, around, ends, line, most };
            (!squares.meets(empty) && most >= ship.length()).then_some(berth)
        };
        let berths = std::array::from_fn(|length| match fleet.ships_of(length) {
            0 => Vec::new(),
            _ => Ship::berths(length, side).iter().filter_map(berth).collect(),
        });
        Self { clues, berths }
    }

    /// Where a ship of this length could lie, apart from on the `settled` ones; each with its rank
    /// among all the berths of that length.
    pub(super) fn places(
        &self,
        sketch: &Sketch,
        settled: Squares,
        length: usize,
    ) -> impl Iterator<Item = (usize, &Berth)> {
        let middles = self.clues.givens.iter().filter(|given| given.piece == Piece::Middle);
        let middles: Squares = middles.map(|given| given.square).collect();
        let (barred, ships) = (sketch.water | settled, sketch.ships);
        self.berths[length].iter().enumerate().filter(move |(_, berth)| {
            !berth.squares.meets(barred)
                && !berth.around.meets(ships)
                && !berth.ends.meets(middles)
                && ((ships | berth.squares) & berth.line).len() <= berth.most
        })
    }
}
