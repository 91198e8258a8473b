//! Mastermind and Battleship in the terminal, on an append-only log of moves.
//!
//! The log is the game: playing, resuming, replaying and retrying are all one fold over it.
//! `docs/architecture.md` maps the crate.

mod app;
mod cli;
mod engine;
mod games;
mod log;
mod saves;
mod ui;
mod util;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs pegboard as its binary does. The first argument is the program's name.
///
/// The exit code is 0 when the command was done, 1 when it could not be, and 2 for wrong usage.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    cli::run(args.into_iter().map(Into::into).collect())
}

/// For `benches/`, and promised to no one.
#[doc(hidden)]
pub mod bench {
    use crate::engine::battleship::arena::bout;
    use crate::games::battleship::{Fleet, Level, Lineup, Opponent, Rules};
    use crate::util::dice::Dice;

    /// Plays the expert against a fleet, calling back after each of its shots.
    pub fn expert_game(five: bool, no_touch: bool, seed: u64, after_shot: impl FnMut()) {
        let rules = Rules { lineup: if five { Lineup::Five } else { Lineup::Ten }, no_touch };
        let fleet = Fleet::deal(rules, &mut Dice::nth("bench", seed, 0));
        bout(rules, &Opponent { level: Level::Expert, seed }, &fleet, after_shot);
    }
}
