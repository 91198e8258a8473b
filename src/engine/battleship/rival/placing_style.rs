//! A way of placing ships: a fleet is as likely as the product of the likings for its berths, and
//! for each two of its ships that are close.

use crate::engine::battleship::waters::{Berth, Waters};
use crate::games::battleship::{AREA, Chart, LONGEST, Rules, Ship, Squares};
use crate::util::dice::Dice;

/// How much likelier a berth is tried for each wound that it explains. Any value is unbiased.
const PER_WOUND: f64 = 12.0;

#[derive(Clone)]
pub struct PlacingStyle {
    /// By [`slot`]. Their mean for each length is 1.
    likings: Vec<f64>,
    pub closeness: f64,
}

/// What a style makes of a chart.
pub struct Survey {
    /// The likings of all the fleets that fit, summed.
    pub total: f64,
    /// For each berth of the waters, the part of that which uses it.
    pub using: Vec<f64>,
}

pub fn slot(ship: Ship) -> usize {
    ((ship.length() - 1) * 2 + usize::from(ship.is_down())) * AREA + ship.bow().index()
}

pub const SLOTS: usize = LONGEST * 2 * AREA;

/// Where another ship is as close to this one as the rules allow.
fn halo(rules: Rules, ship: Squares) -> Squares {
    rules.claim(ship).with_surroundings()
}

impl PlacingStyle {
    /// `open` is the waters of an empty grid.
    pub fn new(open: &Waters, liking: impl Fn(&Berth) -> f64) -> Self {
        let mut likings = vec![0.0; SLOTS];
        for berths in open.berths.chunk_by(|a, b| a.length == b.length) {
            let raw: Vec<f64> = berths.iter().map(&liking).collect();
            let mean = raw.iter().sum::<f64>() / raw.len() as f64;
            berths.iter().zip(raw).for_each(|(berth, raw)| likings[slot(berth.ship)] = raw / mean);
        }
        Self { likings, closeness: 1.0 }
    }

    pub fn of(&self, ship: Ship) -> f64 {
        self.likings[slot(ship)]
    }

    pub fn of_ships(&self, rules: Rules, ships: &[Ship]) -> f64 {
        let with_earlier = |(at, ship): (usize, &Ship)| {
            let halo = halo(rules, ship.squares());
            let close = ships[..at].iter().filter(|other| other.squares().meets(halo));
            close.fold(self.of(*ship), |liking, _| liking * self.closeness)
        };
        ships.iter().enumerate().map(with_earlier).product()
    }

    /// For each berth, how many ships it holds on average, if each ship is placed alone.
    pub fn alone(&self, waters: &Waters) -> Vec<f64> {
        let shares = |berths: &[Berth]| {
            let ships = waters.ships.iter().filter(|&&length| length == berths[0].length).count();
            let total: f64 = berths.iter().map(|berth| self.of(berth.ship)).sum();
            berths
                .iter()
                .map(|berth| ships as f64 * self.of(berth.ship) / total)
                .collect::<Vec<_>>()
        };
        waters.berths.chunk_by(|a, b| a.length == b.length).flat_map(shares).collect()
    }

    /// Builds fleets ship by ship, wounds first, and weights each by the inverse of its chance of
    /// being built.
    pub fn survey(
        &self,
        chart: &Chart,
        waters: &Waters,
        attempts: usize,
        dice: &mut Dice,
    ) -> Survey {
        let mut builder = Builder::new(self, chart, waters);
        let mut survey = Survey { total: 0.0, using: vec![0.0; waters.berths.len()] };
        let share = self.of_ships(chart.rules, &chart.sunk) / attempts as f64;
        for _ in 0..attempts {
            let Some(weight) = builder.build(dice) else { continue };
            survey.total += share * weight;
            builder.fleet.iter().for_each(|&berth| survey.using[berth] += share * weight);
        }
        survey
    }
}

