//! Mean shots at uniform fleets, with most of the luck taken out.

use itertools::{Itertools, izip};
use pegboard::bench::{Luck, Tuning, expert_luck, rival_luck};
use rayon::prelude::*;

use crate::program::{heading, mean, mean_and_error};

/// Seeds from here on are never fitted on.
const FRESH: u64 = 1 << 32;

pub fn measure(games: usize) {
    heading(&["Shooter", "Fleet", "Games", "Shots", "Less their luck"]);
    let expert = |five, no_touch| move |seed| expert_luck(five, no_touch, seed, Tuning::FITTED);
    row("`expert` | five", games, expert(true, false));
    // The other rows need not be as fine, and take longer for each game.
    row("`expert` | five, no touch", games / 4, expert(true, true));
    row("`expert` | ten, no touch", games / 4, expert(false, true));
    row("`expert` | ten, until the last long ship sinks", games / 4, expert(false, false));
    row("`rival`, in games 11 to 20 | five", games / 4, |seed| {
        rival_luck(10 + (seed % 10) as usize, seed)
    });
}

fn row(name: &str, games: usize, play: impl Fn(u64) -> Luck + Sync + Send) {
    let played: Vec<_> = (FRESH..FRESH + games as u64).into_par_iter().map(play).collect();
    let shots = played.iter().map(|game| game.shots as f64).collect_vec();
    println!("| {name} | {games} | {} | {} |", mean(&shots), mean(&less_luck(&played)));
}

/// Takes off the multiple of each kind of luck that leaves the shots most alike, by least squares.
pub fn less_luck(games: &[Luck]) -> Vec<f64> {
    let mut shots = games.iter().map(|game| game.shots as f64).collect_vec();
    let of_kind = |kind: usize| games.iter().map(|game| game.surprises[kind]).collect_vec();
    let mut kinds = (0..games[0].surprises.len()).map(of_kind).collect_vec();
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
