//! A game in play.

mod codebreaker;
mod session;
mod thinking_ahead;
mod turn;
mod writer;

pub use self::codebreaker::*;
pub use self::session::*;
pub use self::turn::*;
#[cfg(test)]
pub use self::writer::GameWriter;
