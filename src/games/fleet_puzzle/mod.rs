//! The fleet puzzle: the counts of rows and columns, and a few given squares, lead to one fleet.

mod breach;
mod clues;
mod given;
mod line;
mod mark;
mod picture;
mod reading;
mod sketch;
mod technique;
#[cfg(test)]
mod tests;

pub use breach::Breach;
pub use clues::{FleetClues, usual_rules};
pub use given::{Given, Piece};
pub use line::{Count, Line, Tally};
pub use mark::Mark;
pub use picture::Picture;
pub use reading::{BadClues, MAX_CLUE_TEXT};
pub use sketch::{Lengths, Sketch, ends_of, runs, ship_on};
pub use technique::Technique;