struct Builder<'a> {
    chart: &'a Chart,
    waters: &'a Waters,
    closeness: f64,
    likings: Vec<f64>,
    /// By length: the berths clear of wounds, with their squares and likings; and all likings, summed.
    clear: [Vec<(usize, Squares, f64)>; LONGEST + 1],
    totals: [f64; LONGEST + 1],
    wounded: Vec<usize>,
    /// The berths of the last fleet built.
    fleet: Vec<usize>,
    /// The berths to draw from, each with the eagerness of it and all before it.
    options: Vec<(usize, f64)>,
}

impl<'a> Builder<'a> {
    fn new(style: &PlacingStyle, chart: &'a Chart, waters: &'a Waters) -> Self {
        let likings: Vec<f64> = waters.berths.iter().map(|berth| style.of(berth.ship)).collect();
        let mut clear = [const { Vec::new() }; LONGEST + 1];
        let (mut totals, mut wounded) = ([0.0; LONGEST + 1], Vec::new());
        for (number, berth) in waters.berths.iter().enumerate() {
            if berth.squares.meets(waters.wounds) {
                wounded.push(number);
            } else {
                clear[berth.length].push((number, berth.squares, likings[number]));
            }
            totals[berth.length] += likings[number];
        }
        let options = vec![(0, 0.0); waters.berths.len() + 1];
        Self {
            chart,
            waters,
            closeness: style.closeness,
            likings,
            clear,
            totals,
            wounded,
            fleet: Vec::new(),
            options,
        }
    }

    /// Its weight, unless it gets stuck.
    fn build(&mut self, dice: &mut Dice) -> Option<f64> {
        let (Waters { ships, berths, wounds, .. }, rules) = (self.waters, self.chart.rules);
        let mut left = [0u8; LONGEST + 1];
        ships.iter().for_each(|&length| left[length] += 1);
        let (mut blocked, mut weight) = (Squares::NONE, 1.0);
        let mut near = halo(rules, self.chart.wrecks());
        self.fleet.clear();
        while let Some(longest) = left.iter().rposition(|&ships| ships > 0) {
            let wound = (*wounds - blocked).iter().next();
            let (mut found, mut total) = (0, 0.0);
            // Without branching, since which of them fit is past predicting.
            let mut offer = |number, squares: Squares, eagerness: f64| {
                let fits = !squares.meets(blocked);
                total += f64::from(u8::from(fits))
                    * eagerness
                    * [1.0, self.closeness][usize::from(squares.meets(near))];
                self.options[found] = (number, total);
                found += usize::from(fits);
            };
            if let Some(wound) = wound {
                for &number in self.wounded.iter().filter(|&&it| berths[it].squares.contains(wound))
                {
                    let Berth { squares, length, .. } = berths[number];
                    let eagerness =
                        self.likings[number] * f64::from(left[length]) / self.totals[length];
                    offer(
                        number,
                        squares,
                        (squares & *wounds).iter().fold(eagerness, |it, _| it * PER_WOUND),
                    );
                }
            } else {
                self.clear[longest]
                    .iter()
                    .for_each(|&(number, squares, liking)| offer(number, squares, liking));
            }
            let (options, roll) = (&self.options[..found], dice.fraction() * total);
            let drawn = options.partition_point(|&(_, so_far)| so_far <= roll);
            let (number, so_far) = *options.get(drawn)?;
            let chance =
                (so_far - drawn.checked_sub(1).map_or(0.0, |before| options[before].1)) / total;

            let Berth { length, squares, claim, .. } = berths[number];
            // Clear ships of one length could have come in any order.
            let orders = if wound.is_some() { 1.0 } else { f64::from(left[length]) };
            weight *= self.likings[number] / chance / orders * self.liking_for_neighbours(squares);
            left[length] -= 1;
            (blocked, near) = (blocked | claim, near | halo(rules, squares));
            self.fleet.push(number);
        }
        wounds.within(blocked).then_some(weight)
    }

    fn liking_for_neighbours(&self, ship: Squares) -> f64 {
        if self.closeness == 1.0 {
            return 1.0;
        }
        let (halo, built) = (
            halo(self.chart.rules, ship),
            self.fleet.iter().map(|&it| self.waters.berths[it].squares),
        );
        let others = built.chain(self.chart.sunk.iter().map(|ship| ship.squares()));
        others.filter(|other| other.meets(halo)).map(|_| self.closeness).product()
    }
}
