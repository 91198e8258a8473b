//! Exercises from the player's own mistakes.

mod exercise;
#[cfg(target_family = "wasm")]
mod put_by;
mod rounds;

pub use self::exercise::*;
pub use self::rounds::*;
