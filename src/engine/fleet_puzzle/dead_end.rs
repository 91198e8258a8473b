//! Supposing one square, and following it a little way until a rule breaks.

use super::{Grid, Plain, Reason, Step};
use crate::games::battleship::Squares;
use crate::games::fleet_puzzle::{Breach, Mark, Sketch};

/// What follows is looked for so many times over.
const ROUNDS: usize = 3;
/// Nobody follows a supposition for more steps than this.
const LONGEST_CHAIN: usize = 5;

/// Why a supposition cannot hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Breach(Breach),
    /// So many ships of this length are left, with fewer places.
    NoPlace {
        length: usize,
        ships: usize,
    },
}

impl Grid {
    /// The suppositions that fail, from the soonest to do so.
    pub(super) fn dead_ends(
        &self,
        sketch: &Sketch,
        suspects: Sketch,
    ) -> impl Iterator<Item = Step> {
        let follow = |mark| Some((mark, self.follow(*sketch | Sketch::from_iter([mark]))?));
        let mut failed = Vec::from_iter(suspects.within(sketch.open()).marks().filter_map(follow));
        failed.sort_by_key(|(_, looks)| looks.len());
        failed.into_iter().filter_map(|(supposed, looks)| self.told(sketch, supposed, &looks))
    }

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
            let lines = self.lines(Plain::Full).chain(self.lines(Plain::JustRoom));
            for look in self.shapes().chain(Self::corners(&before)).chain(lines) {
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
    fn told(&self, before: &Sketch, supposed: Mark, looks: &[Plain]) -> Option<Step> {
        let mut sketch = *before | Sketch::from_iter([supposed]);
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
        Step::new(reason, before, Sketch::from_iter([supposed.opposite()]))
    }

    fn failure(&self, sketch: &Sketch) -> Option<Failure> {
        let left = match self.clues.ships_left(sketch) {
            Ok(left) => left,
            Err(breach) => return Some(Failure::Breach(breach)),
        };
        let (length, ships) = (left.longest(), left.ships_of(left.longest()));
        let places = self.places(sketch, sketch.finished().collect(), length).take(ships);
        (places.count() < ships).then_some(Failure::NoPlace { length, ships })
    }
}

/// Where some looks lead, if they may find only these squares.
fn retrace(start: Sketch, looks: &[Plain], allowed: Squares) -> Sketch {
    looks.iter().fold(start, |sketch, look| sketch | look.finds(&sketch).within(allowed))
}
