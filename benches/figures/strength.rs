//! Mean shots at five uniform ships, with most of the luck taken out.

use itertools::{Itertools, izip};
use pegboard::bench::{Measured, measured_game};
use rayon::prelude::*;

use crate::program::{heading, mean, mean_and_error};

/// Seeds from here on are never fitted on.
const FRESH: u64 = 1 << 32;
/// The end of a game is slow and varies little, so only one game in so many is played out.
const PLAYED_OUT: u64 = 5;

pub fn measure(games: usize) {
    heading(&[
        &format!("{games} fresh fleets"),
        "Opening",
        "Less its luck",
        "Saved later",
        "Shots",
    ]);
    for (name, no_touch, is_rival) in [
        ("expert", false, false),
        ("expert, no touch", true, false),
        ("rival, in games 11 to 20", false, true),
    ] {
        let game = |nth: u64| {
            let seen = is_rival.then_some(10 + (nth / PLAYED_OUT % 10) as usize);
            measured_game(no_touch, seen, FRESH + nth, nth.is_multiple_of(PLAYED_OUT))
        };
        let games: Vec<_> = (0..games as u64).into_par_iter().map(game).collect();
        let (plain, fair) = (games.iter().map(|it| it.shots).collect_vec(), less_luck(&games));
        let saved = games.iter().filter_map(|it| it.saved_later).collect_vec();
        let [opening, later] = [&fair, &saved].map(|values| mean_and_error(values));
        let (shots, error) = (opening.0 - later.0, opening.1.hypot(later.1));
        let [plain, fair, saved] = [plain, fair, saved].map(|values| mean(&values));
        println!("| {name} | {plain} | {fair} | {saved} | {shots:.2} ± {error:.2} |");
    }
}

/// Takes off the multiple of each kind of luck that leaves the shots most alike, by least squares.
fn less_luck(games: &[Measured]) -> Vec<f64> {
    let mut shots = games.iter().map(|it| it.shots).collect_vec();
    let of_kind = |kind: usize| games.iter().map(|it| it.luck[kind]).collect_vec();
    let mut kinds = (0..games[0].luck.len()).map(of_kind).collect_vec();
    while let Some(luck) = kinds.pop() {
        let usual = mean_and_error(&luck).0;
        let along = |values: &[f64]| -> f64 {
            izip!(values, &luck).map(|(value, luck)| value * (luck - usual)).sum()
        };
        let spread = along(&luck);
        // Some kinds never come up under these rules.
        for values in kinds.iter_mut().chain([&mut shots]).filter(|_| spread > 1e-6) {
            let multiple = along(values) / spread;
            izip!(values, &luck).for_each(|(value, luck)| *value -= multiple * luck);
        }
    }
    shots
}
