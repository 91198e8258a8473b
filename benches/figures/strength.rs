//! Mean shots at uniform fleets, with most of the luck taken out.

use itertools::Itertools;
use pegboard::bench::{Luck, Tuning, expert_luck, less_luck, rival_luck};
use rayon::prelude::*;

use crate::program::{heading, mean};

/// Seeds from here on are never fitted on.
const FRESH: u64 = 1 << 32;

/// Fewer games would tell too little of what each kind of luck is worth.
pub const FEWEST_GAMES: usize = 2000;

pub fn measure(games: usize) {
    let games = games.max(FEWEST_GAMES);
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
