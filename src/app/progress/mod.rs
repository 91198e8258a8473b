//! How the player is doing: folds of the whole history.

pub mod stats;
mod today;

pub use self::today::*;
