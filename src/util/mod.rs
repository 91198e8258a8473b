//! Tools that know of no game.

pub mod dice;
pub mod digest;
#[cfg(not(target_family = "wasm"))]
pub mod disk;
pub mod lines;
pub mod plain;
pub mod progress;
#[cfg(test)]
pub mod testing;
