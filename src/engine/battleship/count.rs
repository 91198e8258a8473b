//! Counts the fleets that fit, and how many of them use each berth, without listing them.
//!
//! A sweep offers the berths one by one, line after line. Part fleets that leave the same ships to
//! place and block the same squares ahead have the same future, so they are counted together.
//! Going back over the sweep counts those futures; past times future is a berth's share.
//!
//! This file finds the part fleets. `sweep.rs` counts over them, now and after later shots.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::mirror::Mirror;
use super::sweep::{Count, DEAD, Offer, SIDE_BY_SIDE, Stop, Sweep};
use super::waters::{Berth, Waters};
use crate::games::battleship::{AREA, Heading, LONGEST, Squares};

/// A count, and the sweeps that between them hold each of its fleets once.
pub struct Census {
    pub count: Count,
    sweeps: Vec<Sweep>,
}

impl Census {
    fn of(count: Count) -> Self {
        Self { count, sweeps: Vec::new() }
    }

    fn seen_in(&self, mirror: &Mirror) -> Self {
        let sweeps = self.sweeps.iter().map(|sweep| sweep.seen_in(mirror)).collect();
        let Count { fleets, using } = &self.count;
        let using = (0..using.len()).map(|berth| using[mirror.berth(berth)]).collect();
        Self { count: Count { fleets: *fleets, using }, sweeps }
    }

    /// Keeps only the fleets that use no berth that is barred, and cover all these squares.
    pub fn narrow(&mut self, is_barred: &[bool], covered: Squares) {
        let counts = self.sweeps.iter_mut().map(|sweep| sweep.count(is_barred, covered));
        self.count = counts.reduce(Count::plus).unwrap_or_else(|| self.count.clone());
    }
}

/// Gives up if it would meet more than about `fuel` part fleets.
pub fn count(waters: &Waters, fuel: usize) -> Option<Census> {
    let has_berth = |&length: &usize| waters.berths.iter().any(|berth| berth.length == length);
    let reach = waters.berths.iter().map(|berth| berth.squares).collect();
    if !waters.wounds.within(reach) || !waters.ships.iter().all(has_berth) {
        return Some(Census::of(Count { fleets: 0, using: vec![0; waters.berths.len()] }));
    }
    if waters.ships.is_empty() {
        return Some(Census::of(Count { fleets: 1, using: Vec::new() }));
    }
    // Once one sweep has given up, another is of no use.
    let is_given_up = AtomicBool::new(false);
    let sweep = |along, may_cross, fuel| {
        let census = sweep(waters, along, may_cross, fuel, &is_given_up);
        is_given_up.fetch_or(census.is_none(), Relaxed);
        census
    };
    let ships = waters.ships.iter().filter(|&&length| length > 1).count();
    let is_free_single = |berth: &Berth| berth.length == 1 && !berth.squares.meets(waters.wounds);
    if ships == 0 || waters.berths.iter().any(is_free_single) {
        // Ships of one square cross nothing, so halving saves too little; and each step is dearer.
        return sweep(Heading::Across, ships, fuel / 3);
    }
    // A ship that crosses the lines of a sweep stays in its way for long. But at most half of a
    // fleet crosses one way or the other, so two sweeps that allow only so many do far less work.
    let by_rows = || sweep(Heading::Across, ships / 2, fuel / 2);
    let (rows, columns) = match (ships % 2 == 1).then(|| Mirror::of(waters)).flatten() {
        // The two allow as many, so on a grid that is its own mirror image they are alike.
        Some(mirror) => by_rows().map(|rows| (rows.seen_in(&mirror), rows))?,
        None => {
            let (rows, columns) =
                rayon::join(by_rows, || sweep(Heading::Down, (ships - 1) / 2, fuel / 2));
            (rows?, columns?)
        }
    };
    Some(Census {
        count: rows.count.plus(columns.count),
        sweeps: rows.sweeps.into_iter().chain(columns.sweeps).collect(),
    })
}

/// A part fleet: a bit for each blocked square, then four bits for how many more ships may cross
/// the lines, and four for the ships left of each length but the shortest.
type Part = u128;

const CROSSING: usize = 0;

const fn one(counter: usize) -> Part {
    1 << (AREA + 4 * counter)
}

const fn any(counter: usize) -> Part {
    15 * one(counter)
}

/// How many ships a part fleet has left to place, the shortest aside.
fn ships_left(part: Part) -> usize {
    (1..=LONGEST).map(|length| (part / one(length) % 16) as usize).sum()
}

/// Part fleets in the order met.
#[derive(Default)]
struct Parts {
    numbers: FxHashMap<(u64, u64), u32>,
    parts: Vec<Part>,
    /// For each, the most of the shortest ships that it may have left.
    spares: Vec<u8>,
}

