//! A whole fleet that is moved about, a ship at a time. On the way, ships may lie where they must not.

use itertools::Itertools;

use crate::games::battleship::{BadFleet, Fleet, Heading, Rules, Ship, Square, Squares};

pub struct Arrangement {
    rules: Rules,
    ships: Vec<Ship>,
    /// The ship in hand, and by which of its squares it is held, counted from the bow.
    held: usize,
    grip: usize,
}

impl Arrangement {
    pub fn of(rules: Rules, ships: &[Ship]) -> Self {
        Self { rules, ships: ships.into(), held: 0, grip: 0 }
    }

    pub fn fleet(&self) -> Result<Fleet, BadFleet> {
        Fleet::new(self.rules, &self.ships)
    }

    pub fn in_hand(&self) -> Ship {
        self.ships[self.held]
    }

    pub fn others(&self) -> Vec<Ship> {
        [&self.ships[..self.held], &self.ships[self.held + 1..]].concat()
    }

    /// Where the ship in hand may not lie.
    pub fn barred(&self) -> Squares {
        self.rules.claim(self.others().into_iter().collect())
    }

    /// The squares of any ship that lie where another ship forbids it.
    pub fn clashes(&self) -> Squares {
        let clash = |[a, b]: [&Ship; 2]| self.rules.claim(a.squares()) & b.squares();
        self.ships
            .iter()
            .tuple_combinations()
            .fold(Squares::NONE, |all, (a, b)| all | clash([a, b]) | clash([b, a]))
    }

    /// Takes the ship on a square in hand, and says whether there is one. Of two, it keeps the one that it has.
    pub fn grab(&mut self, square: Square) -> bool {
        let grip =
            |nth: usize| Some((nth, self.ships[nth].squares().iter().position(|it| it == square)?));
        let found = [self.held].into_iter().chain(0..self.ships.len()).find_map(grip);
        (self.held, self.grip) = found.unwrap_or((self.held, self.grip));
        found.is_some()
    }

    pub fn take_next(&mut self) {
        (self.held, self.grip) = ((self.held + 1) % self.ships.len(), 0);
    }

    /// The square by which the ship in hand is held.
    pub fn handle(&self) -> Square {
        self.in_hand().squares().iter().nth(self.grip).unwrap_or(self.in_hand().bow())
    }

    pub fn move_to(&mut self, square: Square) {
        self.lay(square, self.in_hand().is_down());
    }

    pub fn turn(&mut self) {
        self.lay(self.handle(), !self.in_hand().is_down());
    }

    /// Puts the ship in hand exactly there, and takes the next.
    pub fn place(&mut self, ship: Ship) -> Result<(), BadFleet> {
        let wanted = self.in_hand().length();
        if ship.length() != wanted {
            return Err(BadFleet::Length { ship, wanted });
        }
        self.ships[self.held] = ship;
        self.take_next();
        Ok(())
    }

    /// The ship is drawn back from an edge as far as it must be.
    fn lay(&mut self, handle: Square, is_down: bool) {
        let length = self.in_hand().length();
        let back = |along: usize| along.saturating_sub(self.grip).min(self.rules.side() - length);
        let (bow, heading) = match is_down {
            true => (Square::at(back(handle.row()), handle.column()), Heading::Down),
            false => (Square::at(handle.row(), back(handle.column())), Heading::Across),
        };
        let laid = bow.and_then(|bow| Ship::heading(bow, heading, length).ok());
        self.ships[self.held] = laid.unwrap_or(self.in_hand());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battleship::Lineup;

    #[test]
    fn a_ship_is_held_where_it_was_grabbed_and_never_leaves_the_grid() {
        let rules = Rules { no_touch: true, ..Rules::of(Lineup::THREE) };
        let mut fleet =
            Arrangement::of(rules, Fleet::read(rules, "A1-D1 A5-C5 A8-B8").unwrap().ships());
        let square = |name: &str| name.parse::<Square>().unwrap();
        assert!(!fleet.grab(square("J10")) && fleet.grab(square("B5")));
        fleet.move_to(square("J2"));
        assert_eq!(fleet.in_hand().to_string(), "H2-J2");
        fleet.turn();
        assert_eq!((fleet.in_hand().to_string(), fleet.fleet().is_ok()), ("I1-I3".into(), true));
        fleet.move_to(square("E3"));
        assert!(fleet.fleet().is_err() && fleet.barred().meets(fleet.in_hand().squares()));
        assert_eq!(fleet.clashes().iter().join(" "), "D1 E2");
    }
}
