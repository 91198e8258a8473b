//! The chance of a hit on each square, all fleets that fit being equally likely.

use itertools::Itertools;

use super::count::count;
use super::sample::Sampler;
use super::waters::{Berth, Waters};
use crate::games::battleship::{AREA, Chart, Square, Squares, Volley};
use crate::util::dice::Dice;

/// The part fleets that a count may meet before an estimate takes its place.
pub const FUEL: usize = 2_600_000;
/// The same where an estimate has come out poor, and at the very most.
const LAST_FUEL: usize = 3 * FUEL;
pub const MOST_FUEL: usize = 40 * FUEL;
/// An estimate is worth this many fair draws, which makes its standard error at most 0.003.
const DRAWS: f64 = 28_000.0;
/// Estimated chances that are nearer than this cannot be told apart.
pub const NOISE: f64 = 0.008;
const ROUND: usize = 8_000;
const ROUNDS: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    chances: [f64; AREA],
    untried: Squares,
    /// The squares where a hit would more likely be on a wounded ship than on a new one.
    pub(super) finishing: Squares,
    /// How many fleets fit. An estimate does not say.
    pub fleets: Option<u64>,
}

impl Odds {
    /// Exact if `fuel` allows. `None` if no fleet fits, or none was found and there is too much to count.
    pub fn new(chart: &Chart, fuel: usize) -> Option<Self> {
        // Only a count can prove that nothing fits; and where samples are poor, counts are mostly quick.
        let odds = Self::counted(chart, fuel).or_else(|| match Self::sampled(chart) {
            Some((odds, true)) => Some(odds),
            poor => Self::counted(chart, LAST_FUEL).or(poor.map(|(odds, _)| odds)),
        });
        odds.filter(|odds| odds.fleets != Some(0))
    }

    /// Of a game, where a fleet is known to fit. If none is found, each ship is weighed alone.
    pub fn in_game(chart: &Chart, fuel: usize) -> Self {
        Self::new(chart, fuel).unwrap_or_else(|| {
            let waters = Waters::new(chart, chart.afloat());
            let each = waters.ships.len() as f64 / waters.berths.len() as f64;
            let chances = waters.spread(waters.berths.iter().map(|_| each)).map(|it| it.min(1.0));
            Self { chances, untried: chart.untried(), finishing: Squares::NONE, fleets: None }
        })
    }

    /// So many squares, from the likeliest.
    pub fn volley(&self, size: usize) -> Volley {
        let chance = |square: &Square| self.chances[square.index()];
        self.untried.iter().sorted_by(|a, b| chance(b).total_cmp(&chance(a))).take(size).collect()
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

    fn counted(chart: &Chart, fuel: usize) -> Option<Self> {
        let (waters, singles) = Singles::apart(chart);
        let count = count(&waters, fuel)?;
        let mut covering = [0; AREA];
        for (berth, using) in waters.berths.iter().zip(&count.using) {
            berth.squares.iter().for_each(|square| covering[square.index()] += using);
        }
        let chances = covering.map(|fleets| singles.added_to(fleets as f64 / count.fleets as f64));
        Some(Self {
            chances,
            untried: chart.untried(),
            finishing: finishing(
                &waters,
                count.using.iter().map(|&it| it as f64 / count.fleets as f64),
                &chances,
            ),
            fleets: Some(count.fleets * singles.ways()),
        })
    }

    /// And whether the sample is worth its [`DRAWS`].
    fn sampled(chart: &Chart) -> Option<(Self, bool)> {
        let (waters, singles) = Singles::apart(chart);
        let (mut sampler, mut dice) = (Sampler::new(&waters, 1), Dice::new("odds", []));
        let is_good = (0..ROUNDS).any(|_| {
            sampler.run(ROUND, &mut dice);
            sampler.worth() >= DRAWS
        });
        let covering = waters.spread(sampler.using());
        let chances = covering.map(|fleets| singles.added_to((fleets / sampler.fleets()).min(1.0)));
        let finishing =
            finishing(&waters, sampler.using().map(|it| it / sampler.fleets()), &chances);
        let odds = Self { chances, untried: chart.untried(), finishing, fleets: None };
        (singles.ways() > 0 && sampler.worth() > 0.0).then_some((odds, is_good))
    }
}

/// From the chance of each berth, and of each square.
fn finishing(waters: &Waters, berths: impl Iterator<Item = f64>, chances: &[f64; AREA]) -> Squares {
    let if_wounded = |(berth, chance): (&Berth, f64)| {
        if berth.squares.meets(waters.wounds) { chance } else { 0.0 }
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