fn sweep(
    waters: &Waters,
    along: Heading,
    may_cross: usize,
    mut fuel: usize,
    is_given_up: &AtomicBool,
) -> Option<Census> {
    let shortest = waters.ships.iter().copied().dedup_with_count().last();
    // Any more are counted off like the other ships.
    let (shortest_ships, shortest_length) =
        shortest.filter(|&(ships, _)| ships <= SIDE_BY_SIDE).unwrap_or_default();
    let order = |&(_, berth): &(usize, &Berth)| {
        let (row, column) = (berth.ship.bow().row(), berth.ship.bow().column());
        if along == Heading::Across { (row, column) } else { (column, row) }
    };
    let berths = waters.berths.iter().enumerate().sorted_by_key(order).collect_vec();
    let counted = |length| if length == shortest_length { 0 } else { one(length) };
    let limited = may_cross < waters.ships.iter().filter(|&&length| length > 1).count();

    let mut now = Parts::default();
    let ships: Part = waters.ships.iter().copied().map(counted).sum();
    now.add(ships + may_cross as Part * one(CROSSING), shortest_ships as u8);
    let (mut ahead, mut stops) = (&berths[..], Vec::new());
    for here in berths.chunk_by(|a, b| order(a) == order(b)) {
        let offer = |&(number, berth): &(usize, &Berth)| {
            let crosses =
                limited && berth.length > 1 && berth.ship.is_down() == (along == Heading::Across);
            let crossing = if crosses { one(CROSSING) } else { 0 };
            Offer {
                berth: number,
                is_shortest: berth.length == shortest_length,
                steps: now.offer(berth, counted(berth.length), crossing),
            }
        };
        let offers = here.iter().map(offer).collect();
        ahead = &ahead[here.len()..];
        // A sweep stays about this wide over most of what is ahead, so it can tell early on.
        let still_to_meet = now.parts.len() * ahead.len() * AREA / berths.len() / 2;
        fuel = fuel
            .checked_sub(now.parts.len())
            .filter(|&fuel| fuel >= still_to_meet && !is_given_up.load(Relaxed))?;
        let reach: Squares = ahead.iter().map(|(_, berth)| berth.squares).collect();
        let mut stop = Stop::new(
            offers,
            here.iter().map(|(_, berth)| berth.squares).collect::<Squares>() - reach,
        );
        stop.empty = now.parts.iter().map(|&part| stop.among_passed(!part)).collect();
        stop.heirs = now.merge(waters.wounds, ahead, reach);
        stops.push(stop);
    }
    let mut sweep = Sweep { stops, ends: now.parts.len(), shortest_ships };
    drop(now);
    let count = sweep.count(&vec![false; waters.berths.len()], Squares::NONE);
    Some(Census { count, sweeps: vec![sweep] })
}

/// Wounds of which no berth ahead covers two, so that each takes a ship of its own.
fn wounds_apart(mut wounds: Squares, ahead: &[(usize, &Berth)]) -> Squares {
    let mut apart = Squares::NONE;
    while let Some(wound) = wounds.iter().next() {
        let through = ahead.iter().map(|(_, berth)| berth.squares).filter(|it| it.contains(wound));
        (apart, wounds) = (apart | wound.into(), wounds - through.collect() - wound.into());
    }
    apart
}

impl Parts {
    #[inline(always)]
    fn add(&mut self, part: Part, spare: u8) -> u32 {
        // In halves a key needs less padding, which keeps more of the table in the cache.
        let key = (part as u64, (part >> 64) as u64);
        let fresh = self.numbers.len();
        let number = *self.numbers.entry(key).or_insert(fresh as u32) as usize;
        if number < fresh {
            self.spares[number] = spare.max(self.spares[number]);
        } else if number < self.parts.len() {
            (self.parts[number], self.spares[number]) = (part, spare);
        } else {
            self.parts.push(part);
            self.spares.push(spare);
        }
        number as u32
    }

    /// Adds a ship in this berth to every part fleet that has room for it and can pay for it
    /// from its counters. A `ship` that costs nothing is one of the shortest.
    fn offer(&mut self, berth: &Berth, ship: Part, crossing: Part) -> Vec<(u32, u32)> {
        let (squares, claim) = (berth.squares.bits(), berth.claim.bits());
        let has = |part: Part, cost: Part| (cost == 0) | (part & (15 * cost) != 0);
        // Listed without branching, since which of them fit is past predicting.
        let (mut fitting, mut found) = (vec![0; self.parts.len() + 1], 0);
        let shortest = u8::from(ship == 0);
        for (number, (&part, &spare)) in (0..).zip(self.parts.iter().zip(&self.spares)) {
            fitting[found] = number;
            let can_pay = has(part, ship) & has(part, crossing) & (spare >= shortest);
            found += usize::from((part & squares == 0) & can_pay);
        }
        let step = |&from: &u32| {
            let (part, spare) = (self.parts[from as usize], self.spares[from as usize]);
            (from, self.add((part | claim) - ship - crossing, spare - shortest))
        };
        fitting[..found].iter().map(step).collect()
    }

    /// Merges the part fleets that the berths ahead cannot tell apart, and drops the hopeless.
    fn merge(&mut self, wounds: Squares, ahead: &[(usize, &Berth)], reach: Squares) -> Vec<u32> {
        let (due, behind) = ((wounds - reach).bits(), (!reach).bits());
        let apart = wounds_apart(wounds & reach, ahead).bits();
        let no_berth = |&length: &usize| ahead.iter().all(|(_, berth)| berth.length != length);
        let too_late: Part = (1..=LONGEST).filter(no_berth).map(any).sum();

        // In place: a merged part fleet never has a higher number than it had.
        self.numbers.clear();
        let count = self.parts.len();
        let heir = |number: usize| {
            let (part, spare) = (self.parts[number], self.spares[number]);
            let has_ships = apart == 0
                || (apart & !part).count_ones() as usize <= ships_left(part) + usize::from(spare);
            if part & due == due && part & too_late == 0 && has_ships {
                self.add(part | behind, spare)
            } else {
                DEAD
            }
        };
        let heirs = (0..count).map(heir).collect();
        self.parts.truncate(self.numbers.len());
        self.spares.truncate(self.numbers.len());
        heirs
    }
}
