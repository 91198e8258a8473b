//! Games with a friend: what is sent, what comes back, and the score.

mod comparing;
mod messages;
mod sending;
mod standings;

pub use self::comparing::*;
pub use self::messages::*;
pub use self::standings::{Answer, Friend, Round, SetChallenge, Standings, Turn};
