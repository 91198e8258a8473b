//! How the player is doing: folds of the whole history.

pub mod stats;
mod streak;
mod today;

pub use self::streak::*;
pub use self::today::*;
