//! Puzzles that reasoning alone solves.

mod deduction;

pub use self::deduction::*;
