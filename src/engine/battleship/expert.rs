//! The expert opponent: it samples the fleets that fit, and fires where they crowd.
//!
//! It departs from the likeliest square in ways that pay later, by the weights of a [`Tuning`].

use std::sync::LazyLock;

use dashmap::DashMap;
use itertools::{Itertools, izip};

use super::plan::{Hunt, patterns};
use super::sample::{Sampler, worth};
use super::tuning::Tuning;
use super::waters::{Berth, Waters};
use crate::games::battleship::{Chart, Rules, Square, Squares};
use crate::util::dice::Dice;

const SAMPLES: usize = 6000;
/// The appeal of a one-square ship where only luck can find it.
const LOTTERY_APPEAL: f64 = 0.01;
/// Some people hide along the edge, and are taken to like it this many times better.
const EDGE_LIKING: usize = 30;

/// `None` if the fleets that fit are too rare for a sample to find one.
pub fn shot(chart: &Chart, named: Squares, tuning: Tuning, dice: &mut Dice) -> Option<Square> {
    let waters = Waters::new(chart, chart.afloat());
    let (fleets, hider_chance) = fleets_using(chart, &waters, tuning, dice);
    // A hunt is planned as if all berths were alike, which they are not to an edge hider.
    let likings = (hider_chance <= 0.1).then(|| vec![1.0; waters.berths.len()]);
    choose(chart, &waters, &fleets, likings.as_deref(), named, tuning)
}

/// The shot, given how many `fleets` use each berth. It looks ahead if it has `likings` to plan by.
pub fn choose(
    chart: &Chart,
    waters: &Waters,
    fleets: &[f64],
    likings: Option<&[f64]>,
    named: Squares,
    tuning: Tuning,
) -> Option<Square> {
    let (open, no_touch) = (chart.open() - named, chart.rules.no_touch);
    // Where ships may touch, only luck finds one of a single square, so those are left till last.
    let worth_hunting = |length: usize| length > 1 || no_touch;
    let shortest = waters.ships.iter().copied().rfind(|&length| worth_hunting(length)).unwrap_or(1);

    let appeal = |berth: &Berth| {
        let size = if shortest > 1 { tuning.urgency(berth.length, shortest) } else { 1.0 };
        // Under no-touch, open water beside a berth may yet be ruled out for free.
        let exposed =
            ((berth.claim - berth.squares) & open).len() as f64 / (2 * berth.length + 6) as f64;
        if worth_hunting(berth.length) {
            size * (1.0 - tuning.open_water * exposed)
        } else {
            LOTTERY_APPEAL
        }
    };
    let wounded = |berth: &Berth| berth.squares.meets(waters.wounds);
    let berths = || izip!(&waters.berths, fleets);
    let finishing =
        waters.spread(berths().map(|(berth, &fleets)| if wounded(berth) { fleets } else { 0.0 }));
    let hunting = waters.spread(
        berths().map(|(berth, fleets)| if wounded(berth) { 0.0 } else { fleets * appeal(berth) }),
    );

    let pattern = if shortest == 2 { checkerboard(waters) } else { Squares::NONE };
    let value = |square: Square| {
        let bonus = if pattern.contains(square) { tuning.on_pattern } else { 1.0 };
        finishing[square.index()] + hunting[square.index()] * bonus
    };
    let hopeful = open.iter().filter(|&square| value(square) > 0.0);
    let mut best = hopeful.k_largest_by(tuning.look_ahead, |&a, &b| value(a).total_cmp(&value(b)));
    let Some(likings) = likings.filter(|_| shortest > 1 && waters.wounds.is_empty()) else {
        return best.next();
    };
    let hunt = Hunt::new(waters, likings, shortest, tuning);
    best.map(|square| (square, hunt.cost(square)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(square, _)| square)
}

/// For each berth, how many of the fleets that fit use it. Fleets that lean to the edge count for
/// more as the shots so far make such a player likelier; that chance is returned too.
fn fleets_using(
    chart: &Chart,
    waters: &Waters,
    tuning: Tuning,
    dice: &mut Dice,
) -> (Vec<f64>, f64) {
    let (mut fair, mut leaning) = (Sampler::new(waters, 1), Sampler::new(waters, EDGE_LIKING));
    fair.run(SAMPLES, dice);
    leaning.run(SAMPLES / 6, dice);
    let wrecks =
        chart.sunk.iter().map(|ship| worth(ship.squares(), waters.edge, EDGE_LIKING) as f64);
    let weight = tuning.edge_hiders * wrecks.product::<f64>() / inflation(chart.rules);
    let using = izip!(fair.using(), leaning.using()).map(|(fair, leaning)| fair + weight * leaning);
    (using.collect(), weight * leaning.fleets() / (fair.fleets() + weight * leaning.fleets()))
}

/// How many times over leaning counts the fleets of an empty grid.
fn inflation(rules: Rules) -> f64 {
    static KNOWN: LazyLock<DashMap<Rules, f64>> = LazyLock::new(DashMap::new);
    *KNOWN.entry(rules).or_insert_with(|| {
        let waters = Waters::new(&Chart::new(rules), rules.lineup.lengths().collect());
        let [fair, leaning] = [1, EDGE_LIKING].map(|lean| {
            let mut sampler = Sampler::new(&waters, lean);
            sampler.run(SAMPLES, &mut Dice::new("inflation", []));
            sampler.fleets()
        });
        Some(leaning / fair).filter(|ratio| ratio.is_normal()).unwrap_or(f64::INFINITY)
    })
}

/// One colour of a checkerboard meets every ship of two. This is the colour that has the fewer
/// squares left to try.
fn checkerboard(waters: &Waters) -> Squares {
    let pairs = waters.berths.iter().filter(|berth| berth.length == 2).map(|berth| berth.squares);
    let hideouts: Squares = pairs.filter(|squares| !squares.meets(waters.wounds)).collect();
    patterns(2).min_set_by_key(|&color| (color & hideouts).len()).into_iter().collect()
}
