//! The expert opponent: it samples the fleets that fit, and fires where they crowd.
//!
//! The likeliest square is not always the one that ends the game soonest. So it also weighs which
//! ship a shot may hit, and whether a miss there would have been needed anyway. [`Tuning`] has the weights.

use std::sync::LazyLock;

use dashmap::DashMap;
use itertools::{Itertools, izip};

use super::net::net;
use super::sample::Sampler;
use super::tuning::Tuning;
use super::waters::{Berth, Waters, worth};
use crate::games::battleship::{AREA, Chart, Rules, Square, Squares};
use crate::util::dice::Dice;

const SAMPLES: usize = 3000;
/// A hit that is this likely is taken at once: it costs nothing, and may tell something.
const CERTAIN: f64 = 0.9999;
/// The worth of a hit on a one-square ship, where only luck can find it.
const LOTTERY_WORTH: f64 = 0.003;
/// Some people hide along the edge, and are taken to like it this many times better.
const EDGE_LIKING: usize = 30;

/// `None` if the fleets that fit are too rare for a sample to find one.
pub fn shot(chart: &Chart, named: Squares, tuning: Tuning, dice: &mut Dice) -> Option<Square> {
    let waters = Waters::new(chart, chart.afloat());
    choose(chart, &waters, &fleets_using(chart, &waters, tuning, dice), named, tuning)
}

/// The shot, given how many `fleets` use each berth, unless none does.
pub fn choose(
    chart: &Chart,
    waters: &Waters,
    fleets: &[f64],
    named: Squares,
    tuning: Tuning,
) -> Option<Square> {
    let all_fleets = fleets.iter().sum::<f64>() / waters.ships.len() as f64;
    (all_fleets > 0.0).then_some(())?;
    let chances = fleets.iter().map(|fleets| fleets / all_fleets).collect_vec();
    let (hunt, open) = (Hunt { waters, chances }, chart.open() - named);

    // Where ships may touch, only luck finds one of a single square, so those are left till last.
    let hunts_singles = chart.rules.no_touch && waters.ships.contains(&1);
    let hunted = |berth: &Berth| f64::from(berth.length > 1 || hunts_singles);
    let lottery = hunt.by_square(|berth| (1.0 - hunted(berth)) * LOTTERY_WORTH);
    let hit = hunt.by_square(hunted);
    let gain = hunt.by_square(|berth| match hunt.is_wounded(berth) {
        true => tuning.worth_of_wounded(berth.length, waters.wounds.len(), hunts_singles),
        false => hunted(berth) * tuning.worth_of_new(berth.length, hunts_singles),
    });
    let needed = match hunts_singles {
        true => hunt.ships_beside().map(|ships| tuning.liking_beside(ships)),
        false => hunt.liking_for_nets(tuning),
    };

    let appeal = |square: Square| {
        let at = square.index();
        let neighbours = (Squares::from(square).neighbours() & open).len() as f64;
        let liking = (1.0 + tuning.sure_hit * hit[at]) * (1.0 + tuning.open_neighbour * neighbours);
        if hit[at] > CERTAIN { f64::INFINITY } else { gain[at] * needed[at] * liking + lottery[at] }
    };
    let hopeful = open.iter().map(|square| (square, appeal(square))).filter(|it| it.1 > 0.0);
    hopeful.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
}

/// The ships afloat, and the chance that each berth holds one.
struct Hunt<'a> {
    waters: &'a Waters,
    chances: Vec<f64>,
}

impl Hunt<'_> {
    fn berths(&self) -> impl Iterator<Item = (&Berth, f64)> {
        izip!(&self.waters.berths, self.chances.iter().copied())
    }

    fn is_wounded(&self, berth: &Berth) -> bool {
        berth.squares.meets(self.waters.wounds)
    }

    /// For each square, what a shot there brings on average, if a hit on a berth has this value.
    fn by_square(&self, value: impl Fn(&Berth) -> f64) -> [f64; AREA] {
        self.waters.spread(self.berths().map(|(berth, chance)| chance * value(berth)))
    }

    /// How many times better each square is liked for the nets that it is in.
    fn liking_for_nets(&self, tuning: Tuning) -> [f64; AREA] {
        let mut likings = [1.0; AREA];
        for &length in self.waters.ships.iter().dedup().filter(|&&length| length > 1) {
            izip!(&mut likings, self.net_for(length))
                .for_each(|(liking, in_net)| *liking *= tuning.liking_in_net(length, in_net));
        }
        likings
    }

    /// For each square, the chance that a ship of this length is still to find, and that the square
    /// is in the net for it.
    fn net_for(&self, length: usize) -> [f64; AREA] {
        let hideouts =
            || self.berths().filter(|(it, _)| it.length == length && !self.is_wounded(it));
        let still_to_find = hideouts().map(|(_, chance)| chance).sum::<f64>().min(1.0);
        // The net can pass over a berth that a wounded ship runs into, but only if that is likely.
        let wounded = self.by_square(|berth| f64::from(self.is_wounded(berth)));
        let need = |squares: Squares| {
            let clear: f64 = squares.iter().map(|at| 1.0 - wounded[at.index()]).product();
            1.0 - (1.0 - clear) * (1.0 - clear)
        };
        net(hideouts().map(|(berth, _)| (berth.squares, need(berth.squares))))
            .map(|in_net| still_to_find * in_net)
    }

    /// For each square, how many ships lie beside it on average. Their wrecks will rule it out for free.
    fn ships_beside(&self) -> [f64; AREA] {
        let mut ships_beside = [0.0; AREA];
        for (berth, chance) in self.berths() {
            (berth.claim - berth.squares).iter().for_each(|at| ships_beside[at.index()] += chance);
        }
        ships_beside
    }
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
