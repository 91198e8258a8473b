//! Totals that no strategy can beat, from the sizes of sets alone: a guess finds at most one code,
//! and sends the rest down at most so many ways.

use super::space::{Id, Space};
use super::tally::{FEW, Guesses};

/// How many codes can be found within one guess, within two, and so on.
#[derive(Clone, Copy)]
pub struct Floor([u32; 5]);

/// The floor of one set after each guess, as a base and a byte for how far each is above it.
pub struct Floors {
    base: u32,
    above: Vec<u8>,
}

impl Floor {
    pub fn new(space: &Space) -> Self {
        let ways = space.replies.len() as u32 - 1;
        Self(std::array::from_fn(|depth| (0..=depth as u32).map(|n| ways.pow(n)).sum()))
    }

    #[inline(always)]
    pub fn of(self, size: u32) -> u32 {
        size + self.0.iter().map(|&found| size.saturating_sub(found)).sum::<u32>()
    }

    pub fn after_each(self, space: &Space, guesses: &Guesses, set: &[Id]) -> Floors {
        // Every code takes this guess, and all but the winner at least one more.
        let base = 2 * set.len() as u32 - 1;
        if set.len() <= FEW && set.len() as u32 <= self.0[2] {
            let within_two = self.0[1] as u8;
            let later = |sum: u8, size: u8| {
                sum.saturating_add(size.saturating_sub(1))
                    .saturating_add(size.saturating_sub(within_two))
            };
            return Floors { base, above: guesses.rate_few(space, set, later) };
        }
        let later = guesses.rate(space, set, |sum, size| sum + self.of(size) - size);
        let least = later.iter().copied().min().unwrap_or(0);
        let above = later.iter().map(|later| (later - least).try_into().unwrap_or(u8::MAX));
        Floors { base: base + least, above: above.collect() }
    }
}

impl Floors {
    pub fn of(&self, lane: usize) -> u32 {
        self.base + u32::from(self.above[lane])
    }

    fn least_above(&self) -> u8 {
        self.above.iter().copied().fold(u8::MAX, u8::min)
    }

    pub fn lowest(&self) -> u32 {
        self.base + u32::from(self.least_above())
    }

    pub fn first_lowest(&self) -> usize {
        memchr::memchr(self.least_above(), &self.above).unwrap_or(0)
    }

    /// The guesses whose floor is under a limit, lowest first.
    pub fn under(&self, limit: u32) -> impl Iterator<Item = usize> {
        let levels = (self.least_above()..=u8::MAX)
            .take_while(move |&above| self.base + u32::from(above) < limit);
        levels.flat_map(|above| memchr::memchr_iter(above, &self.above))
    }
}
