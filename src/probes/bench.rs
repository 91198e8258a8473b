//! What cannot be measured from outside the process.

pub use crate::engine::battleship::Tuning;
use crate::engine::battleship::arena::{bout, saving};
pub use crate::engine::battleship::rival::COVERED;
use crate::engine::battleship::{Mind, Shooter};
use crate::games::battleship::{Chart, Fleet, Level, Lineup, Memory, Opponent, Rules};
use crate::util::dice::Dice;

/// Plays the expert against a fleet, calling back after each of its shots.
pub fn expert_game(five: bool, no_touch: bool, seed: u64, after_shot: impl FnMut()) {
    tuned_game(five, no_touch, seed, Tuning::FITTED, after_shot);
}

/// The same with other weights. Returns how many shots it took.
pub fn tuned_game(
    five: bool,
    no_touch: bool,
    seed: u64,
    tuning: Tuning,
    after_shot: impl FnMut(),
) -> usize {
    let rules = Rules { no_touch, ..Rules::of(if five { Lineup::FIVE } else { Lineup::TEN }) };
    let fleet = Fleet::deal(rules, &mut Dice::nth("bench", seed, 0));
    bout(rules, &Shooter { mind: Mind::Expert(tuning), seed }, &fleet, after_shot).shots.len()
}

/// What the expert's choices in one five-ship game save over the likeliest squares, once the fleets can be listed.
pub fn shots_saved(no_touch: bool, seed: u64, tuning: Tuning) -> f64 {
    let rules = Rules { no_touch, ..Rules::of(Lineup::FIVE) };
    let (fleet, mut chart) =
        (Fleet::deal(rules, &mut Dice::nth("bench", seed, 0)), Chart::new(rules));
    let shots = bout(rules, &Shooter { mind: Mind::Expert(tuning), seed }, &fleet, || ()).shots;
    shots.into_iter().map(|square| (saving(&chart, square), chart.fire(&fleet, square)).0).sum()
}

/// The shots that the rival, or else the expert, takes to sink the last of some five-ship fleets,
/// having seen the others.
pub fn last_game(rival: bool, layouts: &[String], seed: u64) -> usize {
    let (rules, opponent, fleet) = facing(rival, layouts, seed);
    bout(rules, &Shooter::new(&opponent, rules), &fleet, || ()).shots.len()
}

/// The same game as a player meets it, where the rival thinks its belief out anew for each shot.
pub fn live_game(layouts: &[String], seed: u64, mut after_shot: impl FnMut()) {
    let (rules, opponent, fleet) = facing(true, layouts, seed);
    let mut chart = Chart::new(rules);
    while !chart.all_sunk() {
        chart.fire(&fleet, Shooter::new(&opponent, rules).volley(&chart, 1).squares()[0]);
        after_shot();
    }
}

fn facing(rival: bool, layouts: &[String], seed: u64) -> (Rules, Opponent, Fleet) {
    let rules = Rules::of(Lineup::FIVE);
    let mut fleets: Vec<_> =
        layouts.iter().map(|it| Fleet::read(rules, it).expect("it is legal")).collect();
    let (last, level) =
        (fleets.pop().expect("there is one"), if rival { Level::Rival } else { Level::Expert });
    (rules, Opponent { memory: Memory::of(&fleets), ..Opponent::new(level, seed) }, last)
}
