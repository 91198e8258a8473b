//! The chance of a hit on each square, all fleets that fit being equally likely.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::count::{Census, count};
use super::sample::Sampler;
use super::waters::{Berth, Waters};
use crate::games::battleship::{AREA, Chart, Square, Squares, Volley};
use crate::util::dice::Dice;
use crate::util::order::InOrder;

/// The part fleets that a count may meet before an estimate takes its place.
pub const FUEL: usize = 2_600_000;
/// The same where an estimate has come out poor, and at the very most.
const LAST_FUEL: usize = 3 * FUEL;
pub const MOST_FUEL: usize = 40 * FUEL;
/// An estimate is worth this many fair draws, which makes its standard error at most 0.003.
const DRAWS: f64 = 28_000.0;
/// Estimated chances that are nearer than this cannot be told apart.
pub const NOISE: f64 = 0.008;
const ROUND: usize = 2_000;
const ROUNDS: usize = 100;
/// A sampler adapts this often, unless its first round is worth this share of its attempts.
const ADAPTINGS: usize = 5;
const EVEN: f64 = 0.6;
/// With fewer fleets than this, a round that is worth this little is a sign that a count will do better.
const COUNTABLE: f64 = 3e8;
const UNEVEN: f64 = 0.2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// For every square of the largest grid.
    chances: Vec<f64>,
    untried: Squares,
    /// The squares where a hit would more likely be on a wounded ship than on a new one.
    pub(super) finishing: Squares,
    /// How many fleets fit. An estimate does not say.
    pub fleets: Option<u64>,
}

impl Odds {
    /// Exact if `fuel` allows. `None` if no fleet fits, or none was found and there is too much to count.
    pub fn new(chart: &Chart, fuel: usize) -> Option<Self> {
        Oddsmaker::default().odds(chart, fuel)
    }

    /// Of a game, where a fleet is known to fit.
    pub fn in_game(chart: &Chart, fuel: usize) -> Self {
        Oddsmaker::default().in_game(chart, fuel)
    }

    /// The odds where exactly one of some charts with the same shots is true. Several must all be exact.
    pub(super) fn of_either(mut all: Vec<Self>) -> Self {
        if all.len() > 1 {
            let fleets = all.iter().filter_map(|odds| odds.fleets).sum::<u64>();
            let share = |odds: &Self| odds.fleets.unwrap_or(0) as f64 / fleets as f64;
            // Rounding must not make a certain hit look less than certain.
            let chance = |at: usize| match all.iter().all(|odds| odds.chances[at] == 1.0) {
                true => 1.0,
                false => all.iter().map(|odds| odds.chances[at] * share(odds)).sum(),
            };
            (all[0].chances, all[0].fleets) = ((0..AREA).map(chance).collect(), Some(fleets));
        }
        all.swap_remove(0)
    }

    /// So many squares, from the likeliest.
    pub fn volley(&self, size: usize) -> Volley {
        let chance = |square: &Square| self.chances[square.index()];
        self.untried.iter().in_order_by(|a, b| chance(b).total_cmp(&chance(a))).take(size).collect()
    }

    pub fn of(&self, square: Square) -> Option<f64> {
        self.untried.contains(square).then(|| self.chances[square.index()])
    }

    pub fn is_exact(&self) -> bool {
        self.fleets.is_some()
    }

    /// The first of the likeliest squares and its chance, unless every ship is sunk.
    pub fn likeliest(&self) -> Option<(Square, f64)> {
        self.likeliest_of(self.untried)
    }

    pub(super) fn likeliest_of(&self, squares: Squares) -> Option<(Square, f64)> {
        let all =
            (squares & self.untried).iter().map(|square| (square, self.chances[square.index()]));
        let best = all.reduce(|best, other| if other.1 > best.1 { other } else { best });
        best.filter(|&(_, chance)| chance > 0.0)
    }

    /// Whether all the squares that could hold a ship are equally likely.
    pub(super) fn is_even(&self) -> bool {
        let hopeful =
            self.untried.iter().map(|square| self.chances[square.index()]).filter(|&it| it > 0.0);
        self.is_exact() && hopeful.map(f64::to_bits).all_equal()
    }
}

/// Gives the odds of one position after another of a game, and keeps a count for those to come.
#[derive(Default)]
pub struct Oddsmaker {
    counted: Option<(Waters, Census)>,
}

impl Oddsmaker {
    /// If no fleet is found, each ship is weighed alone.
    pub fn in_game(&mut self, chart: &Chart, fuel: usize) -> Odds {
        self.odds(chart, fuel).unwrap_or_else(|| {
            let waters = Waters::new(chart, chart.afloat());
            let each = waters.ships.len() as f64 / waters.berths.len() as f64;
            let chances =
                waters.spread(waters.berths.iter().map(|_| each)).map(|it| it.min(1.0)).into();
            Odds { chances, untried: chart.untried(), finishing: Squares::NONE, fleets: None }
        })
    }

