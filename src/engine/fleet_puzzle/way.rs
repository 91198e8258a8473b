//! Which step comes next: always one of the easiest technique that finds anything.

use std::cmp::Reverse;

use itertools::Itertools;

use super::by_fleet::Remaining;
use super::{Grid, Plain, Reason, Step};
use crate::games::battleship::{Ship, Squares};
use crate::games::fleet_puzzle::{Sketch, Technique};
use crate::games::puzzle::Difficulty;

/// The order in which a person looks. A ship is followed by its water, and a line that gives ships
/// comes before one that gives water.
const ORDER: [Technique; 11] = {
    use Technique::*;
    [
        GivenShape, NoTouching, JustRoom, FullLine, TooLong, OnlyPlace, TooSmall, WhichShip,
        EitherWay, TightLine, DeadEnd,
    ]
};

impl Grid {
    /// Every step that a technique can take, with the best first. The `fleet` that fits, if it is
    /// known, only saves supposing what is true.
    pub(super) fn steps_by(
        &self,
        technique: Technique,
        sketch: &Sketch,
        fleet: Option<Squares>,
    ) -> Vec<Step> {
        let step = |look: Plain| look.step(sketch);
        let remaining = |find: fn(&Remaining) -> Vec<Step>| {
            Remaining::new(self, sketch).map(|it| find(&it)).unwrap_or_default()
        };
        match technique {
            Technique::GivenShape => self.shapes().filter_map(step).collect(),
            Technique::NoTouching => Self::corners(sketch).filter_map(step).collect(),
            Technique::JustRoom => self.lines(Plain::JustRoom).filter_map(step).collect(),
            Technique::FullLine => {
                let lines = self.lines(Plain::Full).filter_map(step);
                lines.sorted_by_key(|it| Reverse(it.finds.water.len())).collect()
            }
            Technique::TooLong => remaining(|it| it.too_long()),
            Technique::TooSmall => remaining(|it| it.too_small()),
            Technique::WhichShip => remaining(|it| it.which_ship()),
            Technique::OnlyPlace | Technique::EitherWay => {
                let steps = remaining(|it| it.few_places()).into_iter();
                steps.filter(|step| step.technique() == Some(technique)).collect()
            }
            Technique::TightLine => self.tight_lines(sketch),
            Technique::DeadEnd => self.dead_ends(sketch, suspects(fleet)).collect(),
        }
    }

    /// The next step that takes no technique above a level.
    pub(super) fn next(
        &self,
        sketch: &Sketch,
        level: Difficulty,
        fleet: Option<Squares>,
    ) -> Option<Step> {
        let first = |technique| match technique {
            Technique::DeadEnd => self.dead_ends(sketch, suspects(fleet)).next(),
            _ => self.steps_by(technique, sketch, fleet).into_iter().next(),
        };
        let mut techniques =
            ORDER.into_iter().filter(|it| it.level() <= level && !sketch.open().is_empty());
        self.whole_fleet(sketch)
            .or_else(|| self.empty_lines(sketch))
            .or_else(|| techniques.find_map(first))
    }

    /// The next step from any sketch that is true. Where the techniques run out, it takes a ship from
    /// the `fleet`, if only one fits.
    pub fn step_from(&self, sketch: &Sketch, fleet: Option<&[Ship]>) -> Option<Step> {
        let squares = fleet.map(|ships| ships.iter().copied().collect());
        let searched = |&ship: &Ship| {
            let (ships, around) = (ship.squares(), ship.squares().with_surroundings());
            Step::new(Reason::Search(ship), sketch, Sketch { ships, water: around - ships })
        };
        self.next(sketch, Difficulty::Hard, squares).or_else(|| fleet?.iter().find_map(searched))
    }

    /// Every step from the given squares. Some fleet must fit them.
    pub fn way(&self, fleet: Option<&[Ship]>) -> Vec<Step> {
        let first = self.step_from(&self.clues.opening(), fleet);
        std::iter::successors(first, |step| self.step_from(&step.after(), fleet)).collect()
    }
}

/// The marks that might be false.
fn suspects(fleet: Option<Squares>) -> Sketch {
    let any = Sketch { ships: Squares::ALL, water: Squares::ALL };
    fleet.map_or(any, |fleet| Sketch::whole(!fleet))
}
