//! The part fleets that a sweep met, and how each led to the next.
//!
//! A count is one walk back over those steps, and one forward. A later shot only rules fleets out,
//! so its position needs no new search, only two more walks. They drop the steps that lead nowhere,
//! and so get shorter every time.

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

/// Up to so many of the shortest ships are counted side by side.
pub const SIDE_BY_SIDE: usize = 4;

/// A count for each number of the shortest ships placed. Side by side, they share the work.
type Ways<const N: usize> = [u64; N];

fn add<const N: usize>(sum: &mut Ways<N>, more: Ways<N>) {
    *sum = from_fn(|placed| sum[placed] + more[placed]);
}

/// A berth's ship added to part fleets.
#[derive(Clone)]
pub struct Offer {
    pub berth: usize,
    pub is_shortest: bool,
    /// Which of the squares passed at its stop it takes.
    pub fills: u16,
    /// The number of each part fleet, and of what it became at the next stop.
    pub steps: Vec<(u32, u32)>,
}

/// What happened at one square.
#[derive(Clone)]
pub struct Stop {
    pub offers: Vec<Offer>,
    /// The squares that no later berth covers; and for each part fleet, which of them it leaves empty.
    pub passed: Vec<Square>,
    pub empty: Vec<u16>,
    /// What each part fleet became if it took no ship here, or [`DEAD`].
    pub heirs: Vec<u32>,
}

pub const DEAD: u32 = u32::MAX;

#[derive(Clone)]
pub struct Sweep {
    pub stops: Vec<Stop>,
    /// How many part fleets are left after the last stop.
    pub ends: usize,
    /// How many ships are counted side by side.
    pub shortest_ships: usize,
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

impl Stop {
    /// A bit for each of the squares passed here, which are at most nine.
    fn among_passed(&self, squares: Squares) -> u16 {
        self.passed.iter().fold(0, |bits, &at| bits << 1 | u16::from(squares.contains(at)))
    }

    /// The ways on from each part fleet, given those of the next stop. Steps with no future are
    /// dropped, and the futures of each offer's other steps go on the `trail`.
    fn go_back<const N: usize>(
        &mut self,
        later: &[Ways<N>],
        covered: Squares,
        trail: &mut Vec<Vec<Ways<N>>>,
    ) -> Vec<Ways<N>> {
        let needed = self.among_passed(covered);
        let future = |(heir, &empty): (&mut u32, &u16)| {
            let future =
                later.get(*heir as usize).filter(|it| empty & needed == 0 && **it != [0; N]);
            *heir = future.map_or(DEAD, |_| *heir);
            future.copied().unwrap_or([0; N])
        };
        let mut futures = Vec::from_iter(self.heirs.iter_mut().zip(&self.empty).map(future));
        for Offer { is_shortest, fills, steps, .. } in self.offers.iter_mut().rev() {
            let (mut kept, needed) = (Vec::with_capacity(steps.len()), needed & !*fills);
            steps.retain(|&(from, to)| {
                let mut future = later[to as usize];
                if *is_shortest {
                    future = from_fn(|placed| future.get(placed + 1).copied().unwrap_or(0));
                }
                let leads_on = future != [0; N] && self.empty[from as usize] & needed == 0;
                if leads_on {
                    add(&mut futures[from as usize], future);
                    kept.push(future);
                }
                leads_on
            });
            kept.shrink_to_fit();
            steps.shrink_to_fit();
            trail.push(kept);
        }
        futures
    }

    /// Carries the ways to each part fleet on to the next stop, and forgets those not reached.
    fn go_on<const N: usize>(
        &mut self,
        [now, next]: &mut [Reached<N>; 2],
        trail: &mut Vec<Vec<Ways<N>>>,
        using: &mut [u64],
    ) {
        let heir = |(&was, &ways): (&u32, &Ways<N>)| match self.heirs[was as usize] {
            DEAD => DEAD,
            heir => next.add(heir, ways),
        };
        self.heirs = now.were.iter().zip(&now.ways).map(heir).collect();
        for Offer { berth, is_shortest, steps, .. } in &mut self.offers {
            let (mut futures, mut fleets) = (trail.pop().unwrap_or_default().into_iter(), 0);
            steps.retain_mut(|(from, to)| {
                let future = futures.next().unwrap_or([0; N]);
                *from = now.numbers[*from as usize];
                let Some(&past) = now.ways.get(*from as usize) else { return false };
                let through: u64 =
                    past.iter().zip(future).map(|(past, future)| past * future).sum();
                let one_more = from_fn(|placed| placed.checked_sub(1).map_or(0, |less| past[less]));
                if through > 0 {
                    *to = next.add(*to, if *is_shortest { one_more } else { past });
                }
                fleets += through;
                through > 0
            });
            using[*berth] = fleets;
        }
        self.empty = now.were.iter().map(|&was| self.empty[was as usize]).collect();
    }
}

impl Sweep {
    /// Of the fleets that use no berth that is barred, and cover all these squares. The others are forgotten.
    pub fn count(&mut self, is_barred: &[bool], covered: Squares) -> Count {
        self.stops.iter_mut().for_each(|stop| stop.offers.retain(|offer| !is_barred[offer.berth]));
        let walks: [_; SIDE_BY_SIDE + 1] =
            [Self::walk::<1>, Self::walk::<2>, Self::walk::<3>, Self::walk::<4>, Self::walk::<5>];
        walks[self.shortest_ships](self, is_barred.len(), covered)
    }

    fn walk<const N: usize>(&mut self, berths: usize, covered: Squares) -> Count {
        let mut futures = vec![from_fn(|placed| u64::from(placed == N - 1)); self.ends];
        let (mut trail, mut sizes) = (Vec::new(), Vec::new());
        for stop in self.stops.iter_mut().rev() {
            sizes.push(futures.len());
            futures = stop.go_back::<N>(&futures, covered, &mut trail);
        }
        let (mut reached, mut using) = (<[Reached<N>; 2]>::default(), vec![0; berths]);
        reached[0].clear(futures.len());
        reached[0].add(0, from_fn(|placed| u64::from(placed == 0)));
        for (stop, size) in self.stops.iter_mut().zip(sizes.into_iter().rev()) {
            reached[1].clear(size);
            stop.go_on(&mut reached, &mut trail, &mut using);
            reached.swap(0, 1);
        }
        self.ends = reached[0].ways.len();
        Count { fleets: futures[0][0], using }
    }

    pub fn seen_in(&self, mirror: &Mirror) -> Self {
        let mut image = self.clone();
        for Stop { offers, passed, .. } in &mut image.stops {
            offers.iter_mut().for_each(|offer| offer.berth = mirror.berth(offer.berth));
            passed.iter_mut().for_each(|square| *square = Mirror::square(*square));
        }
        image
    }
}
