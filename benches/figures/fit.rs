//! Tells whether the expert's weights would be better higher or lower, against uniform fleets.

use itertools::{Itertools, izip};
use pegboard::bench::{Tuning, expert_luck, less_luck};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::program::{heading, mean};
use crate::strength::FEWEST_GAMES;

type Weight = fn(&mut Tuning) -> &mut f64;

const WEIGHTS: [(&str, Weight); 10] = [
    ("new_two", |tuning| &mut tuning.new_two),
    ("new_three", |tuning| &mut tuning.new_three),
    ("new_longer", |tuning| &mut tuning.new_longer),
    ("wounded_two", |tuning| &mut tuning.wounded_two),
    ("per_wound", |tuning| &mut tuning.per_wound),
    ("in_net_for_two", |tuning| &mut tuning.in_net_for_two),
    ("in_net_for_longer", |tuning| &mut tuning.in_net_for_longer),
    ("sure_hit", |tuning| &mut tuning.sure_hit),
    ("open_neighbour", |tuning| &mut tuning.open_neighbour),
    ("beside_ship", |tuning| &mut tuning.beside_ship),
];

/// The share of itself by which a weight is moved.
const NUDGE: f64 = 0.3;

/// Each game moves every weight up or down at random. A weight is at its best where games take
/// as many shots either way.
pub fn fit(games: usize) {
    let title = "Shots more with a weight up than down";
    heading(&[title, "five", "five, no touch", "ten", "ten, no touch"]);
    let columns = [(true, false), (true, true), (false, false), (false, true)]
        .map(|(five, no_touch)| slopes(five, no_touch, games.max(FEWEST_GAMES)));
    for (nth, (name, _)) in WEIGHTS.iter().enumerate() {
        println!("| `{name}` | {} |", columns.iter().map(|slopes| &slopes[nth]).join(" | "));
    }
}

fn slopes(five: bool, no_touch: bool, games: usize) -> Vec<String> {
    let play = |seed: u64| {
        let (mut dice, mut tuning) = (ChaCha8Rng::seed_from_u64(seed), Tuning::FITTED);
        let signs = WEIGHTS.map(|(_, weight)| {
            let sign = if dice.random() { 1.0 } else { -1.0 };
            *weight(&mut tuning) *= 1.0 + NUDGE * sign;
            sign
        });
        (signs, expert_luck(five, no_touch, seed, tuning))
    };
    let (signs, played): (Vec<_>, Vec<_>) = (0..games as u64).into_par_iter().map(play).unzip();
    let shots = less_luck(&played);
    let usual = shots.iter().sum::<f64>() / games as f64;
    let slope = |nth: usize| {
        let gaps = izip!(&signs, &shots).map(|(signs, shots)| 2.0 * signs[nth] * (shots - usual));
        mean(&gaps.collect_vec())
    };
    (0..WEIGHTS.len()).map(slope).collect()
}
