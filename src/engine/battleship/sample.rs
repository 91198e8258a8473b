//! Estimates what [`super::count`] counts, by building fleets at random.
//!
//! A fleet is built ship by ship, wounds first, so few attempts fail. That favours some fleets,
//! and so each is weighted by the inverse of its chance of being built.

use super::waters::{Berth, Waters};
use crate::engine::simd::vectorized;
use crate::games::battleship::{AREA, LONGEST, SIDE, Ship, Square, Squares};
use crate::util::dice::Dice;

/// How much likelier a berth is taken to be for each wound that it explains. Any value is
/// unbiased; a realistic one keeps the weights even.
const PER_WOUND: f64 = 12.0;
/// A berth that came up about this seldom in a trial has shown little.
const DOUBT: f64 = 30.0;

pub struct Sampler<'a> {
    waters: &'a Waters,
    /// A fleet counts this many times over for each ship that lies along the edge.
    lean: usize,
    /// By length, the berths clear of wounds.
    clear: [Moorings; LONGEST + 1],
    /// By square, the berths on each wound, and how eagerly each is tried.
    covering: [Vec<(usize, f64)>; AREA],
    attempts: usize,
    weight: f64,
    squared_weight: f64,
    using: Vec<f64>,
}

#[derive(Default)]
struct Moorings {
    /// Each berth as often as it counts.
    tickets: Vec<usize>,
    /// The bows of those across and of those down; and of those that are along the edge.
    bows: [u128; 2],
    edge_bows: [u128; 2],
}

impl Moorings {
    /// How many tickets are for berths that avoid these squares.
    #[inline(always)]
    fn avoiding(&self, blocked: Squares, length: usize, lean: usize) -> usize {
        let mut tickets = 0;
        for (heading, stride) in [1, SIDE].into_iter().enumerate() {
            let (mut free, mut fits) = (!blocked.bits(), self.bows[heading]);
            for _ in 0..length {
                (fits, free) = (fits & free, free >> stride);
            }
            tickets += fits.count_ones() as usize
                + (fits & self.edge_bows[heading]).count_ones() as usize * (lean - 1);
        }
        tickets
    }
}

impl<'a> Sampler<'a> {
    pub fn new(waters: &'a Waters, lean: usize) -> Self {
        let mut clear: [Moorings; LONGEST + 1] = Default::default();
        let numbered = || waters.berths.iter().enumerate();
        for (number, berth) in numbered().filter(|(_, berth)| !berth.squares.meets(waters.wounds)) {
            let (moorings, heading) = (&mut clear[berth.length], usize::from(berth.ship.is_down()));
            let bow = Squares::from(berth.ship.bow()).bits();
            moorings
                .tickets
                .extend(std::iter::repeat_n(number, worth(berth.squares, waters.edge, lean)));
            moorings.bows[heading] |= bow;
            moorings.edge_bows[heading] |= if berth.squares.within(waters.edge) { bow } else { 0 };
        }
        let mut covering = [const { Vec::new() }; AREA];
        for (number, berth) in numbered() {
            let wounds = berth.squares & waters.wounds;
            let elsewhere = clear[berth.length].tickets.len() + 1;
            let eagerness = wounds.iter().fold(
                worth(berth.squares, waters.edge, lean) as f64 / elsewhere as f64,
                |so_far, _| so_far * PER_WOUND,
            );
            wounds.iter().for_each(|wound| covering[wound.index()].push((number, eagerness)));
        }
        let using = vec![0.0; waters.berths.len()];
        Self { waters, lean, clear, covering, attempts: 0, weight: 0.0, squared_weight: 0.0, using }
    }

    pub fn run(&mut self, attempts: usize, dice: &mut Dice) {
        self.attempts += attempts;
        let mut fleet = Vec::new();
        vectorized(
            #[inline(always)]
            || {
                for _ in 0..attempts {
                    fleet.clear();
                    let Some(weight) = self.build(&mut fleet, dice) else { continue };
                    self.weight += weight;
                    self.squared_weight += weight * weight;
                    fleet.iter().for_each(|&berth| self.using[berth] += weight);
                }
            },
        );
    }

