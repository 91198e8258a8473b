//! The chance of a hit on each square, all fleets that fit being equally likely.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::count::{Census, count};
use super::sample::Sampler;
use super::waters::{Berth, Waters};
use crate::engine::Memo;
use crate::games::battleship::{AREA, Chart, Square, Squares, Volley};
use crate::util::dice::Dice;

/// The part fleets that a count may meet before an estimate takes its place.
pub const FUEL: usize = 3_300_000;
/// The same where an estimate would be poor, and at the very most.
pub const LAST_FUEL: usize = 3 * FUEL;
pub const MOST_FUEL: usize = 40 * FUEL;
/// An estimate is worth this many draws. As they are spread evenly, its standard error is about 0.003 at most.
const DRAWS: f64 = 20_000.0;
/// Estimated chances that are nearer than this cannot be told apart.
pub const NOISE: f64 = 0.008;
/// Rounds are short, since the rolls of several ships can keep in step for a long one.
const ROUND: usize = 200;
const ROUNDS: usize = 1_000;
const TRIAL: usize = 2_000;
/// Where a trial is worth less than this share of its attempts, or wounds are this many, few fleets
/// can be built, and a count is mostly within reach.
const UNEVEN: f64 = 0.3;
const MANY_WOUNDS: usize = 6;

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
        Counted::new(chart, fuel).map_or_else(|| Self::estimate(chart), |mut it| it.odds(chart))
    }

    /// Of a game, where a fleet is known to fit.
    pub fn in_game(chart: &Chart, fuel: usize) -> Self {
        Self::new(chart, fuel).unwrap_or_else(|| Self::of_lone_ships(chart))
    }

    pub(super) fn estimate(chart: &Chart) -> Option<Self> {
        let (waters, singles) = Singles::apart(chart);
        let sampler = sampled(&waters);
        let shares = || sampler.using().map(|fleets| fleets / sampler.fleets());
        let chances = waters.spread(shares()).map(|chance| singles.added_to(chance.min(1.0)));
        let finishing = finishing(&waters, waters.wounds, shares(), &chances);
        let odds =
            Self { chances: chances.into(), untried: chart.untried(), finishing, fleets: None };
        (singles.ways() > 0 && sampler.worth() > 0.0).then_some(odds)
    }

    /// Each ship weighed alone, for a game in which no fleet was found.
    fn of_lone_ships(chart: &Chart) -> Self {
        let waters = Waters::new(chart, chart.afloat());
        let each = waters.ships.len() as f64 / waters.berths.len() as f64;
        let chances =
            waters.spread(waters.berths.iter().map(|_| each)).map(|it| it.min(1.0)).into();
        Self { chances, untried: chart.untried(), finishing: Squares::NONE, fleets: None }
    }

    /// From chances that were worked out elsewhere, and that no review will judge a shot by.
    pub(super) fn of_chances(chart: &Chart, chances: Vec<f64>, fleets: Option<u64>) -> Self {
        Self { chances, untried: chart.untried(), finishing: Squares::NONE, fleets }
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
}

/// The odds of each position of a game in turn. The first that can be counted is counted once, and
/// that count serves all the later ones.
pub fn through_game<'a>(charts: &'a [&Chart], memo: &'a Memo) -> impl Iterator<Item = Odds> {
    let mut kept = None;
    let mut is_too_open = |&nth: &usize| {
        charts.get(nth).is_some_and(|chart| {
            let count = || Counted::new(chart, FUEL).map(|it| kept = Some(it)).is_none();
            memo.recall(&("is too open", chart), count)
        })
    };
    // A shot only makes a count easier, so halving finds that position. The range is the same
    // however long the game is, so a memo of its start leaves little to try.
    let estimated = match is_too_open(&0) {
        true => Vec::from_iter(0..AREA).partition_point(is_too_open),
        false => 0,
    };
    charts.iter().enumerate().map(move |(nth, chart)| {
        let work = || match nth < estimated {
            true => Odds::estimate(chart),
            false => {
                let earlier = kept.take().filter(|it| chart.untried().within(it.untried));
                kept = earlier.or_else(|| Counted::new(chart, MOST_FUEL));
                kept.as_mut()?.odds(chart)
            }
        };
        memo.recall(&(chart, nth < estimated), work).unwrap_or_else(|| Odds::of_lone_ships(chart))
    })
}

