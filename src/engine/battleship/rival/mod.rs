//! The rival: the expert, with a belief about where one player puts ships.
//!
//! It keeps several guesses at the player's habit. Each is trusted by how well it foretold the
//! player's recent fleets from those before them, and then by how well it fits the shots of the
//! game in hand. `docs/engines.md` has more.

mod belief;
mod habits;
mod people;
mod placing_style;
mod templates;
#[cfg(test)]
mod tests;

pub use belief::{Belief, Findings};
pub use habits::{Habit, Spacing};
pub use people::COVERED;
