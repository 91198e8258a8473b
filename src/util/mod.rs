//! Tools that know of no game.

pub mod clock;
pub mod dice;
pub mod disk;
pub mod lines;
pub mod plain;
pub mod progress;
#[cfg(test)]
pub mod testing;
