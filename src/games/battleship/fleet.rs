//! Which fleets are legal, and how one is laid out or dealt.

use std::cmp::Reverse;

use itertools::Itertools;

use super::rules::{BadRules, Rules};
use super::ship::{BadShip, Ship};
use super::square::Squares;
use crate::util::dice::Dice;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadFleet {
    #[error(transparent)]
    Ship(#[from] BadShip),
    #[error("wrong length: {ship} has length {}, and this ship has length {wanted}", ship.length())]
    Length { ship: Ship, wanted: usize },
    #[error("{0} overlaps the ship at {1}")]
    Overlap(Ship, Ship),
    #[error("{0} touches the ship at {1}, and ships may not touch in this game")]
    Touch(Ship, Ship),
    #[error("the fleet has {wanted} ships, and this one has {given}")]
    Count { wanted: usize, given: usize },
    #[error("no room was found for the remaining ships; undo the last one placed")]
    NoRoom,
}

/// A complete, legal fleet, longest ship first.
#[derive(Clone, Debug, PartialEq, derive_more::Display)]
#[display("{}", _0.iter().format(" "))]
pub struct Fleet(Vec<Ship>);

impl Fleet {
    /// What a solo player has.
    pub const NONE: Self = Self(Vec::new());

    /// Checks ships given in any order.
    pub fn new(rules: Rules, ships: &[Ship]) -> Result<Self, BadFleet> {
        let (wanted, given) = (rules.lineup.lengths().count(), ships.len());
        if wanted != given {
            return Err(BadFleet::Count { wanted, given });
        }
        let mut dock = Dock::new(rules);
        let longest_first = ships.iter().sorted_by_key(|ship| Reverse(ship.length()));
        longest_first.copied().try_for_each(|ship| dock.place(ship))?;
        Ok(Self(dock.ships))
    }

    /// Reads `A1-A4 C1-C3 … J10`.
    pub fn read(rules: Rules, text: &str) -> Result<Self, BadFleet> {
        let joined = text.split(['-', '–']).map(str::trim).join("-");
        let words = joined.split(|c: char| c.is_whitespace() || ",;".contains(c));
        let ships: Vec<Ship> = words
            .filter(|w| !w.is_empty())
            .map(|word| Ship::read(word, None, rules.side()))
            .try_collect()?;
        Self::new(rules, &ships)
    }

    /// A fleet drawn uniformly from all the legal ones. Seeds rely on exactly these rolls.
    /// The rules must have passed [`Rules::check_dealable`].
    pub fn deal(rules: Rules, dice: &mut Dice) -> Self {
        Dock::new(rules).attempts(dice).flatten().next().expect("the tries never end")
    }

    pub fn ships(&self) -> &[Ship] {
        &self.0
    }

    /// Whatever the order of the ships of one length.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().all(|ship| other.0.contains(ship))
    }

    pub fn squares(&self) -> Squares {
        self.0.iter().copied().collect()
    }
}

/// A fleet being laid out, longest ship first.
#[derive(Clone, Debug)]
pub struct Dock {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Dock {
    /// Bounds the wait if the ships placed so far leave little or no room.
    const ATTEMPTS: usize = 6_000_000;

    pub fn new(rules: Rules) -> Self {
        Self { rules, ships: Vec::new() }
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The lengths still to place.
    pub fn waiting(&self) -> Vec<usize> {
        self.rules.lineup.lengths().skip(self.ships.len()).collect()
    }

    /// Whether this could be the next ship.
    pub fn check(&self, ship: Ship) -> Result<(), BadFleet> {
        let placed = self.ships.len();
        let full = BadFleet::Count { wanted: placed, given: placed + 1 };
        let wanted = self.rules.lineup.lengths().nth(placed).ok_or(full)?;
        let on = |squares: Squares| self.ships.iter().find(|other| other.squares().meets(squares));
        if !ship.squares().within(self.rules.grid()) {
            Err(BadShip::OffTheEdge { bow: ship.bow(), length: ship.length() }.into())
        } else if ship.length() != wanted {
            Err(BadFleet::Length { ship, wanted })
        } else if let Some(&other) = on(ship.squares()) {
            Err(BadFleet::Overlap(ship, other))
        } else if let Some(&other) = on(self.rules.claim(ship.squares())) {
            Err(BadFleet::Touch(ship, other))
        } else {
            Ok(())
        }
    }

    pub fn place(&mut self, ship: Ship) -> Result<(), BadFleet> {
        self.check(ship).map(|()| self.ships.push(ship))
    }

    pub fn undo(&mut self) -> Option<Ship> {
        self.ships.pop()
    }

    /// The fleet, with the waiting ships placed uniformly around those that are there.
    pub fn complete(&self, dice: &mut Dice) -> Result<Fleet, BadFleet> {
        self.attempts(dice).take(Self::ATTEMPTS).flatten().next().ok_or(BadFleet::NoRoom)
    }

    /// A fleet or none for each try. One clash spoils the whole try: trying only that ship again
    /// would be biased.
    fn attempts(&self, dice: &mut Dice) -> impl Iterator<Item = Option<Fleet>> {
        let waiting =
            self.waiting().into_iter().map(|length| Ship::berths(length, self.rules.side()));
        let (waiting, mut ships) = (waiting.collect_vec(), self.ships.clone());
        let claimed = self.rules.claim(self.ships.iter().copied().collect());
        std::iter::repeat_with(move || {
            let mut taken = claimed;
            ships.truncate(self.ships.len());
            for berths in &waiting {
                let (ship, squares) = dice.pick(berths);
                if squares.meets(taken) {
                    return None;
                }
                taken |= self.rules.claim(squares);
                ships.push(ship);
            }
            Some(Fleet(ships.clone()))
        })
    }

    /// Whether the next ship fits nowhere.
    pub fn is_stuck(&self) -> bool {
        let berths = self.waiting().first().map(|&length| Ship::berths(length, self.rules.side()));
        berths.is_some_and(|berths| berths.iter().all(|&(ship, _)| self.check(ship).is_err()))
    }
}

impl Rules {
    /// Dealing tries fleets at random, so legal ones must not be too rare. The dice are fixed, and
    /// so is the answer.
    pub fn check_dealable(self) -> Result<Self, BadRules> {
        const ENOUGH: usize = 2;
        let (dock, dice) = (Dock::new(self), &mut Dice::new("dealable", []));
        let mut fleets = dock.attempts(dice).take(Dock::ATTEMPTS).flatten();
        fleets.nth(ENOUGH - 1).map(|_| self).ok_or(BadRules::Crowded(self))
    }
}
