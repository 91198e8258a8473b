//! All that a fleet puzzle tells.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{BadClues, Count, Given, Lengths, Line, Mark, Piece, Sketch, runs, ship_on};
use crate::games::battleship::{Answer, Clue, Lineup, Rules, Ship, Size, Square, Squares, Terms};
use crate::games::marks::Marks;
use crate::games::notes::Clues;
use crate::games::{AnyGame, AnyTerms, TrainingPosition};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredClues", into = "StoredClues")]
pub struct FleetClues {
    /// Ships never touch.
    pub rules: Rules,
    /// Those that are told, in the order of [`Line::all`].
    pub counts: Vec<Count>,
    /// In reading order, with no square twice.
    pub givens: Vec<Given>,
}

/// These names are part of the save format.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Battleship", deny_unknown_fields)]
struct StoredClues {
    fleet: Lineup,
    clues: String,
}

/// A grid of this size, with a fleet that suits it.
pub fn usual_rules(size: Size) -> Rules {
    let lineup = match size.into() {
        ..=5_usize => Lineup::with([0, 0, 1, 1, 2]),
        6 => Lineup::with([0, 0, 1, 2, 3]),
        7 => Lineup::with([0, 1, 1, 2, 3]),
        8 => Lineup::with([0, 1, 2, 2, 3]),
        _ => Lineup::TEN,
    };
    Rules { lineup, no_touch: true, size }
}

impl FleetClues {
    /// Every count of a fleet, and no given square.
    pub fn counting(rules: Rules, fleet: Squares) -> Self {
        let count = |line: Line| {
            let squares = line.squares(rules.side());
            Count { line, squares, ships: (squares & fleet).len() }
        };
        Self { rules, counts: Line::all(rules.side()).map(count).collect(), givens: Vec::new() }
    }

    pub fn count(&self, line: Line) -> Option<Count> {
        self.counts.iter().find(|count| count.line == line).copied()
    }

    pub fn given(&self, square: Square) -> Option<Piece> {
        self.givens.iter().find(|given| given.square == square).map(|given| given.piece)
    }

    /// How many squares the fleet covers.
    pub fn ship_squares(&self) -> usize {
        self.rules.lineup.lengths().sum()
    }

    /// The given squares, and nothing that follows from them.
    pub fn opening(&self) -> Sketch {
        let mark = |&Given { square, piece }: &Given| match piece {
            Piece::Water => Mark::Water(square),
            _ => Mark::Ship(square),
        };
        Sketch::of_water(!self.rules.grid()) | self.givens.iter().map(mark).collect()
    }

    pub fn sketch(&self, marks: &Marks<Mark>) -> Sketch {
        self.opening() | marks.iter().collect()
    }

    /// The fleet on just these squares, from the longest ship, if it fits every clue.
    pub fn fleet_on(&self, ships: Squares) -> Option<Vec<Ship>> {
        let opening = self.opening();
        let fits = ships.len() == self.ship_squares()
            && opening.ships.within(ships)
            && !opening.water.meets(ships)
            && self.ships_left(&Sketch::whole(ships)) == Ok(Lengths::default());
        let fleet = fits.then(|| runs(ships).filter_map(ship_on))?;
        Some(fleet.sorted_by_key(|ship| Reverse(ship.length())).collect())
    }
}

impl Clues for FleetClues {
    type Mark = Mark;
    type Answer = Vec<Ship>;

    fn terms(&self) -> AnyTerms {
        AnyGame::Battleship(Terms { rules: self.rules, ..Terms::default() })
    }

    fn written(&self) -> Vec<String> {
        let told = |line: fn(usize) -> Line| {
            let count = |nth| self.count(line(nth)).map_or("x".into(), |it| it.ships.to_string());
            (0..self.rules.side()).map(count).join(",")
        };
        let counts =
            [format!("rows={}", told(Line::Row)), format!("columns={}", told(Line::Column))];
        counts.into_iter().chain(self.givens.iter().map(Given::to_string)).collect()
    }

    /// They are read from a log as from a paper, and that has checked them.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn check_mark(&self, mark: Mark) -> Result<()> {
        let square = mark.square();
        ensure!(self.opening().open().contains(square), "{square} is given, or is off the grid");
        Ok(())
    }

    fn displaced(&self, standing: &Marks<Mark>, new: &[Mark]) -> Vec<Mark> {
        new.iter().map(|mark| mark.opposite()).filter(|&old| standing.has(old)).collect()
    }

    fn fit(&self, ships: &Vec<Ship>) -> Result<bool> {
        Ok(self.fleet_on(ships.iter().copied().collect()).is_some())
    }

    fn answer_in(&self, marks: &Marks<Mark>) -> Option<Vec<Ship>> {
        self.fleet_on(self.sketch(marks).ships)
    }
}

impl From<FleetClues> for StoredClues {
    fn from(clues: FleetClues) -> Self {
        Self { fleet: clues.rules.lineup, clues: clues.written().join(" ") }
    }
}

impl TryFrom<StoredClues> for FleetClues {
    type Error = BadClues;

    fn try_from(StoredClues { fleet, clues }: StoredClues) -> Result<Self, BadClues> {
        Self::read(&clues, Some(fleet))
    }
}

/// A drill never comes back, so its given squares are record enough of it.
impl From<FleetClues> for TrainingPosition {
    fn from(FleetClues { rules, givens, .. }: FleetClues) -> Self {
        let shot = |Given { square, piece }| {
            let answer = if piece == Piece::Water { Answer::Miss } else { Answer::Hit };
            Clue { place: square.into(), answer }
        };
        Self::Battleship { rules, clues: givens.into_iter().map(shot).collect() }
    }
}
