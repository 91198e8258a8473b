//! Fleet puzzles: solving them by search, reasoning them out as a person would, and dealing them.
//! See `docs/fleet-puzzles.md`.

mod by_counts;
mod by_fleet;
mod dead_end;
mod dealing;
mod grid;
mod reasoner;
mod search;
mod step;
#[cfg(test)]
mod tests;
mod way;

pub use by_counts::Plain;
pub use by_fleet::Cramp;
pub use dead_end::Failure;
pub use grid::Grid;
pub use search::{Solved, solve};
pub use step::{Reason, Step};
