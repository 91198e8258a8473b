//! A puzzle by level: one code to find by reasoning alone, with its hints and its answers.

use std::cell::OnceCell;

use anyhow::Result;
use itertools::Itertools;
use jiff::civil::{Date, Weekday};

use crate::app::history::Notepad;
use crate::app::host::App;
use crate::engine::mastermind::Space;
use crate::engine::mastermind::reasoning::{self, Knowledge, Reasoning, Step};
use crate::games::TrainingPosition;
use crate::games::ladder::{Answer, Difficulty, Ladder, Outcome};
use crate::games::mastermind::{Code, Color, Guess, Rules, Terms, View};
use crate::games::schedule::{Attempt, Kind};
use crate::util::dice::Dice;
use crate::util::plain::Seed;

/// Which puzzle a player asks for.
#[derive(Clone, Default)]
pub struct PuzzleOrder {
    pub rules: Rules,
    /// Without one, the level goes by the day of a daily, is medium for a seed, and otherwise
    /// follows the player's results.
    pub level: Option<Difficulty>,
    pub origin: PuzzleOrigin,
}

#[derive(Clone, Default)]
pub enum PuzzleOrigin {
    #[default]
    Chance,
    /// Chance that has been drawn, so that the same puzzle can be opened again.
    Drawn(u64),
    Seed(Seed),
    Daily(Date),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "these rules are too small for a {0} puzzle; choose an easier level, or more pegs or colours"
)]
pub struct NoSuchPuzzle(Difficulty);

/// One puzzle, as far as it has been solved.
pub struct Deduction {
    pub order: PuzzleOrder,
    pub level: Difficulty,
    pub rows: Vec<Guess>,
    /// How many steps were asked for.
    pub hints: usize,
    pub wrong_answers: usize,
    pub outcome: Outcome,
    /// Whether the player had seen its code before, so that it counts for nothing.
    pub was_known: bool,
    /// The player's level before this puzzle, and their standing now.
    pub level_before: Difficulty,
    pub ladder: Ladder,
    /// The pegs and colours that the player has crossed out.
    crossed: Vec<(usize, usize)>,
    notepad: Notepad,
    secret: Code,
    steps: OnceCell<Vec<Step>>,
    app: App,
}

impl App {
    pub(in crate::app) fn ladder(&self) -> Ladder {
        self.history.schedule(self.now()).map(|(schedule, _)| schedule.ladder).unwrap_or_default()
    }

    /// Deals a puzzle, and records nothing yet.
    pub fn deduction(&self, mut order: PuzzleOrder) -> Result<Deduction, NoSuchPuzzle> {
        let (usual, mut dice) = match &order.origin {
            PuzzleOrigin::Chance => {
                order.origin = PuzzleOrigin::Drawn(self.fresh_dice().roll());
                return self.deduction(order);
            }
            PuzzleOrigin::Drawn(roll) => (self.ladder().level, Dice::nth("puzzle", *roll, 0)),
            PuzzleOrigin::Seed(seed) => (Difficulty::Medium, Dice::new("puzzle", seed.to_string())),
            PuzzleOrigin::Daily(date) => {
                (level_of(*date), Dice::new("daily puzzle", date.to_string()))
            }
        };
        let (space, ladder) = (Space::new(order.rules), self.ladder());
        let follows_results =
            order.level.is_none() && matches!(order.origin, PuzzleOrigin::Drawn(_));
        let wanted = order.level.unwrap_or(usual);
        let mut levels =
            std::iter::successors(Some(wanted), |it| it.easier().filter(|_| follows_results));
        let dealt =
            levels.find_map(|level| Some((level, reasoning::deal(&space, level, &mut dice)?)));
        let (level, (rows, secret)) = dealt.ok_or(NoSuchPuzzle(wanted))?;
        let was_known =
            ladder.outcome(&logged(order.rules, &rows)).is_some_and(|it| it != Outcome::Open);
        // A puzzle that was left goes on as it stood, so leaving it does not wipe its hints away.
        let notepad = Notepad { app: self.clone(), owner: rows.iter().join(" ") };
        let (hints, wrong_answers, crossed) =
            ron::from_str(&notepad.read()).ok().filter(|_| !was_known).unwrap_or_default();
        Ok(Deduction {
            was_known,
            crossed,
            notepad,
            order,
            level,
            rows,
            hints,
            wrong_answers,
            outcome: Outcome::Open,
            level_before: ladder.level,
            ladder,
            secret,
            steps: OnceCell::new(),
            app: self.clone(),
        })
    }
}

