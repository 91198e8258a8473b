//! Ways in for `benches/` and `tests/fuzz/`. They are promised to no one.

pub mod bench;
pub mod fuzz;
