//! The odds where shots are known to have sunk ships, but not where those ships lay.
//!
//! Such a ship is placed like those afloat, in one count. The shot is a wound that must be covered,
//! and the only berths on it are those that it could have sunk.

use itertools::Itertools;

use super::count::count;
use super::odds::{Odds, Singles, sampled};
use super::waters::{Berth, Waters};
use crate::games::battleship::{AREA, Chart, Ship, Square, Squares};

/// A shot that sank a ship.
#[derive(Clone, Copy)]
pub struct Sinking {
    pub square: Square,
    pub length: Option<usize>,
    /// The squares that had been hit by then, this one too.
    pub hits: Squares,
}

impl Sinking {
    pub fn allows(&self, ship: Squares) -> bool {
        !ship.contains(self.square)
            || ship.within(self.hits) && self.length.is_none_or(|length| length == ship.len())
    }
}

/// The fleets in which a given number of the shots sank ships of one square.
struct Share {
    fleets: f64,
    /// The same, unless it is an estimate.
    counted: Option<u64>,
    chances: [f64; AREA],
    /// The sunk ships that all of these fleets have.
    wrecks: Vec<Ship>,
}

/// The odds, and the sunk ships whose squares are certain. `None` if no fleet fits.
/// The chart has each of the shots as a hit.
pub fn odds(chart: &Chart, sinkings: &[Sinking], fuel: usize) -> Option<(Odds, Vec<Ship>)> {
    let allows = |ship: Squares| sinkings.iter().all(|sinking| sinking.allows(ship));
    chart.sunk.iter().all(|ship| allows(ship.squares())).then_some(())?;
    let shots: Squares = sinkings.iter().map(|sinking| sinking.square).collect();
    let (is_clear, has_room) = (Waters::is_clear(chart), Waters::has_room(chart));
    let are_singles_apart = !chart.rules.no_touch;
    let is_open = |berth: &Berth| match berth.squares.meets(shots) {
        true => is_clear(berth) && allows(berth.squares),
        false => has_room(berth) && !(are_singles_apart && berth.length == 1),
    };

    // Ships of one square that are afloat need no search, so only those that sank are placed.
    let afloat = chart.afloat();
    let singles = afloat.iter().filter(|&&length| length == 1 && are_singles_apart).count();
    let share = |left_afloat: usize| {
        let placed = &afloat[..afloat.len() - left_afloat];
        let waters = Waters::with_berths(chart, placed.into(), is_open);
        Share::of(&waters, &Singles::beside(placed, left_afloat, chart), fuel)
    };
    let shares = (0..=singles).filter_map(share).collect_vec();

    let fleets: f64 = shares.iter().map(|share| share.fleets).sum();
    // Rounding must not make a certain hit look less than certain.
    let chance = |at: usize| match shares.iter().all(|share| share.chances[at] == 1.0) {
        true => 1.0,
        false => shares.iter().map(|it| it.chances[at] * (it.fleets / fleets)).sum(),
    };
    let mut wrecks = shares.first()?.wrecks.clone();
    wrecks.retain(|wreck| shares.iter().all(|share| share.wrecks.contains(wreck)));
    let counted = shares.iter().map(|share| share.counted).sum();
    Some((Odds::of_chances(chart, (0..AREA).map(chance).collect(), counted), wrecks))
}

impl Share {
    fn of(waters: &Waters, singles: &Singles, fuel: usize) -> Option<Self> {
        let (fleets, using, counted) = match count(waters, fuel).map(|census| census.count) {
            Some(count) => {
                let using = count.using.iter().map(|&fleets| fleets as f64).collect_vec();
                (count.fleets as f64, using, Some(count.fleets * singles.ways()))
            }
            None => {
                let sampler = sampled(waters);
                (sampler.fleets(), sampler.using().collect(), None)
            }
        };
        let wrecks = waters
            .berths
            .iter()
            .zip(&using)
            .filter(|&(berth, &using)| using == fleets && berth.squares.within(waters.wounds))
            .map(|(berth, _)| berth.ship)
            .collect();
        let chances = waters.spread(using).map(|it| singles.added_to((it / fleets).min(1.0)));
        let fleets = fleets * singles.ways() as f64;
        (fleets > 0.0).then_some(Self { fleets, counted, chances, wrecks })
    }
}
