//! The expert opponent: it samples the fleets that fit, and fires where they crowd.
//!
//! It departs from the likeliest square in ways that pay later. The weights here were fitted by
//! playing many games with each set at random.

use std::sync::OnceLock;

use itertools::{Itertools, izip};

use super::sample::{Sampler, worth};
use super::waters::{Berth, Waters};
use crate::dice::Dice;
use crate::games::battleship::{Chart, Rules, Square, Squares};

const SAMPLES: usize = 6000;
/// Some people hide along the edge. Such a player is taken to like it this much better,
const LEAN: usize = 30;
/// and to turn up this often for each one who places at random.
const LEANERS: f64 = 0.01;

/// `None` if the fleets that fit are too rare for a sample to find one.
pub fn shot(chart: &Chart, dice: &mut Dice) -> Option<Square> {
    let waters = Waters::new(chart, chart.afloat());
    let fleets = fleets_using(chart, &waters, dice);
    let (open, wounds) = (chart.open(), waters.wounds);
    let shortest = waters.ships.iter().copied().filter(|&length| length > 1).min().unwrap_or(1);
    let lattice = lattice(&waters, shortest);

    let values = |hunting: bool| {
        izip!(&waters.berths, &fleets).map(move |(berth, fleets)| {
            match berth.squares.meets(wounds) {
                wounded if wounded == hunting => 0.0,
                true => *fleets,
                false => fleets * appeal(berth, chart.rules, shortest, open),
            }
        })
    };
    let (finishing, hunting) = (waters.spread(values(false)), waters.spread(values(true)));
    let bonus = if shortest == 2 { 1.45 } else { 1.2 };
    let value = |square: Square| {
        finishing[square.index()]
            + hunting[square.index()] * if lattice.contains(square) { bonus } else { 1.0 }
    };
    open.iter().filter(|&square| value(square) > 0.0).max_by(|&a, &b| value(a).total_cmp(&value(b)))
}

fn appeal(berth: &Berth, _rules: Rules, shortest: usize, _open: Squares) -> f64 {
    if berth.length == 1 && shortest > 1 { 0.01 } else { 1.0 }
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

/// Every `length`th diagonal meets every ship that long. These are the sets of such diagonals
/// that leave the fewest squares to try, given the shots so far.
fn lattice(waters: &Waters, length: usize) -> Squares {
    let hideouts = waters
        .berths
        .iter()
        .filter(|berth| berth.length == length && !berth.squares.meets(waters.wounds));
    let hideouts: Squares = hideouts.map(|berth| berth.squares).collect();
    let diagonals = |(slope, offset): (usize, usize)| -> Squares {
        Square::all()
            .filter(|square| (square.row() + slope * square.column()) % length == offset)
            .collect()
    };
    let all = [1, length - 1].into_iter().cartesian_product(0..length).map(diagonals);
    all.min_set_by_key(|&lattice| (lattice & hideouts).len()).into_iter().collect()
}
