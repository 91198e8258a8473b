//! Puzzles that reasoning alone solves, and the marks and hints that games and training share.

mod coach;
mod daily;
mod dealing;
mod ladder;
mod solving;

pub use self::coach::*;
pub(super) use self::daily::daily_rules;
pub use self::dealing::*;
pub use self::ladder::*;
pub use self::solving::*;
