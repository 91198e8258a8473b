//! A review, as a coach would put it: briefly, and never scolding over a trifle.

pub mod battleship;
pub mod mastermind;

#[cfg(any(test, target_family = "wasm"))]
pub const NO_MISTAKE: &str = "No move cost much.";
