//! The part fleets that a sweep met, and how each led to the next.
//!
//! A later shot only rules fleets out. So its position needs no new search, only another walk over
//! the same steps, which drops those that lead nowhere and so gets shorter every time.

use std::array::from_fn;

use super::mirror::Mirror;
use crate::games::battleship::{Square, Squares};

#[derive(Clone)]
pub struct Count {
    pub fleets: u64,
    /// For each berth of the waters.
    pub using: Vec<u64>,
}

impl Count {
    pub fn plus(self, other: Self) -> Self {
        let using = self.using.iter().zip(other.using).map(|(a, b)| a + b).collect();
        Self { fleets: self.fleets + other.fleets, using }
    }
}

/// A count for each number of the shortest ships placed. Side by side, they share the work.
pub type Ways<const N: usize> = [u64; N];

pub fn add<const N: usize>(sum: &mut Ways<N>, more: Ways<N>) {
    *sum = from_fn(|placed| sum[placed] + more[placed]);
}

/// The same ways, each with one more of the shortest ships.
pub fn one_more<const N: usize>(ways: Ways<N>) -> Ways<N> {
    from_fn(|placed| placed.checked_sub(1).map_or(0, |less| ways[less]))
}

/// A berth's ship added to part fleets: the numbers of each, and of what it became.
#[derive(Clone)]
pub struct Offer {
    pub berth: usize,
    pub is_shortest: bool,
    pub steps: Vec<(u32, u32)>,
}

/// What happened at one square.
#[derive(Clone)]
pub struct Stop<const N: usize> {
    offers: Vec<Offer>,
    /// The ways to the part fleet of each step, in order.
    pasts: Vec<Ways<N>>,
    /// The squares that no later berth covers; and for each part fleet, which of them it leaves empty.
    passed: Vec<Square>,
    pub empty: Vec<u16>,
    /// What each part fleet was merged into afterwards, or [`DEAD`].
    pub heirs: Vec<u32>,
}

pub const DEAD: u32 = u32::MAX;

#[derive(Clone)]
pub struct Sweep<const N: usize> {
    pub stops: Vec<Stop<N>>,
    /// How many part fleets are left after the last stop.
    pub ends: usize,
}

pub trait Recount: Send {
    fn recount(&mut self, is_barred: &[bool], covered: Squares) -> Count;
    fn seen_in(&self, mirror: &Mirror) -> Box<dyn Recount>;
}

/// New numbers for the part fleets that are still reached, with the ways to each.
#[derive(Default)]
struct Reached<const N: usize> {
    numbers: Vec<u32>,
    were: Vec<u32>,
    ways: Vec<Ways<N>>,
}

impl<const N: usize> Reached<N> {
    fn clear(&mut self, parts: usize) {
        self.numbers.clear();
        self.numbers.resize(parts, DEAD);
        self.were.clear();
        self.ways.clear();
    }

    #[inline(always)]
    fn add(&mut self, was: u32, ways: Ways<N>) -> u32 {
        let number = &mut self.numbers[was as usize];
        if *number == DEAD {
            *number = self.were.len() as u32;
            self.were.push(was);
            self.ways.push(ways);
        } else {
            add(&mut self.ways[*number as usize], ways);
        }
        *number
    }
}

impl<const N: usize> Stop<N> {
    pub fn new(offers: Vec<Offer>, pasts: Vec<Ways<N>>, passed: Squares) -> Self {
        let passed = passed.iter().collect();
        Self { offers, pasts, passed, empty: Vec::new(), heirs: Vec::new() }
    }

    /// A bit for each of the squares passed here, which are at most nine.
    pub fn among_passed(&self, squares: u128) -> u16 {
        self.passed
            .iter()
            .fold(0, |bits, &square| bits << 1 | (squares >> square.index()) as u16 & 1)
    }

    fn go_on(
        &mut self,
        now: &mut Reached<N>,
        next: &mut Reached<N>,
        is_barred: &[bool],
        covered: Squares,
    ) {
        self.offers.retain(|offer| !is_barred[offer.berth]);
        self.pasts.reserve(self.offers.iter().map(|offer| offer.steps.len()).sum());
        for Offer { is_shortest, steps, .. } in &mut self.offers {
            steps.retain_mut(|(from, to)| {
                *from = now.numbers[*from as usize];
                let Some(&past) = now.ways.get(*from as usize) else { return false };
                *to = now.add(*to, if *is_shortest { one_more(past) } else { past });
                self.pasts.push(past);
                true
            });
        }
        let needed = self.among_passed(covered.bits());
        let heir = |(&was, &ways): (&u32, &Ways<N>)| match self.heirs[was as usize] {
            heir if heir == DEAD || self.empty[was as usize] & needed != 0 => DEAD,
            heir => next.add(heir, ways),
        };
        self.heirs = now.were.iter().zip(&now.ways).map(heir).collect();
        self.empty = now.were.iter().map(|&was| self.empty[was as usize]).collect();
    }
}

impl<const N: usize> Sweep<N> {
    /// Counts the futures, and forgets the steps that have none.
    pub fn go_back(&mut self, berths: usize) -> Count {
        let mut futures: Vec<Ways<N>> =
            vec![from_fn(|placed| u64::from(placed == N - 1)); self.ends];
        let (mut using, mut later) = (vec![0; berths], Vec::new());
        for Stop { offers, pasts, heirs, .. } in self.stops.iter_mut().rev() {
            std::mem::swap(&mut futures, &mut later);
            futures.clear();
            futures.extend(heirs.iter_mut().map(|heir| {
                let future = later.get(*heir as usize).copied().unwrap_or([0; N]);
                *heir = if future == [0; N] { DEAD } else { *heir };
                future
            }));
            for Offer { berth, is_shortest, steps } in offers.iter_mut().rev() {
                let (mut pasts, mut fleets) = (pasts.drain(pasts.len() - steps.len()..), 0);
                steps.retain(|&(from, to)| {
                    let (past, then) = (pasts.next().unwrap_or([0; N]), futures[to as usize]);
                    let future = if *is_shortest {
                        from_fn(|placed| then.get(placed + 1).copied().unwrap_or(0))
                    } else {
                        then
                    };
                    let through: u64 =
                        past.iter().zip(future).map(|(past, future)| past * future).sum();
                    add(&mut futures[from as usize], future);
                    fleets += through;
                    through > 0
                });
                using[*berth] = fleets;
            }
        }
        Count { fleets: futures.first().map_or(0, |ways| ways[0]), using }
    }
}

impl<const N: usize> Recount for Sweep<N> {
    fn recount(&mut self, is_barred: &[bool], covered: Squares) -> Count {
        let sizes =
            Vec::from_iter(self.stops.iter().map(|stop| stop.heirs.len()).chain([self.ends]));
        let (mut now, mut next) = (Reached::default(), Reached::default());
        now.clear(sizes[0]);
        now.add(0, from_fn(|placed| u64::from(placed == 0)));
        for (stop, &size) in self.stops.iter_mut().zip(&sizes[1..]) {
            next.clear(size);
            stop.go_on(&mut now, &mut next, is_barred, covered);
            std::mem::swap(&mut now, &mut next);
        }
        self.ends = now.ways.len();
        self.go_back(is_barred.len())
    }

    fn seen_in(&self, mirror: &Mirror) -> Box<dyn Recount> {
        let mut image = self.clone();
        for Stop { offers, passed, .. } in &mut image.stops {
            offers.iter_mut().for_each(|offer| offer.berth = mirror.berth(offer.berth));
            passed.iter_mut().for_each(|square| *square = Mirror::square(*square));
        }
        Box::new(image)
    }
}
