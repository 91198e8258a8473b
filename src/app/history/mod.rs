//! The saved games: finding, listing, retrying and moving them, and what they show together.

mod dailies;
mod declined;
mod duels;
#[cfg(any(test, target_family = "wasm"))]
mod finding;
mod firsts;
mod games;
mod listing;
mod name;
mod original;
mod retry;
mod rival;
mod transfer;
mod writing;

pub(super) use self::dailies::*;
pub use self::declined::*;
pub(super) use self::duels::*;
pub(in crate::app) use self::firsts::Firsts;
pub use self::games::*;
pub use self::listing::*;
pub(in crate::app) use self::name::own_games;
pub use self::retry::*;
