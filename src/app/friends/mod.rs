//! Games with a friend: what is sent, and what comes back.

mod messages;
mod sharing;

pub use self::messages::*;
pub use self::sharing::*;
