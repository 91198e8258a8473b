//! Branch and bound for the least total of guesses that finds every code of a set.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use dashmap::DashMap;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::estimate::add_disorder;
use super::floor::{Floor, Floors};
use super::space::{Id, Space};
use super::symmetry::Symmetry;
use super::tally::Guesses;

const NO_LIMIT: u32 = u32::MAX / 2;
/// The guesses for a larger set are shared among threads.
const WORTH_SHARING: usize = 100;
/// A narrow search ranks the guesses for a larger set by disorder: their floors are much alike.
const WORTH_RANKING: usize = 40;
/// The product of a set's codes, its guesses left to refute, their head start and the blocks of all
/// guesses, past which no proof on limited fuel was seen to succeed.
const HOPELESS: f64 = 25e9;
/// The cache is emptied once it holds this many codes, so that a search of days does not fill the memory.
const CACHE_SIZE: usize = 1 << 24;

/// What is known of a set of codes.
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    /// No strategy takes fewer guesses, summed over the set's codes.
    pub total: u32,
    /// A guess that takes exactly that many, if one has been found.
    pub guess: Option<Id>,
}

impl Bound {
    fn at_least(total: u32) -> Self {
        Self { total, guess: None }
    }

    /// What a set's size and its own codes prove, without trying other guesses.
    pub fn at_a_glance(space: &Space, floor: Floor, set: &[Id]) -> Self {
        let size = set.len() as u32;
        if set.len() > space.replies.len() {
            return Self::at_least(floor.of(size));
        }
        let (guess, replies) = space.best_insider(set);
        match set.len() - replies {
            0 => Self { total: 2 * size - 1, guess: Some(guess) },
            // One pair is left together. A guess that cannot win takes as long, at best.
            1 => Self { total: 2 * size, guess: Some(guess) },
            _ => Self::at_least(2 * size),
        }
    }
}

/// How hard to look.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many guesses to try for each set. Short of all, totals are reached but not proven least.
    pub width: usize,
    /// How much work to do before giving up, in secrets tallied against a block of guesses.
    pub fuel: usize,
}

impl Effort {
    pub const ALL: Self = Self { width: usize::MAX, fuel: usize::MAX };

    fn is_limited_proof(self) -> bool {
        self.width == usize::MAX && self.fuel < usize::MAX
    }
}

/// The least total so far, with its guess's rank in the low half of the same word. So threads
/// agree on the leader, and of equal guesses the first in rank always wins.
struct Leader(AtomicU64);

impl Leader {
    fn offer(&self, total: u32, rank: usize) {
        self.0.fetch_min(u64::from(total) << 32 | rank as u64, Relaxed);
    }

    fn total_and_rank(&self) -> (u32, usize) {
        let word = self.0.load(Relaxed);
        ((word >> 32) as u32, word as u32 as usize)
    }
}

pub struct Search<'a> {
    space: &'a Space,
    guesses: Cow<'a, Guesses>,
    floor: Floor,
    effort: Effort,
    work: AtomicUsize,
    known: DashMap<Box<[Id]>, Bound, FxBuildHasher>,
    stored: AtomicUsize,
}

impl<'a> Search<'a> {
    pub fn new(space: &'a Space, guesses: Cow<'a, Guesses>, effort: Effort) -> Self {
        let (work, known, stored) = Default::default();
        Self { space, guesses, floor: Floor::new(space), effort, work, known, stored }
    }

    pub fn fuel_left(&self) -> usize {
        self.effort.fuel.saturating_sub(self.work.load(Relaxed))
    }

    /// The best guess and its total, unless the fuel runs out. It is a guess that cannot win only
    /// if that is better than all those that can.
    pub fn best(&self, set: &[Id], symmetry: &Symmetry) -> Option<(Id, u32)> {
        let mut bound = self.recall(set);
        if bound.guess.is_none() {
            bound = self.explore(set, symmetry, &self.floors(set), bound.total, NO_LIMIT);
        }
        let (guess, total) = (bound.guess.filter(|_| self.fuel_left() > 0)?, bound.total);
        let mut insiders = set.iter().copied().take(self.effort.width);
        let as_good = |&id: &Id| {
            symmetry.is_first(self.space.code(id), 0)
                && self.weigh(set, id, symmetry, total + 1) <= total
        };
        let guess =
            if set.contains(&guess) { guess } else { insiders.find(as_good).unwrap_or(guess) };
        (self.fuel_left() > 0).then_some((guess, total))
    }

    /// The least total when this guess comes first, unless the fuel runs out.
    pub fn total_after(&self, set: &[Id], guess: Id, symmetry: &Symmetry) -> Option<u32> {
        let symmetry = symmetry.after(self.space.code(guess));
        let split = self.space.split(set, guess);
        let rest = split.groups().map(|group| Some(self.best(group, &symmetry)?.1));
        Some(set.len() as u32 + rest.sum::<Option<u32>>()?)
    }