    /// Tries each berth on a wound more or less eagerly, by how a trial weighed it beside how often
    /// it came up. Where wounds are many, that makes the weights far more even. All is then forgotten.
    pub fn adapt(&mut self, attempts: usize, dice: &mut Dice) {
        let berths = self.using.len();
        let (mut tried, mut using, mut fleet, mut total) =
            (vec![0.0; berths], vec![0.0; berths], Vec::new(), 0.0);
        for _ in 0..attempts {
            fleet.clear();
            let weight = self.build(&mut fleet, dice).unwrap_or(0.0);
            total += weight;
            fleet.iter().for_each(|&berth| {
                (tried[berth], using[berth]) = (tried[berth] + 1.0, using[berth] + weight)
            });
        }
        for (berth, eagerness) in self.covering.iter_mut().flatten().filter(|_| total > 0.0) {
            let deserved = using[*berth] / total * attempts as f64;
            *eagerness *= ((deserved + DOUBT) / (tried[*berth] + DOUBT)).clamp(1.0 / 3.0, 3.0);
        }
        (self.attempts, self.weight, self.squared_weight, self.using) =
            (0, 0.0, 0.0, vec![0.0; berths]);
    }

    /// One fleet of those that `is_wanted`, all being about equally likely, if any turns up.
    pub fn draw(
        &self,
        attempts: usize,
        dice: &mut Dice,
        is_wanted: impl Fn(&[Ship]) -> bool,
    ) -> Option<Vec<Ship>> {
        let (mut total, mut drawn) = (0.0, None);
        for _ in 0..attempts {
            let mut berths = Vec::new();
            let Some(weight) = self.build(&mut berths, dice) else { continue };
            let ships: Vec<_> =
                berths.iter().map(|&berth| self.waters.berths[berth].ship).collect();
            if is_wanted(&ships) {
                total += weight;
                drawn = if dice.fraction() * total < weight { Some(ships) } else { drawn };
            }
        }
        drawn
    }

    /// About how many fleets fit.
    pub fn fleets(&self) -> f64 {
        self.weight / self.attempts as f64
    }

    /// For each berth, about how many of them use it.
    pub fn using(&self) -> impl Iterator<Item = f64> {
        self.using.iter().map(|weight| weight / self.attempts as f64)
    }

    /// How many fleets drawn fairly would tell as much as the weighted ones.
    pub fn worth(&self) -> f64 {
        if self.weight > 0.0 { self.weight * self.weight / self.squared_weight } else { 0.0 }
    }

    /// Fills `fleet` with berths and returns its weight, unless it gets stuck.
    #[inline(always)]
    fn build(&self, fleet: &mut Vec<usize>, dice: &mut Dice) -> Option<f64> {
        let Waters { ships, berths, wounds, edge } = self.waters;
        let mut left = [0u8; LONGEST + 1];
        ships.iter().for_each(|&length| left[length] += 1);
        let (mut blocked, mut weight) = (Squares::NONE, 1.0);

        while let Some(wound) = (*wounds - blocked).iter().next() {
            let (number, chance) = self.explain(wound, blocked, &left, dice)?;
            let Berth { length, squares, claim, .. } = berths[number];
            weight *= worth(squares, *edge, self.lean) as f64 / chance;
            left[length] -= 1;
            blocked |= claim;
            fleet.push(number);
        }
        for length in (1..=LONGEST).rev() {
            let moorings = &self.clear[length];
            // Ships of one length could have come in any order, so each divides the weight.
            for alike in 1..=left[length] {
                let choices = moorings.avoiding(blocked, length, self.lean);
                if choices == 0 {
                    return None;
                }
                weight *= choices as f64 / f64::from(alike);
                let number = loop {
                    let number = moorings.tickets
                        [(dice.fraction() * moorings.tickets.len() as f64) as usize];
                    if !berths[number].squares.meets(blocked) {
                        break number;
                    }
                };
                blocked |= berths[number].claim;
                fleet.push(number);
            }
        }
        Some(weight)
    }

    /// A berth on this wound, and the chance that it was the one drawn.
    #[inline(always)]
    fn explain(
        &self,
        wound: Square,
        blocked: Squares,
        left: &[u8],
        dice: &mut Dice,
    ) -> Option<(usize, f64)> {
        let options = self.covering[wound.index()].iter().map(|&(number, eagerness)| {
            let Berth { length, squares, .. } = self.waters.berths[number];
            (number, eagerness * f64::from(left[length] * u8::from(!squares.meets(blocked))))
        });
        let total: f64 = options.clone().map(|(_, eagerness)| eagerness).sum();
        let mut roll = dice.fraction() * total;
        let (number, eagerness) = options.into_iter().find(|&(_, eagerness)| {
            roll -= eagerness;
            roll < 0.0
        })?;
        Some((number, eagerness / total))
    }
}

/// How many times over a fleet counts for having a ship on these squares.
pub fn worth(ship: Squares, edge: Squares, lean: usize) -> usize {
    if ship.within(edge) { lean } else { 1 }
}
