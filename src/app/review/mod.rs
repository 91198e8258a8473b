//! A finished game, judged move by move.

mod assessment;
mod memo;
mod replay;

pub use self::assessment::*;
pub(super) use self::memo::*;
pub use self::replay::*;
