//! Repeatable randomness. A seed must deal the same puzzle in every release, so this uses only
//! SHA-256 and the raw output of ChaCha8: `rand`'s own ranges and shuffles may change.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each purpose has a stream of its own, which tells nothing about the others.
    pub fn new(purpose: &str, seed: impl AsRef<[u8]>) -> Self {
        let key = Sha256::new().chain_update(purpose).chain_update([0]).chain_update(seed);
        Self(ChaCha8Rng::from_seed(key.finalize().into()))
    }

    /// The `n`th of a family of streams, reached without rolling the earlier ones.
    pub fn nth(purpose: &str, seed: u64, n: usize) -> Self {
        Self::new(purpose, [seed.to_le_bytes(), (n as u64).to_le_bytes()].as_flattened())
    }

    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, which must not be empty.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Rolls past the last whole multiple would favour the small numbers.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let roll = self.roll();
            if roll < fair {
                return (roll % bound) as usize;
            }
        }
    }

    /// A number from 0 up to, but short of, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        (1..items.len()).for_each(|at| items.swap(at, self.below(at + 1)));
        items
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
