//! A review, as a coach would put it: briefly, and never scolding over a trifle.

pub mod battleship;
pub mod mastermind;