    /// The set's best guess if its total is under `limit`; otherwise a bound of `limit` or more.
    fn explore(
        &self,
        set: &[Id],
        symmetry: &Symmetry,
        floors: &Floors,
        least: u32,
        limit: u32,
    ) -> Bound {
        let (least, limit) = (least.max(floors.lowest()), self.tightened(limit, set, symmetry));
        let leader = Leader(AtomicU64::new(u64::from(limit) << 32));
        let attempt = |(rank, &lane): (usize, &usize)| {
            let (total, leading_rank) = leader.total_and_rank();
            let to_beat = total + u32::from(rank < leading_rank);
            if least.max(floors.of(lane)) < to_beat {
                leader.offer(self.weigh(set, self.guesses.ids[lane], symmetry, to_beat), rank);
            }
        };
        let absent = self.space.absent(set);
        let is_distinct =
            |&lane: &usize| symmetry.is_first(self.space.code(self.guesses.ids[lane]), absent);

        let is_narrow = self.effort.width < usize::MAX && set.len() > WORTH_RANKING;
        let mut lanes = match is_narrow {
            true => self.most_telling(set).filter(is_distinct).take(self.effort.width).collect(),
            false => vec![floors.first_lowest()],
        };
        // The likeliest guess sets a limit, which most of the others need no sorting to miss.
        attempt((0, &lanes[0]));
        let (first_total, _) = leader.total_and_rank();
        if !is_narrow && first_total > least {
            let others = floors.under(first_total).skip(1);
            lanes.extend(others.filter(is_distinct).take(self.effort.width - 1));
        }
        let head_start = first_total.saturating_sub(least) as usize;
        let outlook =
            [set.len(), lanes.len(), head_start, self.guesses.blocks()].map(|it| it as f64);
        if self.effort.is_limited_proof() && outlook.into_iter().product::<f64>() > HOPELESS {
            self.work.fetch_max(self.effort.fuel, Relaxed);
        }
        let others = lanes.iter().enumerate().skip(1);
        // Under a fuel limit one thread does it all, so that the work done is always the same.
        if set.len() > WORTH_SHARING && self.effort.fuel == usize::MAX {
            others.par_bridge().for_each(attempt);
        } else {
            others.for_each(attempt);
        }
        let (total, rank) = leader.total_and_rank();
        let guess = (total < limit).then(|| self.guesses.ids[lanes[rank]]);
        self.remember(set, Bound { total: total.max(least), guess })
    }

    /// The lowest floor of a large set may be a poor guess, whose total is dear to work out. The most
    /// telling guess then sets a limit first. That saves fuel, and changes no result.
    fn tightened(&self, limit: u32, set: &[Id], symmetry: &Symmetry) -> u32 {
        let is_due =
            self.effort.is_limited_proof() && set.len() > WORTH_SHARING && limit > NO_LIMIT / 2;
        let lane = is_due.then(|| self.most_telling(set).next()).flatten();
        lane.map_or(limit, |lane| {
            limit.min(1 + self.weigh(set, self.guesses.ids[lane], symmetry, limit))
        })
    }

    /// The lanes of the guesses, from the one that leaves the least disorder.
    fn most_telling(&self, set: &[Id]) -> impl Iterator<Item = usize> {
        self.burn(set.len() + 20);
        let ratings = self.guesses.rate(self.space, set, add_disorder);
        let mut ranked: BinaryHeap<_> = ratings.into_iter().zip(0..).map(Reverse).collect();
        std::iter::from_fn(move || ranked.pop().map(|Reverse((_, lane))| lane))
    }

    /// The total after a guess if it is under `limit`; otherwise some total that is not.
    /// Ever dearer bounds on its groups are tried in turn, since most guesses fail a cheap one.
    fn weigh(&self, set: &[Id], guess: Id, symmetry: &Symmetry, limit: u32) -> u32 {
        self.work.fetch_add(set.len() + 100, Relaxed);
        let split = self.space.split(set, guess);
        if self.fuel_left() == 0 || split.groups().any(|group| group.len() == set.len()) {
            return limit;
        }
        let floor = |group: &[Id]| self.floor.of(group.len() as u32);
        let mut total = set.len() as u32 + split.groups().map(floor).sum::<u32>();
        // First, by what is known of each group already.
        let mut unsolved = Vec::new();
        for group in split.groups().filter(|group| group.len() > 2) {
            let bound = self.recall(group);
            total += bound.total - floor(group);
            if total >= limit {
                return total;
            }
            unsolved.extend(bound.guess.is_none().then_some((group, bound.total, None)));
        }
        // Then by one tally each. Small groups are cheaper, and their floors further from the truth.
        unsolved.reverse();
        for (group, least, floors) in &mut unsolved {
            if *least == floor(group) {
                let lowest = floors.insert(self.floors(group)).lowest();
                total += self.remember(group, Bound::at_least(lowest)).total - *least;
                *least = lowest;
            }
            if total >= limit {
                return total;
            }
        }
        // Last, by a search, within the room that the other groups leave.
        let symmetry = symmetry.after(self.space.code(guess));
        for (group, least, floors) in unsolved {
            let floors = floors.unwrap_or_else(|| self.floors(group));
            let room = limit - (total - least);
            total += self.explore(group, &symmetry, &floors, least, room).total - least;
            if total >= limit {
                break;
            }
        }
        total
    }

    fn floors(&self, set: &[Id]) -> Floors {
        self.burn(set.len() + 4);
        self.floor.after_each(self.space, &self.guesses, set)
    }

    fn burn(&self, per_block: usize) {
        // A longer code has more replies to count.
        let steps = per_block * self.guesses.blocks();
        self.work.fetch_add(steps * self.space.replies.len().max(14) / 14, Relaxed);
    }

    fn recall(&self, set: &[Id]) -> Bound {
        let glance = Bound::at_a_glance(self.space, self.floor, set);
        if glance.guess.is_some() {
            glance
        } else {
            self.known.get(set).map_or(glance, |known| *known)
        }
    }

    fn remember(&self, set: &[Id], bound: Bound) -> Bound {
        if self.stored.fetch_add(set.len(), Relaxed) > CACHE_SIZE {
            self.stored.store(0, Relaxed);
            self.known.clear();
        }
        self.known.insert(set.into(), bound);
        bound
    }
}
