//! How the player is doing: folds of the whole history.

mod export;
pub mod stats;
mod streak;
mod today;

pub use self::streak::*;
pub use self::today::*;