/// A sampler that has run until its estimate is good, or for as long as it may.
pub(super) fn sampled(waters: &Waters) -> Sampler<'_> {
    let (mut sampler, dice) = (Sampler::new(waters, 1), &mut Dice::new("odds", []));
    for _ in 0..ROUNDS {
        sampler.run(ROUND, dice);
        if sampler.worth() >= DRAWS {
            break;
        }
    }
    sampler
}

/// The share of its attempts that a trial sample is worth.
fn evenness(waters: &Waters) -> f64 {
    let mut sampler = Sampler::new(waters, 1);
    sampler.run(TRIAL, &mut Dice::new("odds", []));
    sampler.worth() / TRIAL as f64
}

/// A count of one position, which can follow its game on.
struct Counted {
    waters: Waters,
    census: Census,
    /// How far it has followed.
    untried: Squares,
}

impl Counted {
    fn new(chart: &Chart, fuel: usize) -> Option<Self> {
        let (waters, _) = Singles::apart(chart);
        let is_uneven = || waters.wounds.len() >= MANY_WOUNDS || evenness(&waters) < UNEVEN;
        let census =
            count(&waters, if fuel < LAST_FUEL && is_uneven() { LAST_FUEL } else { fuel })?;
        Some(Self { waters, census, untried: chart.untried() })
    }

    /// Of the same position or a later one, unless no fleet fits it.
    fn odds(&mut self, chart: &Chart) -> Option<Odds> {
        let (berths, (_, singles)) = (&self.waters.berths, Singles::apart(chart));
        let is_wreck = |berth: &Berth| chart.sunk.contains(&berth.ship);
        if std::mem::replace(&mut self.untried, chart.untried()) != chart.untried() {
            let has_room = Waters::has_room(chart);
            let is_barred = berths.iter().map(|it| !has_room(it) && !is_wreck(it)).collect_vec();
            let wrecks: Squares =
                berths.iter().filter(|it| is_wreck(it)).map(|it| it.squares).collect();
            self.census.narrow(&is_barred, chart.wounds() | wrecks)
        }
        let count = &self.census.count;
        let afloat = |(berth, &using): (&Berth, &u64)| if is_wreck(berth) { 0 } else { using };
        let (using, mut covering) =
            (berths.iter().zip(&count.using).map(afloat).collect_vec(), [0; AREA]);
        for (berth, using) in berths.iter().zip(&using) {
            berth.squares.iter().for_each(|square| covering[square.index()] += using);
        }
        let share = |fleets: u64| fleets as f64 / count.fleets as f64;
        let chances = covering.map(|fleets| singles.added_to(share(fleets)));
        let finishing =
            finishing(&self.waters, chart.wounds(), using.into_iter().map(share), &chances);
        let fleets = Some(count.fleets * singles.ways());
        let odds = Odds { chances: chances.into(), untried: chart.untried(), finishing, fleets };
        (fleets > Some(0)).then_some(odds)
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
pub(super) struct Singles {
    ships: u64,
    room: u64,
}

impl Singles {
    fn apart(chart: &Chart) -> (Waters, Self) {
        let (singles, others): (Vec<_>, Vec<_>) =
            chart.afloat().into_iter().partition(|&length| length == 1 && !chart.rules.no_touch);
        let singles = Self::beside(&others, singles.len(), chart);
        (Waters::new(chart, others), singles)
    }

    /// So many of them, in the room that ships of these lengths leave.
    pub(super) fn beside(others: &[usize], ships: usize, chart: &Chart) -> Self {
        let room = (chart.untried() | chart.wounds()).len().saturating_sub(others.iter().sum());
        Self { ships: ships as u64, room: room as u64 }
    }

    pub(super) fn ways(&self) -> u64 {
        (0..self.ships)
            .fold(1, |ways, placed| ways * self.room.saturating_sub(placed) / (placed + 1))
    }

    pub(super) fn added_to(&self, chance: f64) -> f64 {
        chance + (1.0 - chance) * self.ships as f64 / self.room.max(1) as f64
    }
}
