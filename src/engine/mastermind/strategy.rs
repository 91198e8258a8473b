//! Ways of choosing the next guess.

use std::borrow::Cow;
use std::sync::OnceLock;

use itertools::Itertools;

use super::estimate;
use super::floor::Floor;
use super::position::Position;
use super::search::{Bound, Effort, Search};
use super::space::{Id, Space};
use super::tally::{FEW, Guesses, LANES};
use crate::games::mastermind::Code;

/// The work that `best` may spend on a proof, and again on an estimate.
pub const FUEL: usize = 8_000_000;
/// No proof was seen to succeed where tallying each possible code once for each other takes more work than this.
const LARGEST_PROOF: usize = 150_000_000;
/// Up to this many codes, `best` weighs every one as a guess.
const SMALL_SPACE: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Strategy {
    Best,
    Optimal,
    Knuth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub guess: Code,
    /// Whether no guess is better, by proof.
    pub exact: bool,
    /// The guesses that it takes to find each possible code, summed, if that was worked out.
    pub total: Option<u32>,
}

pub struct Solver<'a> {
    pub space: &'a Space,
    pub strategy: Strategy,
    guesses: OnceLock<Guesses>,
    /// Kept from one position to the next: what it has proven holds for all.
    proofs: OnceLock<Search<'a>>,
}

impl<'a> Solver<'a> {
    pub fn new(space: &'a Space, strategy: Strategy) -> Self {
        Self { space, strategy, guesses: OnceLock::new(), proofs: OnceLock::new() }
    }

    fn all_guesses(&self) -> &Guesses {
        self.guesses.get_or_init(|| Guesses::all(self.space))
    }

    pub fn choose(&self, position: &Position) -> Choice {
        let (space, Position { possible: set, symmetry }) = (self.space, position);
        let glance = Bound::at_a_glance(space, Floor::new(space), set);
        let all_apart = glance.total < 2 * set.len() as u32;
        let proven = match self.strategy {
            Strategy::Knuth => glance.guess.filter(|_| all_apart).zip(Some(glance.total)),
            _ if glance.guess.is_some() => glance.guess.zip(Some(glance.total)),
            Strategy::Best => return best(self, position, FUEL),
            Strategy::Optimal => {
                let search = || Search::new(space, Cow::Owned(Guesses::all(space)), Effort::ALL);
                self.proofs.get_or_init(search).best(set, symmetry)
            }
        };
        let guess = proven.map_or_else(|| knuth(self, position), |(guess, _)| guess);
        Choice {
            guess: space.code(guess),
            exact: proven.is_some(),
            total: proven.map(|(_, total)| total),
        }
    }
}

/// The guesses that `best` weighs, and whether they are as good as all.
pub fn guesses_for<'a>(solver: &'a Solver, position: &Position) -> (Cow<'a, Guesses>, bool) {
    if solver.space.size() <= SMALL_SPACE {
        return (Cow::Borrowed(solver.all_guesses()), true);
    }
    let (pool, complete) = estimate::pool(solver.space, position);
    (Cow::Owned(pool), complete)
}

/// About how many times the fuel lets each possible code be tallied against every guess.
fn tallies(space: &Space, position: &Position, fuel: usize) -> usize {
    let guesses = if space.size() <= SMALL_SPACE { space.size() } else { estimate::GUESSES };
    fuel / (position.size() * guesses.div_ceil(LANES))
}

/// Whether a proof stands any chance on this much fuel.
pub fn worth_proving(space: &Space, position: &Position, fuel: usize) -> bool {
    tallies(space, position, fuel) > 50 && tallies(space, position, LARGEST_PROOF) > position.size()
}

/// A proof if the fuel allows; else the widest search that it allows; else a rule of thumb.
pub fn best(solver: &Solver, position: &Position, fuel: usize) -> Choice {
    let (space, Position { possible: set, symmetry }) = (solver.space, position);
    let choice = |(guess, total), exact| Choice { guess: space.code(guess), exact, total };
    let mut found = None;
    // Even the narrowest search tallies each code several times.
    if tallies(space, position, fuel) > 5 {
        let (guesses, complete) = guesses_for(solver, position);
        let search =
            |width, fuel| Search::new(space, Cow::Borrowed(&*guesses), Effort { width, fuel });
        if worth_proving(space, position, fuel)
            && let Some((guess, total)) = search(usize::MAX, fuel).best(set, symmetry)
        {
            return choice((guess, Some(total)), complete);
        }
        let mut fuel = fuel;
        for width in (0..10).map(|doublings| 1 << doublings) {
            let search = search(width, fuel);
            let Some((guess, total)) = search.best(set, symmetry) else { break };
            (found, fuel) = (Some((guess, Some(total))), search.fuel_left());
        }
    }
    choice(found.unwrap_or_else(|| (estimate::most_telling(space, position, 1)[0], None)), false)
}

/// The smallest largest group; then a code still possible; then the first in colour order.
fn knuth(solver: &Solver, position: &Position) -> Id {
    let (space, set) = (solver.space, &position.possible);
    // A rating is twice the largest group, and its lowest bit stays set for a code ruled out.
    if set.len() <= FEW / 2 && space.size() <= SMALL_SPACE {
        let ratings =
            solver.all_guesses().rate_few(space, set, |most, size| most.max(size << 1 | most & 1));
        let least = ratings.iter().copied().fold(u8::MAX, u8::min);
        return memchr::memchr(least, &ratings).unwrap_or(0) as Id;
    }
    let guesses = Guesses::new(space, position.distinct_guesses(space));
    let ratings = guesses.rate(space, set, |most, size| most.max(size << 1 | most & 1));
    guesses.ids[ratings.into_iter().position_min().unwrap_or(0)]
}
