//! What a player can do, once for all front ends.

pub mod session;
pub mod start;
pub mod stats;
