//! Mastermind and Battleship in the terminal, on an append-only log of moves.
//!
//! The log is the game: playing, resuming, replaying and retrying are all one fold over it.
//! `docs/architecture.md` maps the crate.

#![cfg_attr(
    target_family = "wasm",
    allow(
        dead_code,
        unused_imports,
        reason = "only the terminal solves, holds an arena or meets a disk"
    )
)]

mod app;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod engine;
mod games;
#[doc(hidden)]
pub mod log;
mod probes;
mod saves;
mod ui;
mod util;

#[doc(hidden)]
pub use probes::{bench, fuzz};

/// Runs pegboard as its binary does. The first argument is the program's name.
///
/// The exit code is 0 when the command was done, 1 when it could not be, and 2 for wrong usage.
#[cfg(not(target_family = "wasm"))]
pub fn run(
    args: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
) -> std::process::ExitCode {
    cli::run(args.into_iter().map(Into::into).collect())
}
