//! What cannot be measured from outside the process.

pub use crate::engine::battleship::Tuning;
use crate::engine::battleship::arena::bout;
use crate::engine::battleship::luck::Opening;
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

/// A game at five uniform ships, in terms that have little luck in them.
pub struct Measured {
    pub shots: f64,
    pub luck: Vec<f64>,
    pub saved_later: Option<f64>,
}

/// Of the expert, or of the rival once it has seen so many other such fleets.
pub fn measured_game(no_touch: bool, seen: Option<usize>, seed: u64, to_the_end: bool) -> Measured {
    let rules = Rules { no_touch, ..Rules::of(Lineup::FIVE) };
    let deal = |nth| Fleet::deal(rules, &mut Dice::nth("bench", seed, nth));
    let memory = Memory::of(&Vec::from_iter((1..=seen.unwrap_or(0)).map(deal)));
    let level = if seen.is_some() { Level::Rival } else { Level::Expert };
    let shooter = Shooter::new(&Opponent { memory, ..Opponent::new(level, seed) }, rules);
    let opening = Opening::play(&shooter, Chart::new(rules), &deal(0));
    Measured {
        shots: opening.shots,
        luck: opening.luck.into(),
        saved_later: to_the_end.then(|| opening.saved_later(&shooter, &deal(0))),
    }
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