fn level_of(date: Date) -> Difficulty {
    match date.weekday() {
        Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
        Weekday::Saturday | Weekday::Sunday => Difficulty::Hard,
        _ => Difficulty::Medium,
    }
}

/// In digits or in colours, it is the same puzzle.
fn logged(rules: Rules, rows: &[Guess]) -> TrainingPosition {
    TrainingPosition::Mastermind { rules: rules.in_digits(false), clues: rows.into() }
}

impl Deduction {
    pub fn puzzle(&self) -> TrainingPosition {
        TrainingPosition::Mastermind { rules: self.order.rules, clues: self.rows.clone() }
    }

    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Open
    }

    /// The rows as a board, which holds the code once the puzzle is over.
    pub fn view(&self) -> View {
        let status = self.outcome.status();
        let (terms, secret) =
            (Terms { rules: self.order.rules, tries: None }, self.is_over().then_some(self.secret));
        View { terms, guesses: self.rows.clone(), status, secret }
    }

    fn all_steps(&self) -> &[Step] {
        self.steps.get_or_init(|| Reasoning::new(&Space::new(self.order.rules), &self.rows).steps)
    }

    pub fn step_count(&self) -> usize {
        self.all_steps().len()
    }

    /// The steps that were asked for; or all of them, once the puzzle is over.
    pub fn steps(&self) -> &[Step] {
        match self.hints {
            _ if self.is_over() => self.all_steps(),
            0 => &[],
            hints => &self.all_steps()[..hints.min(self.step_count())],
        }
    }

    /// What is known after a step that is on show; or with none, by all the hints so far.
    pub fn known(&self, step: Option<usize>) -> Knowledge {
        let last = step.or(self.hints.checked_sub(1)).and_then(|last| self.steps().get(last));
        last.map_or(Knowledge::new(self.order.rules), |step| step.after)
    }

    /// The step to show after this one, counted from 0. It costs a hint if it is new.
    pub fn step_after(&mut self, shown: Option<usize>) -> Option<usize> {
        let next = shown.map_or(0, |nth| nth + 1);
        if next >= self.step_count() {
            return shown.filter(|_| !self.is_over());
        } else if next >= self.hints && !self.is_over() {
            self.hints = next + 1;
            self.note_down();
        }
        Some(next)
    }

    pub fn is_crossed(&self, peg: usize, color: Color) -> bool {
        self.crossed.contains(&(peg, color.index()))
    }

    /// Crosses a colour out for a peg, or lets it in again.
    pub fn cross(&mut self, peg: usize, color: usize) {
        let was_crossed = self.crossed.extract_if(.., |it| *it == (peg, color)).count() > 0;
        let is_there = peg < self.order.rules.pegs() && color < self.order.rules.colors();
        self.crossed.extend((is_there && !was_crossed).then_some((peg, color)));
        self.note_down();
    }

    /// A puzzle can be solved where nothing can be kept.
    fn note_down(&self) {
        let notes = ron::to_string(&(self.hints, self.wrong_answers, &self.crossed));
        drop(self.notepad.write(&notes.unwrap_or_default()));
    }

    /// Logs an answer, and gives the first row, counted from 0, that it breaks.
    pub fn answer(&mut self, code: Code) -> Result<Option<usize>> {
        self.order.rules.admit(code.pegs())?;
        let broken = self.rows.iter().position(|row| !row.allows(code));
        self.record(Some(code), if broken.is_some() { Outcome::Open } else { Outcome::Solved })?;
        Ok(broken)
    }

    pub fn give_up(&mut self) -> Result<()> {
        self.record(None, Outcome::GivenUp)
    }

    fn record(&mut self, code: Option<Code>, outcome: Outcome) -> Result<()> {
        if self.is_over() {
            return Ok(());
        }
        let daily =
            if let PuzzleOrigin::Daily(date) = self.order.origin { Some(date) } else { None };
        let attempt = Attempt {
            on: self.app.date(),
            kind: Kind::Deduction,
            solved: outcome == Outcome::Solved,
            position: logged(self.order.rules, &self.rows),
            theme: None,
            answer: Some(Answer { level: self.level, daily, hints: self.hints, code }),
        };
        self.app.record(attempt)?;
        if outcome == Outcome::Open {
            self.wrong_answers += 1;
            self.note_down();
        }
        (self.outcome, self.ladder) = (outcome, self.app.ladder());
        Ok(())
    }

    /// The next puzzle of the same kind.
    pub fn another(&self) -> PuzzleOrder {
        PuzzleOrder { origin: PuzzleOrigin::Chance, ..self.order.clone() }
    }
}
