//! The ways in which a sketch can break the rules.

use super::{Count, FleetClues, Given, Lengths, Sketch, Tally, ends_of, runs};
use crate::games::battleship::Squares;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    TooMany(Count),
    TooLittleRoom(Count),
    /// These ship squares meet at a corner.
    Touching(Squares),
    Shape(Given),
    /// Every ship of the fleet that is not finished elsewhere is shorter than this run.
    TooLong(Squares),
    /// The fleet has no more ships as long as this finished one.
    Spare(Squares),
}

impl FleetClues {
    /// The ships that a sketch has not finished, or the first rule that it breaks.
    pub fn ships_left(&self, sketch: &Sketch) -> Result<Lengths, Breach> {
        let touching = sketch.ships & sketch.ships.corners();
        if let Some(first) = touching.iter().next().map(Squares::from) {
            return Err(Breach::Touching(first | first.corners() & touching));
        } else if let Some(&count) = self.counts.iter().find(|it| it.tally(sketch) == Tally::Broken)
        {
            let is_over = count.found(sketch) > count.ships;
            return Err(if is_over { Breach::TooMany } else { Breach::TooLittleRoom }(count));
        } else if let Some(&given) = self.givens.iter().find(|it| it.surroundings(sketch).is_none())
        {
            return Err(Breach::Shape(given));
        }
        let (mut left, mut longest_open) = (Lengths::of(self.rules.lineup), Squares::NONE);
        for run in runs(sketch.ships) {
            if ends_of(run).within(sketch.water) {
                left = left.without(run.len()).ok_or(Breach::Spare(run))?;
            } else if run.len() > longest_open.len() {
                longest_open = run;
            }
        }
        if longest_open.len() > left.longest() {
            Err(Breach::TooLong(longest_open))
        } else {
            Ok(left)
        }
    }
}
