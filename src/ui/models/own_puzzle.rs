//! Rows or a lock from a paper, on their way to being a puzzle.

use anyhow::Result;

use crate::app::mastermind::{Brought, Told};
use crate::app::{Activity, PuzzleOrder};
use crate::ui::words::mastermind::readings;

pub const HOW_TO_BRING: &str = "Give one row a line, with its score: rygb=KW, or 1234=1,2. A lock can be in its own words: 526 nothing is correct.";

/// How each line in words was read, and the puzzle that they all make.
pub fn own_puzzle(text: &str) -> Result<(Vec<String>, Activity)> {
    let brought = Brought::read(&Told::default(), &[text.to_owned()])?;
    Ok((how_read(&brought), Activity::Puzzle(PuzzleOrder::brought(&brought)?)))
}

pub fn how_read(brought: &Brought) -> Vec<String> {
    readings(brought)
        .into_iter()
        .map(|[line, read]| format!("\"{line}\" is read as {read}"))
        .collect()
}
