//! The level of a player's puzzles, which rises and falls with results: a fold of their puzzles.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::daily::{daily_rules, level_of};
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::games::puzzle::{Difficulty, Outcome};
use crate::saves::{PuzzleOutline, PuzzleSource};

/// So many puzzles in a row, solved at the first answer and with no hint, lead up a level.
pub const CLIMB: usize = 3;
/// So many missed in a row lead down.
const FALL: usize = 2;
/// A puzzle that took more hints than this counts as missed.
const FAIR_HINTS: usize = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ladder {
    pub level: Difficulty,
    /// How many puzzles in a row were solved cleanly at this level or above.
    pub climbed: usize,
    /// How many in a row were missed at this level or below.
    fallen: usize,
    /// How many were answered or given up.
    pub tried: usize,
    /// How many were solved at each level.
    pub solved: [usize; 3],
    /// The days on which a daily of any rules and level was begun, and then solved.
    pub solved_days: BTreeSet<Date>,
    /// How the dailies stand that the menu offers, if they were begun on their own day.
    pub dailies: BTreeMap<Date, Outcome>,
}

/// A ladder for each kind of puzzle, since skill at one is none at the other.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ladders {
    pub codes: Ladder,
    pub fleets: Ladder,
    /// Of the puzzles that were worked on and are unfinished, the last.
    pub left: Option<LeftPuzzle>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeftPuzzle {
    pub identity: u64,
    pub game: GameKind,
    pub level: Difficulty,
    pub touched: Timestamp,
}

impl App {
    pub(in crate::app) fn ladders(&self) -> Ladders {
        self.history.fold_of_puzzles("ladders", self.now(), Ladders::of)
    }
}

/// A puzzle that was begun on two computers counts once: as it first ended, and so showed its answer.
pub(in crate::app) fn counted(puzzles: &[PuzzleOutline]) -> Vec<&PuzzleOutline> {
    let mut seen = BTreeSet::new();
    let ranked = puzzles.iter().sorted_unstable_by_key(|it| it.rank_among_forks());
    ranked.filter(|it| seen.insert((&it.clues, it.terms.plain()))).collect()
}

impl Ladders {
    pub(in crate::app) fn of(puzzles: &[PuzzleOutline]) -> Self {
        let is_fleet = |it: &PuzzleOutline| GameKind::of(&it.terms) == GameKind::Battleship;
        let mut puzzles = counted(puzzles);
        puzzles.sort_by_key(|it| (it.first_try.map(|first| first.at), it.started));
        let is_begun = |it: &PuzzleOutline| it.has_marks || it.hints + it.wrong_answers > 0;
        let left = puzzles.iter().filter(|it| !it.is_over() && is_begun(it));
        let left = left.max_by_key(|it| it.touched).map(|it| {
            let &&PuzzleOutline { identity, level, touched, .. } = it;
            LeftPuzzle { identity, game: GameKind::of(&it.terms), level, touched }
        });
        let (fleets, codes) = puzzles.into_iter().partition(|it| is_fleet(it));
        Self { codes: Ladder::of(codes), fleets: Ladder::of(fleets), left }
    }

    pub fn at(&self, game: GameKind) -> &Ladder {
        if game == GameKind::Battleship { &self.fleets } else { &self.codes }
    }
}

impl Ladder {
    /// The puzzles are in the order of their first answers.
    fn of(puzzles: Vec<&PuzzleOutline>) -> Self {
        let mut ladder = Self::default();
        for puzzle in puzzles {
            if let PuzzleSource::Daily { date, late: false } = puzzle.source {
                ladder.solved_days.extend((puzzle.outcome == Outcome::Solved).then_some(date));
                if daily_rules().contains(&puzzle.terms.rules()) && puzzle.level == level_of(date) {
                    let known = ladder.dailies.entry(date).or_insert(puzzle.outcome);
                    *known = if *known == Outcome::Solved { *known } else { puzzle.outcome };
                }
            }
            ladder.tried += usize::from(puzzle.first_try.is_some());
            ladder.solved[puzzle.level as usize] += usize::from(puzzle.outcome == Outcome::Solved);
            // Nobody chose the level of a puzzle from a paper.
            if let Some(first) = puzzle.first_try.filter(|_| puzzle.source != PuzzleSource::Brought)
            {
                ladder.step(puzzle.level, first.hints, first.solved);
            }
        }
        ladder
    }

    /// Only the first answer to a puzzle moves the level.
    fn step(&mut self, level: Difficulty, hints: usize, solved: bool) {
        let (is_clean, is_missed) = (solved && hints == 0, !solved || hints > FAIR_HINTS);
        if level >= self.level && is_clean {
            (self.climbed, self.fallen) = (self.climbed + 1, 0);
        } else if level <= self.level && !is_clean {
            (self.climbed, self.fallen) = (0, if is_missed { self.fallen + 1 } else { 0 });
        }
        let up = self.level.harder().filter(|_| self.climbed == CLIMB);
        if let Some(level) = up.or(self.level.easier().filter(|_| self.fallen == FALL)) {
            (self.level, self.climbed, self.fallen) = (level, 0, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Difficulty::*;
    use super::*;

    #[test]
    fn three_clean_puzzles_lead_up_and_two_missed_lead_down() {
        let (mut ladder, clean, missed) = (Ladder::default(), (0, true), (0, false));
        let results =
            [clean, clean, (1, true), clean, clean, clean, missed, clean, (3, true), missed];
        let levels = results.map(|(hints, solved)| {
            ladder.step(ladder.level, hints, solved);
            ladder.level
        });
        itertools::assert_equal(levels, [&[Easy; 5][..], &[Medium; 4], &[Easy]].concat());
    }

    #[test]
    fn a_miss_above_the_level_costs_nothing() {
        let mut ladder = Ladder::default();
        ladder.step(Easy, 0, true);
        ladder.step(Hard, 0, false);
        assert_eq!((ladder.level, ladder.climbed), (Easy, 1));
    }
}
