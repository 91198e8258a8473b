//! The front ends, which only draw and ask, and what they share.

pub mod look;
pub mod terminal;
pub mod text;
pub mod tui;
pub mod words;
