//! The expert opponent: it samples the fleets that fit, and fires where they crowd.
//!
//! It departs from the likeliest square in ways that pay later. The weights were fitted to the results
//! of many games, each played with weights drawn at random.

use std::sync::OnceLock;

use itertools::{Itertools, izip};

use super::sample::{Sampler, worth};
use super::waters::{Berth, Waters};
use crate::dice::Dice;
use crate::games::battleship::{Chart, Rules, Square, Squares};

const SAMPLES: usize = 6000;
const ON_PATTERN: f64 = 1.5;
const SHELTER: f64 = 0.6;
const LAST: f64 = 0.01;
/// Some people hide along the edge. Such a player is taken to like it this much better,
const LEAN: usize = 30;
/// and to turn up this often for each one who places at random.
const LEANERS: f64 = 0.01;

/// `None` if the fleets that fit are too rare for a sample to find one.
pub fn shot(chart: &Chart, dice: &mut Dice) -> Option<Square> {
    let waters = Waters::new(chart, chart.afloat());
    let fleets = fleets_using(chart, &waters, dice);
    let (open, no_touch) = (chart.open(), chart.rules.no_touch);
    // Where ships may touch, only luck finds one of a single square, so those are left till last.
    let worth_hunting = |length: usize| length > 1 || no_touch;
    let shortest = waters.ships.iter().copied().rfind(|&length| worth_hunting(length)).unwrap_or(1);

    let appeal = |berth: &Berth| {
        // Long ships turn up by the way, in the hunt for short ones.
        let size = if shortest > 1 { (shortest as f64 / berth.length as f64).sqrt() } else { 1.0 };
        // Under no-touch, open water beside a berth may yet be ruled out for free.
        let exposed =
            ((berth.claim - berth.squares) & open).len() as f64 / (2 * berth.length + 6) as f64;
        if worth_hunting(berth.length) { size * (1.0 - SHELTER * exposed) } else { LAST }
    };
    let wounded = |berth: &Berth| berth.squares.meets(waters.wounds);
    let berths = || izip!(&waters.berths, &fleets);
    let finishing =
        waters.spread(berths().map(|(berth, &fleets)| if wounded(berth) { fleets } else { 0.0 }));
    let hunting = waters.spread(
        berths().map(|(berth, fleets)| if wounded(berth) { 0.0 } else { fleets * appeal(berth) }),
    );

    let pattern = if shortest == 2 { checkerboard(&waters) } else { Squares::NONE };
    let value = |square: Square| {
        let bonus = if pattern.contains(square) { ON_PATTERN } else { 1.0 };
        finishing[square.index()] + hunting[square.index()] * bonus
    };
    open.iter().filter(|&square| value(square) > 0.0).max_by(|&a, &b| value(a).total_cmp(&value(b)))
}

/// For each berth, how many of the fleets that fit use it. Fleets that lean to the edge count for
/// more as the shots so far make such a player likelier.
fn fleets_using(chart: &Chart, waters: &Waters, dice: &mut Dice) -> Vec<f64> {
    let (mut fair, mut leaning) = (Sampler::new(waters, 1), Sampler::new(waters, LEAN));
    fair.run(SAMPLES, dice);
    leaning.run(SAMPLES / 6, dice);
    let wrecks = chart.sunk.iter().map(|ship| worth(ship.squares(), LEAN) as f64);
    let weight = LEANERS * wrecks.product::<f64>() / inflation(chart.rules);
    izip!(fair.using(), leaning.using()).map(|(fair, leaning)| fair + weight * leaning).collect()
}

/// How many times over leaning counts the fleets of an empty grid.
fn inflation(rules: Rules) -> f64 {
    static KNOWN: [[OnceLock<f64>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
    *KNOWN[rules.lineup as usize][usize::from(rules.no_touch)].get_or_init(|| {
        let waters = Waters::new(&Chart::new(rules), rules.lineup.lengths().to_vec());
        let [fair, leaning] = [1, LEAN].map(|lean| {
            let mut sampler = Sampler::new(&waters, lean);
            sampler.run(SAMPLES, &mut Dice::new("inflation", []));
            sampler.fleets()
        });
        leaning / fair
    })
}

/// One colour of a checkerboard meets every ship of two. This is the colour that has the fewer
/// squares left to try.
fn checkerboard(waters: &Waters) -> Squares {
    let pairs = waters.berths.iter().filter(|berth| berth.length == 2).map(|berth| berth.squares);
    let hideouts: Squares = pairs.filter(|squares| !squares.meets(waters.wounds)).collect();
    let dark: Squares =
        Square::all().filter(|square| (square.row() + square.column()) % 2 == 0).collect();
    [dark, !dark]
        .into_iter()
        .min_set_by_key(|&color| (color & hideouts).len())
        .into_iter()
        .collect()
}
