//! Which squares belong to a net: a small set that meets every berth of one length.
//!
//! A search that keeps to a net wastes no shots. On an empty grid that is a checkerboard or a set of
//! diagonals, but misses and wrecks soon leave pockets that each have a best pattern of their own.
//! So the net is found afresh for each shot, by belief propagation: each berth pulls on its squares,
//! and the harder the less it can count on its others.

use itertools::{Itertools, izip};

use crate::games::battleship::{AREA, LONGEST, Squares};

/// More rounds would settle on one net, and hide the others that are as good.
const ROUNDS: usize = 8;
/// The odds that a square is in the net: at first, and if no berth pulls on it.
const FIRST_ODDS: f64 = 0.5;
const IDLE_ODDS: f64 = 0.064;
/// Even a berth that must be met is let go now and then, which keeps every pull finite.
const MOST_NEED: f64 = 0.965;

/// For each square, its chance of being in the net. Each berth has a need to be met, from 0 to 1.
pub fn net(berths: impl Iterator<Item = (Squares, f64)>) -> [f64; AREA] {
    let mut berths = berths.map(|(squares, need)| (squares, need, [1.0; LONGEST])).collect_vec();
    let mut odds = [FIRST_ODDS; AREA];
    for _ in 0..ROUNDS {
        let mut next = [IDLE_ODDS; AREA];
        for (squares, need, pulls) in &mut berths {
            // A square's chance of being left out, but for this berth's own pull.
            let left_out = |pull: f64, at: usize| pull / (pull + odds[at]);
            let all_left_out: f64 = izip!(&*pulls, squares.iter())
                .map(|(&pull, at)| left_out(pull, at.index()))
                .product();
            for (pull, at) in izip!(pulls, squares.iter()) {
                let others_left_out = all_left_out / left_out(*pull, at.index());
                // Only half of the way to the new pull, or neighbours would swing to and fro.
                *pull = (*pull / (1.0 - MOST_NEED * *need * others_left_out)).sqrt();
                next[at.index()] *= *pull;
            }
        }
        odds = next;
    }
    odds.map(|odds| odds / (1.0 + odds))
}