    fn odds(&mut self, chart: &Chart, fuel: usize) -> Option<Odds> {
        let (waters, singles) = Singles::apart(chart);
        match &mut self.counted {
            Some((earlier, census)) => {
                let (has_room, is_wreck) =
                    (Waters::has_room(chart), |it: &Berth| chart.sunk.contains(&it.ship));
                let is_barred =
                    earlier.berths.iter().map(|it| !has_room(it) && !is_wreck(it)).collect_vec();
                let wrecks: Squares =
                    earlier.berths.iter().filter(|it| is_wreck(it)).map(|it| it.squares).collect();
                census.narrow(&is_barred, waters.wounds | wrecks)
            }
            None => {
                if let Err(estimate) = self.count_or_estimate(chart, &waters, &singles, fuel) {
                    return estimate;
                }
            }
        }

        let (earlier, Census { count, .. }) = self.counted.as_ref()?;
        let afloat = |(berth, &using): (&Berth, &u64)| {
            if chart.sunk.contains(&berth.ship) { 0 } else { using }
        };
        let (using, mut covering) =
            (earlier.berths.iter().zip(&count.using).map(afloat).collect_vec(), [0; AREA]);
        for (berth, using) in earlier.berths.iter().zip(&using) {
            berth.squares.iter().for_each(|square| covering[square.index()] += using);
        }
        let share = |fleets: u64| fleets as f64 / count.fleets as f64;
        let chances = covering.map(|fleets| singles.added_to(share(fleets)));
        let finishing = finishing(earlier, waters.wounds, using.into_iter().map(share), &chances);
        let fleets = Some(count.fleets * singles.ways()).filter(|&fleets| fleets > 0)?;
        Some(Odds {
            chances: chances.into(),
            untried: chart.untried(),
            finishing,
            fleets: Some(fleets),
        })
    }

    /// Keeps a count, or else fails with an estimate. Only a count can prove that nothing fits; and
    /// where samples are poor, counts are mostly quick.
    fn count_or_estimate(
        &mut self,
        chart: &Chart,
        waters: &Waters,
        singles: &Singles,
        fuel: usize,
    ) -> Result<(), Option<Odds>> {
        let mut try_count = |fuel| {
            self.counted = count(waters, fuel).map(|census| (waters.clone(), census));
            self.counted.is_some()
        };
        if try_count(fuel) {
            return Ok(());
        }
        let (mut sampler, dice) = (Sampler::new(waters, 1), &mut Dice::new("odds", []));
        sampler.run(ROUND, dice);
        let evenness = sampler.worth() / ROUND as f64;
        let counts_first = evenness < UNEVEN && sampler.fleets() < COUNTABLE;
        if counts_first && try_count(LAST_FUEL) {
            return Ok(());
        } else if evenness < EVEN {
            (0..ADAPTINGS).for_each(|_| sampler.adapt(ROUND, dice));
        }
        let is_good = (0..ROUNDS).any(|_| {
            sampler.run(ROUND, dice);
            sampler.worth() >= DRAWS
        });
        if !is_good && !counts_first && try_count(LAST_FUEL) {
            return Ok(());
        }

        let covering = waters.spread(sampler.using());
        let chances = covering.map(|fleets| singles.added_to((fleets / sampler.fleets()).min(1.0)));
        let finishing = finishing(
            waters,
            waters.wounds,
            sampler.using().map(|it| it / sampler.fleets()),
            &chances,
        );
        let odds =
            Odds { chances: chances.into(), untried: chart.untried(), finishing, fleets: None };
        Err((singles.ways() > 0 && sampler.worth() > 0.0).then_some(odds))
    }
}

/// From the chance of each berth, and of each square.
fn finishing(
    waters: &Waters,
    wounds: Squares,
    berths: impl Iterator<Item = f64>,
    chances: &[f64; AREA],
) -> Squares {
    let if_wounded = |(berth, chance): (&Berth, f64)| {
        if berth.squares.meets(wounds) { chance } else { 0.0 }
    };
    let wounded = waters.spread(waters.berths.iter().zip(berths).map(if_wounded));
    Square::all().filter(|at| 2.0 * wounded[at.index()] > chances[at.index()]).collect()
}

/// Where ships may touch, those of one square fit wherever the others leave room, and every fleet
/// leaves the same room. So they need no search.
struct Singles {
    ships: u64,
    room: u64,
}

impl Singles {
    fn apart(chart: &Chart) -> (Waters, Self) {
        let (singles, others): (Vec<_>, Vec<_>) =
            chart.afloat().into_iter().partition(|&length| length == 1 && !chart.rules.no_touch);
        let room = (chart.untried() | chart.wounds()).len().saturating_sub(others.iter().sum());
        (Waters::new(chart, others), Self { ships: singles.len() as u64, room: room as u64 })
    }

    fn ways(&self) -> u64 {
        (0..self.ships)
            .fold(1, |ways, placed| ways * self.room.saturating_sub(placed) / (placed + 1))
    }

    fn added_to(&self, chance: f64) -> f64 {
        chance + (1.0 - chance) * self.ships as f64 / self.room.max(1) as f64
    }
}
