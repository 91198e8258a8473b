//! A puzzle by level: its rows, the answer, and the colours that each peg may still have.

use anyhow::Result;
use askama::Template;

use super::entry::{Entry, Palette, peg};
use super::frame::{Button, Stage};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::mastermind::{Color, Knowledge, MAX_COLORS, Rules};
use crate::app::{Deduction, Outcome, PuzzleOrigin};
use crate::ui::html::PegBoard;
use crate::ui::words::turn::{Remark, Tone};
use crate::ui::words::{capitalized, deduction as words, mastermind, sentence};

pub struct DeductionScreen {
    puzzle: Deduction,
    entry: Entry,
    /// The step on show, counted from 0.
    step: Option<usize>,
    /// Why the last answer was wrong, and the row that it broke.
    refusal: Option<(String, Option<usize>)>,
    is_giving_up: bool,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/notes.html" %}"#)]
struct Notes<'a> {
    rules: Rules,
    known: Knowledge,
    puzzle: &'a Deduction,
}

impl Notes<'_> {
    fn is_crossed(&self, peg: usize, color: Color) -> bool {
        self.puzzle.is_crossed(peg, color) || !self.known.may_be(peg, color)
    }
}

impl DeductionScreen {
    pub fn new(puzzle: Deduction) -> Self {
        let (entry, refusal, is_giving_up) = Default::default();
        Self { step: puzzle.steps().len().checked_sub(1), puzzle, entry, refusal, is_giving_up }
    }

    fn remarks(&self) -> Vec<Remark> {
        let (puzzle, rules) = (&self.puzzle, self.puzzle.order.rules);
        let asked = self.is_giving_up.then(|| (Tone::Strong, "Give up, and see the way?".into()));
        let refusal = self.refusal.clone().map(|(why, _)| (Tone::Bad, why));
        let step = self.step.and_then(|nth| words::step(puzzle, nth)).map(|it| (Tone::Plain, it));
        let ending = words::ending(puzzle).map(|it| (Tone::Strong, it));
        asked.or(refusal).or(step).or(ending).map(|it| vec![it]).unwrap_or_else(|| {
            let score = (rules != Rules::LOCK)
                .then(|| (Tone::Aside, mastermind::score(&rules.spelling()).into()));
            let notes = (Tone::Aside, "Tap a small peg to cross it out.".into());
            [(Tone::Plain, words::task(puzzle)), notes].into_iter().chain(score).collect()
        })
    }

    fn buttons(&self) -> Vec<Button> {
        let back = Button::new("Step back", "earlier").only_if(self.step.is_some());
        if self.is_giving_up {
            vec![Button::new("Yes", "give-up"), Button::new("No", "no").primary()]
        } else if self.puzzle.is_over() {
            let on =
                Button::new(if self.step.is_some() { "Next step" } else { "Show the way" }, "hint");
            [back, on]
                .into_iter()
                .chain(
                    Button::to("Another", &crate::app::Activity::Puzzle(self.puzzle.another()))
                        .map(Button::primary),
                )
                .collect()
        } else {
            [
                vec![back, Button::new("Hint", "hint")],
                self.entry.buttons(self.puzzle.order.rules, "Answer"),
            ]
            .concat()
        }
    }
}

impl Screen for DeductionScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let (puzzle, rules, secret) =
            (&self.puzzle, self.puzzle.order.rules, self.puzzle.view().secret);
        let step = self.step.map(|nth| &puzzle.steps()[nth]);
        let solved = secret.map(|code| Entry::holding(code.pegs()));
        let broken = self.refusal.as_ref().and_then(|(_, row)| *row);
        let board = PegBoard {
            marked: broken
                .map(|row| vec![row])
                .or(step.map(|step| step.rows.clone()))
                .unwrap_or_default(),
            entry: solved.as_ref().unwrap_or(&self.entry).row(rules, false),
            foot: Notes { rules, known: puzzle.known(self.step), puzzle }.render()?,
            ..PegBoard::new(rules, &puzzle.rows)
        };
        let kind = match puzzle.order.origin {
            PuzzleOrigin::Daily(_) => "Daily puzzle",
            _ if rules == Rules::LOCK => "Crack the lock",
            _ => "Puzzle",
        };
        Stage {
            class: if puzzle.outcome == Outcome::Solved { "puzzle won" } else { "puzzle" },
            title: kind.into(),
            subtitle: capitalized(puzzle.level),
            corner: (!puzzle.is_over())
                .then(|| Button::new("Give up", "ask").only_if(!self.is_giving_up)),
            board_html: board.render()?,
            remarks: self.remarks(),
            controls_html: Palette { rules }.render()?,
            buttons: vec![self.buttons()],
            ..Stage::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let rules = self.puzzle.order.rules;
        (self.refusal, self.is_giving_up) = (None, input == Input::Button("ask", ""));
        let answer = self.entry.edit(rules, input);
        match input {
            Input::Button("hint", _) | Input::Said("hint") => {
                self.step = self.puzzle.step_after(self.step)
            }
            Input::Button("earlier", _) => self.step = self.step.and_then(|nth| nth.checked_sub(1)),
            Input::Button("give-up", _) | Input::Said("resign") => {
                self.puzzle.give_up().map(|()| self.step = None)?
            }
            Input::Button("cross", at) => {
                at.parse().map(|at: usize| self.puzzle.cross(at / MAX_COLORS, at % MAX_COLORS))?
            }
            Input::Enter if self.puzzle.is_over() => {
                return Ok(Go::To(crate::app::Activity::Puzzle(self.puzzle.another())));
            }
            _ => match answer.filter(|_| !self.puzzle.is_over()) {
                Some(Ok(code)) => match self.puzzle.answer(code)? {
                    Some(row) => {
                        self.refusal = Some((
                            words::broken_row(rules, &self.puzzle.rows, row, code) + " Try again.",
                            Some(row),
                        ))
                    }
                    None => self.step = None,
                },
                Some(Err(why)) => self.refusal = Some((sentence(why), None)),
                None => {}
            },
        }
        Ok(Go::Stay)
    }
}
