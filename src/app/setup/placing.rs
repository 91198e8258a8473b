//! The player's fleet, while it is being laid out by hand or by chance.

use crate::games::battleship::{BadFleet, Dock, Fleet, Rules, Ship};
use crate::util::dice::Dice;

pub struct FleetDraft {
    pub rules: Rules,
    /// The ships placed by hand.
    pub dock: Dock,
    /// The whole fleet, once there is one.
    pub fleet: Option<Fleet>,
    dice: Dice,
}

impl FleetDraft {
    pub(in crate::app) fn new(rules: Rules, dice: Dice) -> Self {
        Self { rules, dock: Dock::new(rules), fleet: None, dice }
    }

    pub fn ships(&self) -> &[Ship] {
        self.fleet.as_ref().map_or(self.dock.ships(), Fleet::ships)
    }

    /// The length of the ship to place next.
    pub fn next_length(&self) -> Option<usize> {
        self.dock.waiting().first().copied().filter(|_| self.fleet.is_none())
    }

    pub fn place(&mut self, ship: Ship) -> Result<(), BadFleet> {
        self.dock.place(ship)?;
        self.fleet = Fleet::new(self.rules, self.dock.ships()).ok();
        Ok(())
    }

    /// Places at random the ships that were not placed by hand; or all, if there are none such.
    pub fn shuffle(&mut self) -> Result<(), BadFleet> {
        if self.dock.waiting().is_empty() {
            self.clear();
        }
        self.fleet = Some(match self.dock.ships() {
            [] => Fleet::deal(self.rules, &mut self.dice),
            _ => self.dock.complete(&mut self.dice)?,
        });
        Ok(())
    }

    /// Lifts the last ship, whether it was placed by hand or by chance.
    pub fn undo(&mut self) -> Option<Ship> {
        if let Some(fleet) = self.fleet.take() {
            let by_chance = &fleet.ships()[self.dock.ships().len()..];
            by_chance.iter().try_for_each(|&ship| self.dock.place(ship)).ok()?;
        }
        self.dock.undo()
    }

    pub fn clear(&mut self) {
        (self.dock, self.fleet) = (Dock::new(self.rules), None);
    }
}
