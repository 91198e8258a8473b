//! The level of a player's puzzles, which rises and falls with results: a fold of their answers.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mastermind::Code;
use super::{Status, TrainingPosition};

/// So many puzzles in a row, solved at the first answer and with no hint, lead up a level.
pub const CLIMB: usize = 3;
/// So many missed in a row lead down.
const FALL: usize = 2;
/// A puzzle that took more hints than this counts as missed.
const FAIR_HINTS: usize = 2;

/// How hard a puzzle is, by the hardest technique that it needs.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn easier(self) -> Option<Self> {
        [None, Some(Self::Easy), Some(Self::Medium)][self as usize]
    }

    pub fn harder(self) -> Option<Self> {
        [Some(Self::Medium), Some(Self::Hard), None][self as usize]
    }
}

/// One answer to a puzzle that was asked for by level. These names are part of the training log's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub level: Difficulty,
    pub daily: Option<Date>,
    /// How many steps had been shown.
    pub hints: usize,
    /// Without a code, the player gave up.
    pub code: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// Only wrong answers have been given.
    Open,
    Solved,
    GivenUp,
}

impl Outcome {
    pub fn status(self) -> Status {
        match self {
            Self::Open => Status::Unfinished,
            Self::Solved => Status::Won,
            Self::GivenUp => Status::Resigned,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ladder {
    pub level: Difficulty,
    /// How many puzzles in a row were solved cleanly at this level or above.
    pub climbed: usize,
    /// How many in a row were missed at this level or below.
    fallen: usize,
    outcomes: HashMap<TrainingPosition, (Difficulty, Outcome)>,
    /// How the dailies stand that were answered on their own day.
    dailies: HashMap<Date, Outcome>,
}

impl Ladder {
    pub(super) fn apply(
        &mut self,
        on: Date,
        puzzle: &TrainingPosition,
        answer: &Answer,
        solved: bool,
    ) {
        match self.outcome(puzzle) {
            None => self.step(answer, solved),
            Some(Outcome::Open) => {}
            // Its code is known, so it can prove nothing more.
            Some(_) => return,
        }
        let outcome = match answer.code {
            None => Outcome::GivenUp,
            Some(_) if solved => Outcome::Solved,
            Some(_) => Outcome::Open,
        };
        self.outcomes.insert(puzzle.clone(), (answer.level, outcome));
        if answer.daily == Some(on) && self.daily(on) != Some(Outcome::Solved) {
            self.dailies.insert(on, outcome);
        }
    }

    /// Only the first answer to a puzzle moves the level.
    fn step(&mut self, &Answer { level, hints, .. }: &Answer, solved: bool) {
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

    pub fn outcome(&self, puzzle: &TrainingPosition) -> Option<Outcome> {
        self.outcomes.get(puzzle).map(|&(_, outcome)| outcome)
    }

    pub fn daily(&self, date: Date) -> Option<Outcome> {
        self.dailies.get(&date).copied()
    }

    /// The days whose puzzle was solved on that day.
    pub fn solved_days(&self) -> BTreeSet<Date> {
        self.dailies.iter().filter(|(_, it)| **it == Outcome::Solved).map(|(day, _)| *day).collect()
    }

    pub fn tried(&self) -> usize {
        self.outcomes.len()
    }

    pub fn solved(&self, level: Difficulty) -> usize {
        self.outcomes.values().filter(|&&it| it == (level, Outcome::Solved)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::Difficulty::*;
    use super::*;
    use crate::games::mastermind::{Guess, Rules};

    const DAY: Date = Date::constant(2026, 1, 5);

    fn answer(
        ladder: &mut Ladder,
        nth: usize,
        level: Difficulty,
        hints: usize,
        solved: Option<bool>,
    ) {
        let (rules, code) = (Rules::default(), Rules::default().codes()[nth]);
        let puzzle =
            TrainingPosition::Mastermind { rules, clues: vec![Guess { code, black: 3, white: 0 }] };
        let answer = Answer { level, daily: Some(DAY), hints, code: solved.map(|_| code) };
        ladder.apply(DAY, &puzzle, &answer, solved == Some(true));
    }

    #[test]
    fn three_clean_puzzles_lead_up_and_two_missed_lead_down() {
        let (mut ladder, clean, missed) = (Ladder::default(), (0, true), (0, false));
        let results =
            [clean, clean, (1, true), clean, clean, clean, missed, clean, (3, true), missed];
        let levels = results.into_iter().enumerate().map(|(nth, (hints, solved))| {
            let level = ladder.level;
            answer(&mut ladder, nth, level, hints, Some(solved));
            ladder.level
        });
        itertools::assert_equal(levels, [&[Easy; 5][..], &[Medium; 4], &[Easy]].concat());
    }

    #[test]
    fn a_miss_above_the_level_costs_nothing_and_a_puzzle_counts_once() {
        let mut ladder = Ladder::default();
        answer(&mut ladder, 0, Easy, 0, Some(true));
        answer(&mut ladder, 1, Hard, 0, Some(false));
        (0..5).for_each(|_| answer(&mut ladder, 0, Easy, 0, Some(true)));
        assert_eq!(
            (ladder.level, ladder.climbed, ladder.tried(), ladder.solved(Easy)),
            (Easy, 1, 2, 1)
        );
    }

    #[test]
    fn a_daily_may_be_tried_again_but_not_once_it_is_given_up() {
        for (first, days) in [(Some(false), 1), (None, 0)] {
            let mut ladder = Ladder::default();
            [first, Some(true)].into_iter().for_each(|it| answer(&mut ladder, 0, Easy, 0, it));
            assert_eq!(ladder.solved_days().len(), days);
        }
    }
}
