//! Fits the expert's weights.

use itertools::Itertools;
use pegboard::bench::{Tuning, tuned_game};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::program::{heading, mean};

type Weight = fn(&mut Tuning) -> &mut f64;

/// Each weight, and the range that it is drawn from.
const WEIGHTS: [(&str, Weight, [f64; 2]); 6] = [
    ("on_checkerboard", |tuning| &mut tuning.on_checkerboard, [1.0, 2.2]),
    ("on_diagonals", |tuning| &mut tuning.on_diagonals, [1.0, 1.5]),
    ("new_ship", |tuning| &mut tuning.new_ship, [1.0, 3.5]),
    ("longer_ship", |tuning| &mut tuning.longer_ship, [0.1, 1.0]),
    ("longer_ship_no_touch", |tuning| &mut tuning.longer_ship_no_touch, [0.3, 1.0]),
    ("open_water", |tuning| &mut tuning.open_water, [0.0, 1.0]),
];

/// Plays each game with weights drawn at random, and fits a parabola to the shots for each weight.
/// Games differ by far more than weights do, so this takes very many.
pub fn fit(games: usize) {
    let play = |seed: u64| {
        let (mut dice, mut tuning) = (ChaCha8Rng::seed_from_u64(seed), Tuning::FITTED);
        let places = WEIGHTS.map(|(_, weight, [low, high])| {
            let place: f64 = dice.random_range(-1.0..1.0);
            *weight(&mut tuning) = low + (high - low) * (place + 1.0) / 2.0;
            place
        });
        let no_touch = seed % 2 == 1;
        let gain = tuned_game(true, no_touch, seed, tuning, || ()) as f64
            - tuned_game(true, no_touch, seed, Tuning::FITTED, || ()) as f64;
        (places, gain)
    };
    let results: Vec<_> = (0..games as u64).into_par_iter().map(play).collect();
    heading(&["Weight", "In use", "Best fit", "Slope", "Curve"]);
    for (nth, (name, weight, [low, high])) in WEIGHTS.into_iter().enumerate() {
        // Over evenly drawn places these two terms are independent, so each is a plain mean.
        let term = |of: fn(f64) -> f64| {
            results.iter().map(|(places, shots)| of(places[nth]) * shots).collect_vec()
        };
        let (slope, curve) = (term(|x| 3.0 * x), term(|x| 11.25 * (x * x - 1.0 / 3.0)));
        let [b, a] = [&slope, &curve].map(|term| term.iter().sum::<f64>() / games as f64);
        let place = if a > 0.0 { (-b / (2.0 * a)).clamp(-1.0, 1.0) } else { -b.signum() };
        let (in_use, best) =
            (*weight(&mut { Tuning::FITTED }), low + (high - low) * (place + 1.0) / 2.0);
        println!("| `{name}` | {in_use} | {best:.2} | {} | {} |", mean(&slope), mean(&curve));
    }
}
