//! Finds the part fleets of a sweep, and how each leads to the next.
//!
//! They are kept as sorted numbers, whose highest bits are the squares that are passed soonest.
//! Adding a ship or passing a square then leaves a few sorted runs, which are quick to merge.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use itertools::{Itertools, izip};

use super::sweep::{DEAD, Offer, SIDE_BY_SIDE, Stop, Sweep};
use super::waters::{Berth, Waters};
use crate::engine::simd::vectorized;
use crate::games::battleship::{AREA, Heading, LONGEST, MAX_SHIPS, Square, Squares};

/// A part fleet: a bit for each blocked square, above counters of four bits.
type Part = u128;

/// The lowest counter is the most of the shortest ships that may be left. Part fleets that differ
/// only there are one. Then come the ships left of each other length, and how many more may cross the lines.
const SPARE: usize = 0;
const CROSSING: usize = LONGEST + 1;
const SQUARES: Part = !(one(CROSSING + 1) - 1);

// The squares and the counters just fit, and no counter runs over.
const _: () = assert!(SQUARES.count_ones() as usize >= AREA && MAX_SHIPS < 16);

const fn one(counter: usize) -> Part {
    1 << (4 * counter)
}

const fn mask(counter: usize) -> Part {
    15 * one(counter)
}

/// The most ships that a part fleet has left to place.
fn ships_left(part: Part) -> u32 {
    (SPARE..=LONGEST).map(|counter| part as u32 >> (4 * counter) & 15).sum()
}

/// A berth, and its number in the waters.
type Numbered<'a> = (usize, &'a Berth);

fn reach(berths: &[Numbered]) -> Squares {
    berths.iter().map(|(_, berth)| berth.squares).collect()
}

/// The berths offered at one square, and those after them.
struct Stage<'a> {
    here: &'a [Numbered<'a>],
    ahead: &'a [Numbered<'a>],
    /// The squares that no later berth covers.
    passed: Squares,
}

/// The bit that stands for each square. There is none for a square that no berth covers.
struct Bits([Part; AREA]);

impl Bits {
    fn new(in_order: impl Iterator<Item = Square>) -> Self {
        let mut bits = [0; AREA];
        izip!(in_order, (0..Part::BITS).rev()).for_each(|(at, bit)| bits[at.index()] = 1 << bit);
        Self(bits)
    }

    fn of(&self, squares: Squares) -> Part {
        squares.iter().map(|square| self.0[square.index()]).sum()
    }
}

/// Gives up if it would meet more than about `fuel` part fleets, or once another search has.
pub fn search(
    waters: &Waters,
    along: Heading,
    may_cross: usize,
    mut fuel: usize,
    is_given_up: &AtomicBool,
) -> Option<Sweep> {
    let shortest = waters.ships.iter().copied().dedup_with_count().last();
    // Any more are counted off like the other ships.
    let (shortest_ships, shortest_length) =
        shortest.filter(|&(ships, _)| ships <= SIDE_BY_SIDE).unwrap_or_default();
    let ship = |length| one(if length == shortest_length { SPARE } else { length });
    let is_limited = may_cross < waters.ships.iter().filter(|&&length| length > 1).count();
    let cost = |berth: &Berth| {
        let crosses = berth.length > 1 && berth.ship.is_down() == (along == Heading::Across);
        ship(berth.length) + if is_limited && crosses { one(CROSSING) } else { 0 }
    };

    let order = |&(_, berth): &Numbered| {
        let (row, column) = (berth.ship.bow().row(), berth.ship.bow().column());
        if along == Heading::Across { (row, column) } else { (column, row) }
    };
    let berths = waters.berths.iter().enumerate().sorted_by_key(order).collect_vec();
    let mut ahead = &berths[..];
    let stage = |here| {
        ahead = &ahead[<[_]>::len(here)..];
        Stage { here, ahead, passed: reach(here) - reach(ahead) }
    };
    let stages = berths.chunk_by(|a, b| order(a) == order(b)).map(stage).collect_vec();
    let bits = Bits::new(stages.iter().flat_map(|stage| stage.passed.iter()));

    let ships: Part = waters.ships.iter().copied().map(ship).sum();
    let mut parts = vec![ships + may_cross as Part * one(CROSSING)];
    let (mut stops, mut next) = (Vec::new(), Successors::default());
    for Stage { here, ahead, passed } in stages {
        let prospects = Prospects::new(waters.wounds, passed, ahead, &bits);
        let empty = parts.iter().map(|&part| prospects.among_passed(!part)).collect();
        next.add(parts.iter().copied(), &prospects);
        let place_ship = |&(_, berth): &Numbered| {
            let (claim, cost) = (bits.of(berth.claim), cost(berth));
            let takers = with_room(&parts, bits.of(berth.squares), cost);
            next.add(takers.iter().map(|&from| (parts[from as usize] | claim) - cost), &prospects);
            takers
        };
        let takers = here.iter().map(place_ship).collect_vec();

        // A sweep stays about this wide over most of what is ahead, so it can tell early on.
        let stages_ahead = ahead.len() * AREA / berths.len();
        let still_to_meet = next.count.saturating_mul(stages_ahead) / 2;
        fuel = fuel
            .checked_sub(next.count)
            .filter(|&fuel| fuel >= still_to_meet && !is_given_up.load(Relaxed))?;

        let were = parts.len();
        let mut numbers = next.merge_into(&mut parts).into_iter();
        let heirs = numbers.by_ref().take(were).collect();
        let offer = |(&(number, berth), takers): (&Numbered, Vec<u32>)| {
            let mut steps = izip!(takers, &mut numbers).collect_vec();
            steps.retain(|&(_, to)| to != DEAD);
            steps.shrink_to_fit();
            let fills = prospects.among_passed(bits.of(berth.claim));
            Offer { berth: number, is_shortest: berth.length == shortest_length, fills, steps }
        };
        let offers = izip!(here, takers).map(offer).collect();
        stops.push(Stop { offers, passed: passed.iter().collect(), empty, heirs });
    }
    Some(Sweep { stops, ends: parts.len(), shortest_ships })
}

