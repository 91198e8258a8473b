//! When each puzzle is next due: the fold of a player's attempts.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::TrainingPosition;
use super::mastermind::Code;
use super::position::PositionId;
use super::puzzle::Difficulty;
use crate::log::Decider;

/// The days until a puzzle is due again, by how often it has been solved in a row.
const GAPS: [i32; 8] = [0, 1, 3, 7, 16, 35, 80, 180];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// From one of the player's games.
    Mistake,
    /// Exactly one code fits.
    Deduction,
}

/// What a position from a game asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// A code that fits every row.
    Fit,
    /// A guess that tells a few codes apart.
    Probe,
    Wound,
    Search,
}

/// The verdict is kept, so that no change to an engine changes the past.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// The player's local date.
    pub on: Date,
    pub kind: Kind,
    pub solved: bool,
    /// Without its disguise.
    #[serde(rename = "puzzle")]
    pub position: TrainingPosition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    /// The drill of a lesson has this. It never comes back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub technique: Option<String>,
    /// Format 3 kept the answers to puzzles here. They are read as the logs of those puzzles.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<Format3Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Answer", deny_unknown_fields)]
pub struct Format3Answer {
    pub level: Difficulty,
    pub daily: Option<Date>,
    pub hints: usize,
    /// Without a code, the player gave up.
    pub code: Option<Code>,
}

/// A log of attempts holds any that could be made, in any order, and so has no state of its own.
#[derive(Clone)]
pub struct Attempts;

/// What the schedule needs of an attempt.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum AttemptOutline {
    Exercise {
        on: Date,
        kind: Kind,
        solved: bool,
        theme: Option<Theme>,
        position: Option<PositionId>,
    },
    Drill {
        technique: String,
        solved: bool,
    },
    Format3Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub kind: Kind,
    /// A deduction has none, and neither has a mistake that was last tried in format 2.
    pub theme: Option<Theme>,
    pub position: PositionId,
    pub attempts: usize,
    run: usize,
    pub last_tried: Date,
}

#[derive(Clone, Debug, Default)]
pub struct Schedule {
    /// The one that has waited longest comes first.
    pub cards: Vec<Card>,
    pub attempts: usize,
    pub attempts_by_day: BTreeMap<Date, usize>,
    pub solved: usize,
    /// How many drills of each technique were solved.
    pub drills: BTreeMap<String, usize>,
}

impl Card {
    pub fn new(kind: Kind, position: PositionId) -> Self {
        Self { kind, theme: None, position, attempts: 0, run: 0, last_tried: Date::MIN }
    }

    /// Whether its last attempt failed.
    pub fn is_missed(&self) -> bool {
        self.attempts > 0 && self.run == 0
    }

    /// An attempt dated after tomorrow was made by a wrong clock, and says nothing of when to ask again.
    pub fn is_due(&self, today: Date) -> bool {
        let gap = GAPS[self.run.min(GAPS.len() - 1)];
        gap == 0
            || self.last_tried.saturating_add(gap.days()) <= today
            || self.last_tried > today.saturating_add(1.day())
    }
}

impl Decider for Attempts {
    type Command = Attempt;
    type Event = Attempt;
    type Refusal = anyhow::Error;

    fn decide(&self, attempt: Attempt) -> anyhow::Result<Attempt> {
        attempt.position.check().map(|()| attempt)
    }

    fn apply(&mut self, _: &Attempt) {}

    fn cause(attempt: &Attempt) -> Attempt {
        attempt.clone()
    }
}

impl Attempt {
    pub fn outline(&self) -> AttemptOutline {
        let &Self { on, kind, solved, theme, .. } = self;
        match self.technique.clone() {
            Some(technique) => AttemptOutline::Drill { technique, solved },
            None if self.answer.is_some() => AttemptOutline::Format3Answer,
            None => {
                AttemptOutline::Exercise { on, kind, solved, theme, position: self.position.id() }
            }
        }
    }
}

impl Schedule {
    /// The attempts come in order of time.
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a AttemptOutline>) -> Self {
        // A card that is tried again goes to the back, and leaves a gap.
        let (mut schedule, mut queue) = (Self::default(), Vec::<Option<Card>>::new());
        let mut places = FxHashMap::<_, usize>::default();
        for attempt in attempts {
            match *attempt {
                AttemptOutline::Format3Answer => {}
                AttemptOutline::Drill { ref technique, solved } => {
                    *schedule.drills.entry(technique.clone()).or_default() += usize::from(solved)
                }
                AttemptOutline::Exercise { on, kind, solved, theme, position } => {
                    *schedule.attempts_by_day.entry(on).or_default() += 1;
                    schedule.attempts += 1;
                    schedule.solved += usize::from(solved);
                    let Some(position) = position else { continue };
                    let mut card = match places.get(&position).and_then(|&at| queue[at].take()) {
                        Some(card) => card,
                        // It was never a mistake of the player's, so there is nothing to come back to.
                        None if kind == Kind::Deduction && solved => continue,
                        None => Card::new(kind, position),
                    };
                    card.attempts += 1;
                    card.run = if solved { card.run + 1 } else { 0 };
                    (card.last_tried, card.theme) = (on, theme);
                    places.insert(position, queue.len());
                    queue.push(Some(card));
                }
            }
        }
        Self { cards: queue.into_iter().flatten().collect(), ..schedule }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solved_puzzle_waits_longer_and_longer_and_a_missed_one_not_at_all() {
        let clues = vec!["A1=miss".parse().unwrap()];
        let position = TrainingPosition::Battleship { rules: Default::default(), clues };
        let (mut attempts, mut on) = (Vec::new(), Date::constant(2026, 1, 1));
        let mut schedule = Schedule::default();
        let gaps = [true, true, true, false, true].map(|solved| {
            attempts.push(
                Attempt {
                    on,
                    kind: Kind::Mistake,
                    solved,
                    position: position.clone(),
                    theme: None,
                    technique: None,
                    answer: None,
                }
                .outline(),
            );
            schedule = Schedule::of(&attempts);
            let gap =
                (0_i32..).find(|days| schedule.cards[0].is_due(on.saturating_add(days.days())));
            on = on.saturating_add(gap.unwrap().days());
            gap.unwrap()
        });
        assert_eq!((gaps, schedule.attempts, schedule.solved), ([1, 3, 7, 0, 1], 5, 4));
    }
}
