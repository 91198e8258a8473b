//! What cannot be measured from outside the process.

pub use crate::engine::battleship::Tuning;
use crate::engine::battleship::arena::bout;
pub use crate::engine::battleship::luck::{Luck, less_luck};
pub use crate::engine::battleship::rival::COVERED;
use crate::engine::battleship::{Mind, Shooter};
use crate::games::battleship::{Chart, Fleet, Level, Lineup, Memory, Opponent, Rules};
use crate::util::dice::Dice;

fn rules(five: bool, no_touch: bool) -> Rules {
    Rules { no_touch, ..Rules::of(if five { Lineup::FIVE } else { Lineup::TEN }) }
}

fn dealt(rules: Rules, seed: u64, nth: usize) -> Fleet {
    Fleet::deal(rules, &mut Dice::nth("bench", seed, nth))
}

fn luck_of(shooter: &Shooter, rules: Rules) -> Luck {
    let (fleet, dice) = (dealt(rules, shooter.seed, 0), &mut Dice::nth("luck", shooter.seed, 0));
    Luck::of_game(shooter, Chart::new(rules), &fleet, dice)
}

/// Plays the expert against a uniform fleet, calling back after each of its shots.
pub fn expert_game(five: bool, no_touch: bool, seed: u64, after_shot: impl FnMut()) {
    let (rules, mind) = (rules(five, no_touch), Mind::Expert(Tuning::FITTED));
    bout(rules, &Shooter { mind, seed }, &dealt(rules, seed, 0), after_shot);
}

/// The luck of such a game, with these weights.
pub fn expert_luck(five: bool, no_touch: bool, seed: u64, tuning: Tuning) -> Luck {
    luck_of(&Shooter { mind: Mind::Expert(tuning), seed }, rules(five, no_touch))
}

/// The same of the rival at five ships, once it has seen so many other uniform fleets.
pub fn rival_luck(seen: usize, seed: u64) -> Luck {
    let rules = rules(true, false);
    let memory = Memory::of(&Vec::from_iter((1..=seen).map(|nth| dealt(rules, seed, nth))));
    luck_of(&Shooter::new(&Opponent { memory, ..Opponent::new(Level::Rival, seed) }, rules), rules)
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
        chart.fire(&fleet, Shooter::new(&opponent, rules).square(&chart));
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
