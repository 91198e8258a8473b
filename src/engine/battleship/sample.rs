//! Estimates what [`super::count`] counts, by building fleets at random.
//!
//! A fleet is built ship by ship, wounds first, so few attempts fail. That favours some fleets,
//! and so each is weighted by the inverse of its chance of being built.

use std::hint::select_unpredictable;

use itertools::izip;

use super::covers::{Cover, covers};
use super::waters::{Berth, Waters, worth};
use crate::engine::simd::vectorized;
use crate::games::battleship::{AREA, LONGEST, MAX_SHIPS, SIDE, Ship, Square, Squares};
use crate::util::dice::Dice;

/// At most so many berths lie on one square.
const MOST_ON_A_SQUARE: usize = LONGEST * (LONGEST + 1);

pub struct Sampler<'a> {
    waters: &'a Waters,
    /// A fleet counts this many times over for each ship that lies along the edge.
    lean: usize,
    /// By length, the berths clear of wounds.
    clear: [Moorings; LONGEST + 1],
    /// By square, the berths on each wound.
    covering: [Vec<Cover>; AREA],
    /// By length, how many ships there are to place.
    ships: [u8; LONGEST + 1],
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

/// A roll for each ship on a wound, and then for each in clear water. From one attempt to the next,
/// each moves on by a stride of its own, which spreads the attempts more evenly than chance would.
struct Rolls {
    now: [u32; 2 * MAX_SHIPS],
    strides: [u32; 2 * MAX_SHIPS],
}

impl Rolls {
    fn new(dice: &mut Dice) -> Self {
        // No root of a prime is a simple multiple of another, so the rolls seldom keep in step.
        let primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71];
        let strides = primes.map(|prime: u128| (prime << 64).isqrt() as u32);
        Self { now: strides.map(|_| dice.roll() as u32), strides }
    }

    #[inline(always)]
    fn move_on(&mut self) -> &[u32; 2 * MAX_SHIPS] {
        izip!(&mut self.now, &self.strides)
            .for_each(|(now, &stride)| *now = now.wrapping_add(stride));
        &self.now
    }
}

impl Moorings {
    /// How many tickets are for berths that avoid these squares.
    #[inline(always)]
    fn avoiding(&self, blocked: Squares, length: usize, lean: usize) -> u32 {
        let mut tickets = 0;
        for (heading, stride) in [1, SIDE].into_iter().enumerate() {
            let (mut free, mut fits) = (!blocked.bits(), self.bows[heading]);
            for _ in 0..length {
                (fits, free) = (fits & free, free >> stride);
            }
            tickets += fits.count_ones();
            if lean > 1 {
                tickets += (fits & self.edge_bows[heading]).count_ones() * (lean as u32 - 1);
            }
        }
        tickets
    }
}

impl<'a> Sampler<'a> {
    pub fn new(waters: &'a Waters, lean: usize) -> Self {
        let mut clear: [Moorings; LONGEST + 1] = Default::default();
        let numbered = waters.berths.iter().enumerate();
        for (number, berth) in numbered.filter(|(_, berth)| !berth.squares.meets(waters.wounds)) {
            let (moorings, heading) = (&mut clear[berth.length], usize::from(berth.ship.is_down()));
            let bow = Squares::from(berth.ship.bow()).bits();
            moorings
                .tickets
                .extend(std::iter::repeat_n(number, worth(berth.squares, waters.edge, lean)));
            moorings.bows[heading] |= bow;
            moorings.edge_bows[heading] |= if berth.squares.within(waters.edge) { bow } else { 0 };
        }
        let (using, mut ships) = (vec![0.0; waters.berths.len()], [0; LONGEST + 1]);
        waters.ships.iter().for_each(|&length| ships[length] += 1);
        let covering = covers(waters, lean, ships);
        Self {
            waters,
            lean,
            clear,
            covering,
            ships,
            attempts: 0,
            weight: 0.0,
            squared_weight: 0.0,
            using,
        }
    }

