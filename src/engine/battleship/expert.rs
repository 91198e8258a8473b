//! The expert opponent: it samples the fleets that fit, and fires where they crowd.
//!
//! It departs from the likeliest square in ways that pay later, by the weights of a [`Tuning`].
//! Once the fleets are few enough to list, it plays its best squares out to the end.

use std::sync::LazyLock;

use dashmap::DashMap;
use itertools::{Itertools, izip};

use super::playout::{Playouts, patterns};
use super::sample::Sampler;
use super::tuning::Tuning;
use super::waters::{Berth, Waters, worth};
use crate::games::battleship::{AREA, Chart, Rules, Square, Squares};
use crate::util::dice::Dice;

const SAMPLES: usize = 3000;
/// So many of the best squares are played out: among many fleets, and among few.
const PLAYED_OUT: [usize; 2] = [7, 12];
/// Up to this many fleets, each square is played out along every pattern through it.
const FEW_FLEETS: usize = 1500;
/// A list is used only if no square's chance in it is further than this from what is believed.
const AGREEMENT: f64 = 0.05;
/// The appeal of a one-square ship where only luck can find it.
const LOTTERY_APPEAL: f64 = 0.01;
/// Some people hide along the edge, and are taken to like it this many times better.
const EDGE_LIKING: usize = 30;

/// `None` if the fleets that fit are too rare for a sample to find one.
pub fn shot(chart: &Chart, named: Squares, tuning: Tuning, dice: &mut Dice) -> Option<Square> {
    let waters = Waters::new(chart, chart.afloat());
    choose(chart, &waters, &fleets_using(chart, &waters, tuning, dice), None, named, tuning)
}

/// The shot, given how many `fleets` use each berth. Without `likings`, all berths are alike in a list.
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
        let size = tuning.urgency(berth.length, shortest, no_touch);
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

    let pattern_for = |length| match shortest > 1 && waters.ships.contains(&length) {
        true => leanest_pattern(waters, length),
        false => Squares::NONE,
    };
    let (checkerboard, diagonals) = (pattern_for(2), pattern_for(3));
    let value = |square: Square| {
        let bonus = |pattern: Squares, bonus| if pattern.contains(square) { bonus } else { 1.0 };
        let bonus =
            bonus(checkerboard, tuning.on_checkerboard) * bonus(diagonals, tuning.on_diagonals);
        finishing[square.index()] + hunting[square.index()] * bonus
    };
    let hopeful = open.iter().filter(|&square| value(square) > 0.0);
    let best =
        hopeful.k_largest_by(PLAYED_OUT[1], |&a, &b| value(a).total_cmp(&value(b))).collect_vec();

    let mut hunted = waters.clone();
    hunted.ships.retain(|&length| worth_hunting(length));
    hunted.berths.retain(|berth| worth_hunting(berth.length));
    // The berths are in order of length, so only the first have been left out.
    let skipped = waters.berths.len() - hunted.berths.len();
    let all_fleets = fleets.iter().sum::<f64>() / waters.ships.len() as f64;
    let believed = hunted.spread(fleets[skipped..].iter().map(|it| it / all_fleets));
    let liking = |berth: usize| likings.map_or(1.0, |likings| likings[skipped + berth]);
    let played_out = named
        .is_empty()
        .then(|| play_out(&hunted, liking, &believed, &best, checkerboard, tuning.listed));
    played_out.flatten().or(best.first().copied())
}

/// The square among the `best` that leaves the fewest misses, if the fleets can be listed.
fn play_out(
    waters: &Waters,
    liking: impl Fn(usize) -> f64,
    believed: &[f64; AREA],
    best: &[Square],
    pattern: Squares,
    most: usize,
) -> Option<Square> {
    let (mut playouts, shortest) = (Playouts::new(waters, most, liking)?, *waters.ships.last()?);
    let chances = playouts.chances();
    let chance = |square: &Square| chances[square.index()];
    let mut unhit = Square::all().filter(|&at| !waters.wounds.contains(at));
    unhit.all(|at| (chance(&at) - believed[at.index()]).abs() < AGREEMENT).then_some(())?;
    // A certain hit costs nothing, and may tell something.
    let likeliest = playouts.likeliest();
    if chance(&likeliest) == 1.0 {
        return Some(likeliest);
    }

    let is_few = playouts.size() <= FEW_FLEETS;
    let squares = best.iter().take(PLAYED_OUT[usize::from(is_few)]).copied().chain([likeliest]);
    let all_patterns = patterns(shortest).filter(|_| is_few && shortest > 1).collect_vec();
    let mut misses = |square: Square| {
        let through = all_patterns
            .iter()
            .copied()
            .filter(|it| it.contains(square) || !waters.wounds.is_empty() && shortest == 2);
        let usual = if is_few || !pattern.contains(square) && waters.wounds.is_empty() {
            Squares::NONE
        } else {
            pattern
        };
        through
            .chain([usual])
            .map(|pattern| playouts.misses(square, pattern))
            .fold(f64::INFINITY, f64::min)
    };
    let played =
        squares.unique().filter(|it| chance(it) > 0.0).map(|square| (square, misses(square)));
    played.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
}

/// For each berth, how many of the fleets that fit use it. Fleets that lean to the edge count for
/// more as the shots so far make such a player likelier.
fn fleets_using(chart: &Chart, waters: &Waters, tuning: Tuning, dice: &mut Dice) -> Vec<f64> {
    let (mut fair, mut leaning) = (Sampler::new(waters, 1), Sampler::new(waters, EDGE_LIKING));
    fair.run(SAMPLES, dice);
    leaning.run(SAMPLES / 4, dice);
    let wrecks =
        chart.sunk.iter().map(|ship| worth(ship.squares(), waters.edge, EDGE_LIKING) as f64);
    let weight = tuning.edge_hiders * wrecks.product::<f64>() / inflation(chart.rules);
    let using = izip!(fair.using(), leaning.using()).map(|(fair, leaning)| fair + weight * leaning);
    using.collect()
}

/// How many times over leaning counts the fleets of an empty grid.
fn inflation(rules: Rules) -> f64 {
    static KNOWN: LazyLock<DashMap<Rules, f64>> = LazyLock::new(DashMap::new);
    *KNOWN.entry(rules).or_insert_with(|| {
        let waters = Waters::new(&Chart::new(rules), rules.lineup.lengths().collect());
        let [fair, leaning] = [1, EDGE_LIKING].map(|lean| {
            let mut sampler = Sampler::new(&waters, lean);
            sampler.run(2 * SAMPLES, &mut Dice::new("inflation", []));
            sampler.fleets()
        });
        Some(leaning / fair).filter(|ratio| ratio.is_normal()).unwrap_or(f64::INFINITY)
    })
}

/// Of the patterns that meet every ship of this length, those with the fewest squares left to try.
fn leanest_pattern(waters: &Waters, length: usize) -> Squares {
    let berths = waters.berths.iter().filter(|it| it.length == length).map(|it| it.squares);
    let hideouts: Squares = berths.filter(|squares| !squares.meets(waters.wounds)).collect();
    patterns(length).min_set_by_key(|&pattern| (pattern & hideouts).len()).into_iter().collect()
}
