//! Mastermind and Battleship in the terminal, on an append-only log of moves.
//!
//! The log is the game: playing, resuming, replaying and retrying are all one fold over it.
//! `docs/architecture.md` maps the crate. Its modules stand on these floors, and never import
//! from a higher one.

// Arguments in, exit code out.
mod cli;
// The two front ends; neither knows of the other.
mod text;
mod tui;
// What front ends share.
mod look;
mod terminal;
mod words;
// Games being begun, played and totalled.
mod session;
mod start;
mod stats;
// Remembering and thinking; neither knows of the other.
mod engine;
mod saves;
// The rules.
mod game;
mod games;
// Tools that know of no game.
mod clock;
mod dice;
mod lines;
mod plain;
#[cfg(test)]
mod testing;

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
    use crate::dice::Dice;
    use crate::engine::battleship::arena::bout;
    use crate::games::battleship::{Fleet, Level, Lineup, Rules};

    /// Plays the expert against a fleet, calling back after each of its shots.
    pub fn expert_game(five: bool, no_touch: bool, seed: u64, after_shot: impl FnMut()) {
        let rules = Rules { lineup: if five { Lineup::Five } else { Lineup::Ten }, no_touch };
        bout(
            rules,
            Level::Expert,
            seed,
            &Fleet::deal(rules, &mut Dice::nth("bench", seed, 0)),
            after_shot,
        );
    }
}