    pub fn run(&mut self, attempts: usize, dice: &mut Dice) {
        self.attempts += attempts;
        let (mut fleet, mut rolls) = (Vec::new(), Rolls::new(dice));
        vectorized(
            #[inline(always)]
            || {
                for _ in 0..attempts {
                    fleet.clear();
                    let Some(weight) = self.build(&mut fleet, &mut rolls, dice) else { continue };
                    self.weight += weight;
                    self.squared_weight += weight * weight;
                    fleet.iter().for_each(|&berth| self.using[berth] += weight);
                }
            },
        );
    }

    /// One fleet of those that `is_wanted`, all being about equally likely, if any turns up.
    pub fn draw(
        &self,
        attempts: usize,
        dice: &mut Dice,
        is_wanted: impl Fn(&[Ship]) -> bool,
    ) -> Option<Vec<Ship>> {
        let (mut total, mut drawn, mut rolls) = (0.0, None, Rolls::new(dice));
        for _ in 0..attempts {
            let mut berths = Vec::new();
            let Some(weight) = self.build(&mut berths, &mut rolls, dice) else { continue };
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
    fn build(&self, fleet: &mut Vec<usize>, rolls: &mut Rolls, dice: &mut Dice) -> Option<f64> {
        let (Waters { ships, berths, wounds, edge }, rolls) = (self.waters, rolls.move_on());
        let (mut left, mut blocked, mut weight) = (self.ships, Squares::NONE, 1.0);

        while let Some(wound) = (*wounds - blocked).iter().next() {
            let (number, odds) = self.explain(wound, blocked, &left, rolls[fleet.len()])?;
            let Berth { length, squares, claim, .. } = berths[number];
            weight *= f64::from(worth(squares, *edge, self.lean) as u32) * odds;
            left[length] -= 1;
            blocked |= claim;
            fleet.push(number);
        }
        for (&length, &(mut roll)) in izip!(ships, &rolls[MAX_SHIPS..]) {
            if left[length] == 0 {
                continue;
            }
            let moorings = &self.clear[length];
            let choices = moorings.avoiding(blocked, length, self.lean);
            if choices == 0 {
                return None;
            }
            // Ships of one length could have come in any order, so each divides the weight.
            weight *= f64::from(choices) / f64::from(left[length]);
            let number = loop {
                let number = moorings.tickets[drawn(moorings.tickets.len() as u32, roll) as usize];
                if !berths[number].squares.meets(blocked) {
                    break number;
                }
                roll = dice.roll() as u32;
            };
            left[length] -= 1;
            blocked |= berths[number].claim;
            fleet.push(number);
        }
        Some(weight)
    }

    /// A berth on this wound, and the inverse of the chance that it was the one drawn.
    #[inline(always)]
    fn explain(
        &self,
        wound: Square,
        blocked: Squares,
        left: &[u8],
        roll: u32,
    ) -> Option<(usize, f64)> {
        let (covers, mut sums) = (&self.covering[wound.index()], [0; MOST_ON_A_SQUARE]);
        let tickets = |cover: &Cover| {
            let tickets = cover.tickets * u32::from(left[usize::from(cover.length)]);
            select_unpredictable(cover.squares.meets(blocked), 0, tickets)
        };
        let mut total = 0;
        for (sum, cover) in sums.iter_mut().zip(covers) {
            total += tickets(cover);
            *sum = total;
        }
        let ticket = drawn(total, roll);
        let later: u32 = sums.iter().map(|&sum| u32::from(sum > ticket)).sum();
        let cover = covers.get(covers.len() - later as usize)?;
        Some((cover.number.into(), f64::from(total) / f64::from(tickets(cover))))
    }
}

/// One of so many tickets.
#[inline(always)]
fn drawn(tickets: u32, roll: u32) -> u32 {
    ((u64::from(roll) * u64::from(tickets)) >> 32) as u32
}
