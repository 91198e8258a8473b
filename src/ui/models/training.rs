//! A round of training, as a worksheet.

use anyhow::{Context, Result};

use super::code_puzzle::{CodeBoard, marking};
use super::worksheet::{Board, Hint, Phase, Sheet, Work, Worksheet};
use crate::app::mastermind::Step;
use crate::app::{
    Activity, AnyGame, Exercise, JudgedAnswer, Marking, Notepad, Reasoner, SaveError, Theme,
    Trainer,
};
use crate::ui::words::{Controls, Phrase, Remark, Tone, hints, training as words};

struct Round {
    trainer: Trainer,
    controls: Controls,
    notepad: Option<Notepad>,
    /// The answer to the exercise on show, which stays while its verdict is read.
    answer: Option<JudgedAnswer>,
    /// What is left of today's training. It is counted when the round ends.
    due: usize,
}

impl Worksheet {
    pub fn of_training(trainer: Trainer, errors: &[SaveError], controls: Controls) -> Self {
        let round = Round { notepad: trainer.notepad(), trainer, controls, answer: None, due: 0 };
        let mut worksheet = Self::new(round);
        worksheet.warnings = errors.iter().map(words::left_out).collect();
        worksheet
    }
}

impl Round {
    fn nth(&self) -> usize {
        self.trainer.results.len() - usize::from(self.answer.is_some())
    }

    fn exercise(&self) -> Result<&Exercise> {
        self.trainer.exercises.get(self.nth()).context("the round is over")
    }

    fn notepad(&mut self) -> Result<&mut Notepad> {
        self.notepad.as_mut().context("there is no mark to take back")
    }

    fn board(&self, exercise: &Exercise) -> Board {
        let judgement = self.answer.as_ref().map(|answer| &answer.judgement);
        match (exercise.position.board(), judgement) {
            (AnyGame::Battleship(chart), Some(AnyGame::Battleship(judged))) => {
                Board::Sea(chart, Some(judged.clone()))
            }
            (AnyGame::Battleship(chart), _) => Board::Sea(chart, None),
            (AnyGame::Mastermind(clues), judgement) => Board::Code(CodeBoard {
                clues,
                marks: self.notepad.as_ref().map(|it| it.marks().clone()).unwrap_or_default(),
                answer: if let Some(AnyGame::Mastermind(it)) = judgement {
                    Some(it.guess.code)
                } else {
                    None
                },
            }),
        }
    }
}

impl Work for Round {
    fn sheet(&self) -> Sheet {
        let trainer = &self.trainer;
        let Ok(exercise) = self.exercise() else {
            let (label, lead) = match self.due {
                0 => ("train some more", "If you would like more all the same"),
                _ => ("go on training", "To go on"),
            };
            return Sheet {
                heading: ["Training".into(), String::new()],
                standing: vec![Tone::Strong.says(words::ending(trainer, self.due))],
                phase: Phase::Finished,
                next: Some((label, Activity::Train(trainer.order).offered(lead))),
                ..Sheet::default()
            };
        };
        let sheet = Sheet {
            heading: words::heading(exercise, self.nth() + 1, trainer.exercises.len()),
            board: self.board(exercise),
            standing: vec![Tone::Plain.says(words::task(exercise))],
            farewell: (!trainer.results.is_empty()).then(|| (words::tally(trainer), None)),
            ..Sheet::default()
        };
        let Some(answer) = &self.answer else { return sheet };
        Sheet {
            standing: vec![Tone::Graded(answer.grade).says(words::why(exercise, answer))],
            table: words::probe_table(exercise, answer),
            phase: Phase::Reading,
            is_solved: answer.passes(),
            has_way: !answer.passes(),
            ..sheet
        }
    }

    fn enter(&mut self, text: &str) -> Result<Vec<Remark>> {
        let exercise = self.exercise()?;
        if let AnyGame::Mastermind(clues) = exercise.position.board()
            && let Some(marking) = marking(&clues, text)?
        {
            self.notepad()?.mark(marking)?;
        } else {
            let answer = exercise.judge(exercise.position.read(text)?)?;
            self.trainer.record(&answer)?;
            self.answer = Some(answer);
        }
        Ok(Vec::new())
    }

    fn undo(&mut self) -> Result<()> {
        self.notepad()?.mark(Marking::Undo)
    }

    fn hint(&mut self) -> Result<Hint> {
        let exercise = self.exercise()?.clone();
        let advice = words::advice(&exercise).map(|it| (vec![Tone::Plain.says(it)], None));
        let (AnyGame::Mastermind(clues), Some(notepad)) =
            (exercise.position.board(), &mut self.notepad)
        else {
            return Ok(advice.unwrap_or_default());
        };
        // A probe names the codes that are left, so only a player who marks has a use for the steps.
        if let Some(advice) = advice.clone().filter(|_| !notepad.marks().can_undo()) {
            return Ok(advice);
        }
        let hinted = self.trainer.hint(notepad)?;
        let advice = advice.filter(|_| hinted.is_none());
        Ok(advice.unwrap_or_else(|| hints::given(&clues, hinted.as_ref(), &self.controls)))
    }

    fn way(&self) -> Vec<(Phrase, Board)> {
        let (Ok(exercise), Some(answer)) = (self.exercise(), &self.answer) else {
            return Vec::new();
        };
        let mut way = match self.board(exercise) {
            Board::Code(board) if exercise.theme != Some(Theme::Probe) => {
                // Any code that fits will do, so the steps need go no further than a person would.
                let is_plain = |step: &Step| exercise.theme.is_none() || !step.supposes();
                let steps = Vec::from_iter(board.clues.way().into_iter().take_while(is_plain));
                super::puzzle::way(&board.clues, &steps, board.answer.as_ref())
            }
            _ => Vec::new(),
        };
        let board = way.last().map_or_else(|| self.board(exercise), |(_, last)| last.clone());
        way.extend(
            words::last_steps(exercise, answer).into_iter().map(|step| (step, board.clone())),
        );
        way
    }

    fn go_on(&mut self) -> Result<()> {
        (self.answer, self.notepad) = (None, self.trainer.notepad());
        if self.trainer.current().is_none() {
            self.due = self.trainer.due()?;
        }
        Ok(())
    }
}
