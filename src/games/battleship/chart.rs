//! What a shooter knows of the other side's waters.

use serde::{Deserialize, Serialize};

use super::fleet::Fleet;
use super::rules::Rules;
use super::ship::Ship;
use super::square::{Square, Squares};
use super::volley::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Answer {
    Miss,
    Hit,
    Sunk(Ship),
}

/// What a square looks like to someone who may also see the ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Water,
    RuledOut,
    Miss,
    Ship,
    Wound,
    Wreck,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chart {
    pub rules: Rules,
    pub misses: Squares,
    /// Every hit, on sunk ships too.
    pub hits: Squares,
    pub sunk: Vec<Ship>,
}

impl Chart {
    pub fn new(rules: Rules) -> Self {
        Self { rules, misses: Squares::NONE, hits: Squares::NONE, sunk: Vec::new() }
    }

    /// The referee's answer to a shot at the fleet that this is a chart of.
    pub fn answer(&self, fleet: &Fleet, square: Square) -> Answer {
        match fleet.ships().iter().find(|ship| ship.squares().contains(square)) {
            None => Answer::Miss,
            Some(&ship) if ship.squares().within(self.hits | square.into()) => Answer::Sunk(ship),
            Some(_) => Answer::Hit,
        }
    }

    /// Fires, and notes the answer.
    pub fn fire(&mut self, fleet: &Fleet, square: Square) -> Answer {
        let answer = self.answer(fleet, square);
        self.note(square, answer);
        answer
    }

    /// Whether a shot may be fired there.
    pub fn check(&self, square: Square) -> Result<(), Illegal> {
        match square {
            _ if self.untried().contains(square) => Ok(()),
            _ if self.rules.grid().contains(square) => Err(Illegal::Tried(square)),
            _ => Err(Illegal::Outside(square)),
        }
    }

    pub fn note(&mut self, square: Square, answer: Answer) {
        match answer {
            Answer::Miss => self.misses |= square.into(),
            Answer::Hit => self.hits |= square.into(),
            Answer::Sunk(ship) => {
                self.hits |= ship.squares();
                self.sunk.push(ship);
            }
        }
    }

    pub fn untried(&self) -> Squares {
        self.rules.grid() - (self.misses | self.hits)
    }

    pub fn shots(&self) -> usize {
        (self.misses | self.hits).len()
    }

    pub fn wrecks(&self) -> Squares {
        self.sunk.iter().copied().collect()
    }

    /// Hits on ships that are still afloat.
    pub fn wounds(&self) -> Squares {
        self.hits - self.wrecks()
    }

    /// The untried squares that no sunk ship rules out.
    pub fn open(&self) -> Squares {
        self.untried() - self.rules.claim(self.wrecks())
    }

    /// In how many ways a ship could lie over a square, clear of the misses and wrecks; and through
    /// a wound, if there is one.
    pub fn ways_over(&self, square: Square, length: usize) -> usize {
        let (wounds, free) = (self.wounds(), self.open() | self.wounds());
        let berths = Ship::berths(length, self.rules.side()).iter().map(|&(_, squares)| squares);
        let clear = berths.filter(|&ship| ship.contains(square) && (ship - free).is_empty());
        clear.filter(|&ship| wounds.is_empty() || !(ship & wounds).is_empty()).count()
    }

    /// The lengths of the ships not yet sunk, longest first.
    pub fn afloat(&self) -> Vec<usize> {
        let mut lengths = Vec::from_iter(self.rules.lineup.lengths());
        for ship in &self.sunk {
            if let Some(at) = lengths.iter().position(|&length| length == ship.length()) {
                lengths.remove(at);
            }
        }
        lengths
    }

    /// Whether only ships of one square are left, which no skill can find.
    pub fn is_lottery(&self) -> bool {
        self.afloat().first() == Some(&1)
    }

    pub fn all_sunk(&self) -> bool {
        self.sunk.len() == self.rules.lineup.lengths().count()
    }

    /// How a square is drawn, `ships` being the squares where the onlooker sees a ship.
    pub fn sight(&self, square: Square, ships: Squares) -> Sight {
        if self.misses.contains(square) {
            Sight::Miss
        } else if self.hits.contains(square) {
            if self.wrecks().contains(square) { Sight::Wreck } else { Sight::Wound }
        } else if ships.contains(square) {
            Sight::Ship
        } else if self.open().contains(square) {
            Sight::Water
        } else {
            Sight::RuledOut
        }
    }
}
