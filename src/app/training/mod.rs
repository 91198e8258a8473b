//! Exercises from the player's own mistakes.

mod exercise;
mod lessons;
mod put_by;
mod rounds;

pub use self::exercise::*;
pub use self::lessons::*;
pub use self::rounds::*;
