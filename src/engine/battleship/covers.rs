//! How often a sample tries each berth on a wound.

use std::cell::LazyCell;

use itertools::{Itertools, izip};

use super::waters::{Berth, Waters, worth};
use crate::games::battleship::{AREA, LONGEST, Squares};

/// How much likelier a berth is first taken to be for each wound that it explains. Any value is
/// unbiased; a realistic one keeps the weights even.
const PER_WOUND: f64 = 12.0;
/// That is then fitted to each wound, in so many rounds.
const FITTINGS: usize = 20;
/// However many ships the earlier wounds have taken, this much of one is taken to be left.
const LEAST_LEFT: f64 = 0.05;
/// The tickets of the likeliest berth on a wound. Every other has at least one.
const MOST_TICKETS: f64 = 65_536.0;

/// A berth on a wound, which is tried as often as it has tickets.
pub struct Cover {
    pub squares: Squares,
    pub number: u16,
    pub length: u8,
    pub tickets: u32,
}

/// For each berth, about how likely it is to hold a ship. Each ship is placed alone, and each wound
/// draws ships just so strongly that it is covered once on average.
fn rough_chances(waters: &Waters, lean: usize, ships: [u8; LONGEST + 1]) -> Vec<f64> {
    let Waters { berths, wounds, edge, .. } = waters;
    let mut chances = berths.iter().map(|it| worth(it.squares, *edge, lean) as f64).collect_vec();
    let mut pulls = [PER_WOUND; AREA];
    for _ in 0..FITTINGS {
        let mut totals = [0.0; LONGEST + 1];
        for (berth, chance) in izip!(berths, &mut chances) {
            (berth.squares & *wounds).iter().for_each(|wound| *chance *= pulls[wound.index()]);
            totals[berth.length] += *chance;
        }
        let mut covered = [0.0; AREA];
        for (berth, chance) in izip!(berths, &mut chances) {
            *chance *= f64::from(ships[berth.length]) / totals[berth.length];
            (berth.squares & *wounds).iter().for_each(|wound| covered[wound.index()] += *chance);
        }
        // Only half of the way, since the wounds of one ship pull together.
        wounds.iter().for_each(|at| pulls[at.index()] = 1.0 / covered[at.index()].sqrt());
    }
    chances
}

/// By square, the berths on each wound. Where wounds are many, tickets that follow even rough chances
/// make the weights far more even.
pub fn covers(waters: &Waters, lean: usize, ships: [u8; LONGEST + 1]) -> [Vec<Cover>; AREA] {
    let mut covers = [const { Vec::new() }; AREA];
    let chances = LazyCell::new(|| rough_chances(waters, lean, ships));
    let (mut left, mut earlier) = (ships.map(f64::from), Squares::NONE);
    for wound in waters.wounds.iter() {
        let on_it =
            || izip!(0.., &waters.berths, &*chances).filter(|it| it.1.squares.contains(wound));
        // A draw counts the tickets once for each ship that is left.
        let each = |berth: &Berth, chance| chance / left[berth.length].max(LEAST_LEFT);
        let most = on_it().map(|(_, berth, chance)| each(berth, chance)).fold(0.0, f64::max);
        covers[wound.index()].extend(on_it().map(|(number, berth, chance)| Cover {
            squares: berth.squares,
            number,
            length: berth.length as u8,
            tickets: ((MOST_TICKETS * each(berth, chance) / most) as u32).max(1),
        }));
        let fresh = on_it().filter(|(_, berth, _)| !berth.squares.meets(earlier));
        fresh.for_each(|(_, berth, chance)| left[berth.length] -= chance);
        earlier |= wound.into();
    }
    covers
}