/// The numbers of the part fleets that leave these squares free, and can pay for a ship from their counters.
fn with_room(parts: &[Part], squares: Part, cost: Part) -> Vec<u32> {
    let crossing = cost & one(CROSSING);
    let has = |part: Part, cost: Part| (cost == 0) | (part as u32 & (15 * cost as u32) != 0);
    // Listed without branching, since which of them fit is past predicting.
    let (mut fitting, mut found) = (vec![0; parts.len() + 1], 0);
    for (number, &part) in (0..).zip(parts) {
        fitting[found] = number;
        found +=
            usize::from((part & squares == 0) & has(part, cost - crossing) & has(part, crossing));
    }
    fitting[..found].to_vec()
}

/// What a part fleet must be like after a stage, to become a whole one.
struct Prospects {
    passed: Part,
    /// The wounds that are passed.
    due: Part,
    /// Wounds of which no berth ahead covers two, so that each takes a ship of its own.
    apart: Part,
    /// The counters of the ships that have no berth ahead.
    too_late: Part,
    /// What the berths ahead can tell apart.
    kept: Part,
}

impl Prospects {
    fn new(wounds: Squares, passed: Squares, ahead: &[Numbered], bits: &Bits) -> Self {
        let (mut left, mut apart) = (wounds & reach(ahead), Squares::NONE);
        while let Some(wound) = left.iter().next() {
            let through = ahead.iter().map(|(_, it)| it.squares).filter(|it| it.contains(wound));
            (apart, left) = (apart | wound.into(), left - through.collect());
        }
        let no_berth = |&length: &usize| ahead.iter().all(|(_, berth)| berth.length != length);
        Self {
            passed: bits.of(passed),
            due: bits.of(wounds & passed),
            apart: bits.of(apart),
            too_late: (1..=LONGEST).filter(no_berth).map(mask).sum(),
            kept: bits.of(reach(ahead)) | !SQUARES,
        }
    }

    #[inline(always)]
    fn is_hopeful(&self, part: Part) -> bool {
        (part & (self.due | self.too_late) == self.due)
            & ((self.apart & !part).count_ones() <= ships_left(part))
    }

    /// The bits of the squares that are passed, which are side by side.
    fn among_passed(&self, part: Part) -> u16 {
        (part & self.passed).unbounded_shr(self.passed.trailing_zeros()) as u16
    }
}

/// Packed, since sorting is mostly a matter of moving these.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
struct Successor {
    part: Part,
    nth: u32,
}

/// What the part fleets become in one stage, with a ship or without.
#[derive(Default)]
struct Successors {
    hopeful: Vec<Successor>,
    count: usize,
}

impl Successors {
    fn add(&mut self, parts: impl ExactSizeIterator<Item = Part>, prospects: &Prospects) {
        let (mut found, first) = (self.hopeful.len(), self.count as u32);
        self.count += parts.len();
        self.hopeful.resize(found + parts.len(), Successor::default());
        vectorized(
            #[inline(always)]
            || {
                for (nth, part) in (first..).zip(parts) {
                    self.hopeful[found] = Successor { part: part & prospects.kept, nth };
                    found += usize::from(prospects.is_hopeful(part));
                }
            },
        );
        self.hopeful.truncate(found);
    }

    /// Makes them the `parts`, each once. Returns the number that each has there, or [`DEAD`].
    fn merge_into(&mut self, parts: &mut Vec<Part>) -> Vec<u32> {
        self.hopeful.sort_by_key(|it| it.part);
        let mut numbers = vec![DEAD; std::mem::take(&mut self.count)];
        parts.resize(self.hopeful.len() + 1, 0);
        let (mut kinds, mut last) = (0, None);
        for Successor { part, nth } in self.hopeful.drain(..) {
            // Of those that are alike, the one with the most to spare comes last.
            let kind = Some(part | mask(SPARE));
            let is_new_kind = std::mem::replace(&mut last, kind) != kind;
            kinds += usize::from(is_new_kind);
            (parts[kinds - 1], numbers[nth as usize]) = (part, kinds as u32 - 1);
        }
        parts.truncate(kinds);
        numbers
    }
}
