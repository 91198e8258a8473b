//! A fleet puzzle, in words. A square is a "ship square" or "water", and never anything else.

mod names;
mod steps;
mod techniques;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use self::names::{are, lines};
pub use self::steps::breach;
use super::puzzle::PuzzleWords;
use super::{Phrase, phrase};
use crate::app::Drill;
use crate::app::battleship::{Ship, Squares};
use crate::app::fleet_puzzle::{FleetClues, Line, Mark, Sketch, Step, Technique};

pub const RULES: &str = "Each count says how many ship squares its row or column has. Ships are straight, and never touch, even at a corner.";

impl PuzzleWords for FleetClues {
    const NAME: &str = "fleet puzzle";
    const NO_MORE_STEPS: &str =
        "These clues do not lead to one fleet, so there is no step to take.";

    fn technique_words(technique: Technique) -> [&'static str; 2] {
        techniques::words(technique)
    }

    fn kind(&self) -> String {
        format!("{0}×{0}", self.rules.side())
    }

    fn task(&self, _: usize) -> String {
        format!("Mark where the ships lie. {RULES}")
    }

    fn pointer(&self, step: &Step) -> Phrase {
        steps::pointer(self.rules.side(), step)
    }

    fn explanation(&self, step: &Step) -> Phrase {
        steps::explanation(self, step)
    }

    fn wrong_marks(&self, marks: &[Mark]) -> [Phrase; 2] {
        let rows = marks.iter().map(|mark| Line::Row(mark.square().row())).sorted().dedup();
        let some = if marks.len() == 1 { "One of your marks is" } else { "Some of your marks are" };
        [
            phrase!("{some} wrong. Check {rows}.", rows = lines(self.rules.side(), rows)),
            phrase!("In the one fleet that fits, {truth}.", truth = truth(marks)),
        ]
    }

    /// The board shows it better than a list would.
    fn revealed(&self, _: &Vec<Ship>, _: usize) -> Phrase {
        "This is the one fleet that fits.".into()
    }

    fn drill_task(_: &Drill<Self>) -> Phrase {
        "Mark one open square that this technique proves to be water, or a ship square.".into()
    }

    fn refutation(&self, marks: &[Mark], fleet: &Vec<Ship>) -> Phrase {
        let fleet: Squares = fleet.iter().copied().collect();
        let wrong = marks.iter().copied().filter(|mark| !mark.is_true_of(fleet)).collect_vec();
        phrase!("No: {truth}.", truth = truth(&wrong))
    }
}

/// What the squares of some wrong marks really are.
fn truth(wrong: &[Mark]) -> Phrase {
    are(wrong.iter().map(|mark| mark.opposite()).collect())
}

/// What there is to say once as many ship squares are marked as the fleet has, and they are not it.
pub fn not_yet(clues: &FleetClues, sketch: &Sketch) -> Option<Phrase> {
    let (whole, is_enough) =
        (Sketch::whole(sketch.ships), sketch.ships.len() == clues.ship_squares());
    let broken = clues.ships_left(&whole).err().filter(|_| is_enough)?;
    let why = breach(clues.rules.side(), broken, &whole);
    Some(phrase!("Those are as many ship squares as the fleet has, but {why}.", why = why))
}

/// "Ships to find: 4 3 2 2 1. Found: 3 1."
pub fn roll_call(fleet: &[(usize, bool)]) -> String {
    let list = |lead: &str, is_found| {
        let lengths = fleet.iter().filter(|it| it.1 == is_found).map(|it| it.0).join(" ");
        (!lengths.is_empty()).then(|| format!("{lead}: {lengths}."))
    };
    list("Ships to find", false).into_iter().chain(list("Found", true)).join(" ")
}
