//! The daily puzzles that the menu offers.

use jiff::civil::{Date, Weekday};

use crate::games::battleship::Size;
use crate::games::fleet_puzzle::usual_rules;
use crate::games::puzzle::Difficulty;
use crate::games::{AnyGame, PuzzleRules};

/// Those of the daily code puzzle and the daily fleet puzzle.
pub(in crate::app) fn daily_rules() -> [PuzzleRules; 2] {
    [AnyGame::Mastermind(Default::default()), AnyGame::Battleship(usual_rules(Size::FULL))]
}

pub(super) fn level_of(date: Date) -> Difficulty {
    match date.weekday() {
        Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
        Weekday::Saturday | Weekday::Sunday => Difficulty::Hard,
        _ => Difficulty::Medium,
    }
}
