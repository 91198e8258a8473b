//! What cannot be measured from outside the process.

use crate::engine::battleship::arena::bout;
use crate::games::battleship::{Fleet, Level, Lineup, Opponent, Rules};
use crate::util::dice::Dice;

/// Plays the expert against a fleet, calling back after each of its shots.
pub fn expert_game(five: bool, no_touch: bool, seed: u64, after_shot: impl FnMut()) {
    let rules = Rules { no_touch, ..Rules::of(if five { Lineup::FIVE } else { Lineup::TEN }) };
    let fleet = Fleet::deal(rules, &mut Dice::nth("bench", seed, 0));
    bout(rules, &Opponent { level: Level::Expert, seed }, &fleet, after_shot);
}
