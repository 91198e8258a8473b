//! The saved games: finding, listing, retrying and moving them, and what they show together.

mod dailies;
mod declined;
mod duels;
mod games;
mod listing;
mod original;
mod retry;
mod rival;
mod transfer;

pub(super) use self::dailies::*;
pub use self::declined::*;
pub(super) use self::duels::*;
pub use self::games::*;
pub use self::listing::*;
pub use self::retry::*;
