//! Supposing one square, and following it a little way until a rule breaks.

use super::by_fleet::Remaining;
use super::{Grid, Plain, Reason, Step};
use crate::games::battleship::{Ship, Squares};
use crate::games::fleet_puzzle::{Breach, Mark, Sketch};

/// What follows is looked for so many times over.
const ROUNDS: usize = 3;
/// Nobody follows a supposition for more steps than this.
const LONGEST_CHAIN: usize = 5;

/// Why a supposition cannot hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Breach(Breach),
    /// So many of the longest ships had only these places, and too few of those are left.
    NoPlace {
        ships: usize,
        places: Vec<Ship>,
    },
}

/// A sketch in which squares are tried.
struct Trial<'a> {
    grid: &'a Grid,
    before: Sketch,
    finished: Squares,
    /// How many of the longest ships are left, and their places, if those are few enough to keep in mind.
    longest: Option<(usize, Vec<Ship>)>,
}

impl Grid {
    /// The suppositions that fail, from the soonest to do so.
    pub(super) fn dead_ends(
        &self,
        sketch: &Sketch,
        suspects: Sketch,
    ) -> impl Iterator<Item = Step> {
        let longest = Remaining::new(self, sketch).and_then(|it| it.places_of_longest());
        let trial =
            Trial { grid: self, before: *sketch, finished: sketch.finished().collect(), longest };
        let follow = |mark| Some((mark, trial.follow(*sketch | Sketch::from_iter([mark]))?));
        let mut failed = Vec::from_iter(suspects.within(sketch.open()).marks().filter_map(follow));
        failed.sort_by_key(|(_, looks)| looks.len());
        failed.into_iter().filter_map(move |(supposed, looks)| trial.told(supposed, &looks))
    }
}

impl Trial<'_> {
    /// The looks that lead from a sketch to a failure, with none to spare.
    fn follow(&self, start: Sketch) -> Option<Vec<Plain>> {
        let (mut sketch, mut looks) = (start, Vec::new());
        for round in 0.. {
            if self.failure(&sketch).is_some() {
                break;
            } else if round == ROUNDS {
                return None;
            }
            let before = sketch;
            let lines = self.grid.lines(Plain::Full).chain(self.grid.lines(Plain::JustRoom));
            for look in self.grid.shapes().chain(Grid::corners(&before)).chain(lines) {
                let finds = look.finds(&before).within(sketch.open());
                if !finds.known().is_empty() {
                    sketch = sketch | finds;
                    looks.push(look);
                }
            }
            if sketch == before {
                return None;
            }
        }
        let fails = |looks: &[Plain]| self.failure(&retrace(start, looks, Squares::ALL)).is_some();
        for nth in (0..looks.len()).rev() {
            let look = looks.remove(nth);
            if !fails(&looks) {
                looks.insert(nth, look);
            }
        }
        (looks.len() <= LONGEST_CHAIN && fails(&looks)).then_some(looks)
    }

    /// Each step of the chain finds only the squares that the failure rests on.
    fn told(&self, supposed: Mark, looks: &[Plain]) -> Option<Step> {
        let mut sketch = self.before | Sketch::from_iter([supposed]);
        let mut needed = retrace(sketch, looks, Squares::ALL).known() & sketch.open();
        for square in needed.iter() {
            if self.failure(&retrace(sketch, looks, needed - square.into())).is_some() {
                needed = needed - square.into();
            }
        }
        let mut chain = Vec::new();
        for &look in looks {
            let finds = look.finds(&sketch).within(needed);
            chain.extend(Step::new(Reason::Plain(look), &sketch, finds));
            sketch = sketch | finds;
        }
        let reason = Reason::DeadEnd { supposed, chain, failure: self.failure(&sketch)? };
        Step::new(reason, &self.before, Sketch::from_iter([supposed.opposite()]))
    }

    fn failure(&self, sketch: &Sketch) -> Option<Failure> {
        if let Err(breach) = self.grid.clues.ships_left(sketch) {
            return Some(Failure::Breach(breach));
        }
        let (ships, places) = self.longest.as_ref()?;
        let still = self.grid.places(sketch, self.finished, places.first()?.length()).take(*ships);
        (still.count() < *ships).then(|| Failure::NoPlace { ships: *ships, places: places.clone() })
    }
}

/// Where some looks lead, if they may find only these squares.
fn retrace(start: Sketch, looks: &[Plain], allowed: Squares) -> Sketch {
    looks.iter().fold(start, |sketch, look| sketch | look.finds(&sketch).within(allowed))
}
