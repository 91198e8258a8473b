//! Rules of thumb, for sets too large to search.

use itertools::Itertools;

use super::position::Position;
use super::space::{Id, Space};
use super::tally::{Guesses, LANES};
use crate::util::dice::Dice;

/// How many guesses, and how many secrets, stand in for all when there are more.
pub const GUESSES: usize = 1 << 14;
const SECRETS: usize = 1 << 12;
/// How many secrets decide among the best few guesses.
const DECIDING: usize = 1 << 15;

/// Adds how much a group leaves to find out: about `size × log₂(2 × size)`, in 64ths. The logarithm
/// is read off a float's bits, which is exact, the same everywhere, and easy to vectorize.
#[inline(always)]
pub fn add_disorder(sum: u32, size: u32) -> u32 {
    let log = ((size as i32 as f32).to_bits() >> 17).wrapping_sub(126 << 6);
    sum.wrapping_add(size.wrapping_mul(log))
}

/// At most so many of the ids, evenly spread but not in step with the colours.
pub fn sample(ids: &[Id], most: usize) -> impl Iterator<Item = Id> {
    let mut dice = Dice::new("sample", []);
    ids.chunks(ids.len().div_ceil(most).max(1)).map(move |some| dice.pick(some))
}

/// Guesses to choose from in a space too large for all, and whether they are as good as all.
pub fn pool(space: &Space, position: &Position) -> (Guesses, bool) {
    let absent = space.absent(&position.possible);
    let differs = |&id: &Id| position.symmetry.uses_first_absent(space.code(id), absent);
    let all = space.ids().filter(differs).collect_vec();
    let some = sample(&all, GUESSES).merge(sample(&position.possible, SECRETS)).dedup();
    (Guesses::new(space, some.collect()), all.len() <= GUESSES)
}

/// So many guesses, from the one whose score tells the most. A small sample makes a short list, and a large one decides.
pub fn most_telling(space: &Space, position: &Position, count: usize) -> Vec<Id> {
    let (set, distinct) = (&position.possible, position.distinct_guesses(space));
    let best = |ids: Vec<Id>, set: &[Id], count: usize| {
        let guesses = Guesses::new(space, ids);
        let ratings = guesses.rate(space, set, add_disorder);
        ratings.into_iter().zip(guesses.ids).k_smallest(count).map(|(_, id)| id).collect_vec()
    };
    let insiders =
        distinct.iter().copied().filter(|id| set.binary_search(id).is_ok()).collect_vec();
    let field = sample(&distinct, GUESSES).merge(sample(&insiders, SECRETS)).dedup().collect();
    let short_list = best(field, &sample(set, SECRETS).collect_vec(), LANES);
    best(short_list, &sample(set, DECIDING).collect_vec(), count)
}
