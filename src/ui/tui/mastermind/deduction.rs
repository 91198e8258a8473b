//! A puzzle by level: its rows, the answer, and under each peg the colours that it may still have.

use anyhow::Result;
use itertools::iproduct;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::{self, PEGS};
use super::entry::{BUTTON, Entry};
use super::pegs::{Peg, draw_score, middle, pitch};
use crate::app::mastermind::{Color, MAX_COLORS, Rules};
use crate::app::{Deduction, Outcome};
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, Scale, beyond, part, span};
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::words::{capitalized, deduction as words, mastermind, sentence};

/// The mouse's numbers for the notes follow those of the entry.
const NOTES: usize = BUTTON + 1;

pub struct DeductionScreen {
    puzzle: Deduction,
    entry: Entry,
    /// The key that waits for another: `-` for a colour, and `x` for itself.
    pending: Option<char>,
    /// The step on show, counted from 0.
    step: Option<usize>,
    refusal: Option<String>,
    broken_row: Option<usize>,
}

impl DeductionScreen {
    pub fn new(puzzle: Deduction) -> Self {
        let (entry, pending, refusal, broken_row) = Default::default();
        Self {
            step: puzzle.steps().len().checked_sub(1),
            puzzle,
            entry,
            pending,
            refusal,
            broken_row,
        }
    }

    fn rules(&self) -> Rules {
        self.puzzle.order.rules
    }

    /// Returns how many lines they take. Those that are spoken of have a mark.
    fn draw_rows(&self, canvas: &mut Canvas, area: Rect) -> usize {
        let (rules, rows) = (self.rules(), &self.puzzle.rows);
        let ((step, tall), room) = (pitch(canvas.scale), usize::from(area.height));
        let layouts = [(canvas.scale, tall.max(2)), (Scale::Compact, 2)];
        let (scale, height) = layouts
            .into_iter()
            .find(|&(_, it)| it * rows.len() <= room)
            .unwrap_or((Scale::Compact, 1));
        let of_step = self.step.map_or(&[][..], |nth| &self.puzzle.steps()[nth].rows);
        for (nth, (y, row)) in (0..).step_by(height).zip(rows).enumerate() {
            let is_meant = self.broken_row.map_or(of_step.contains(&nth), |broken| broken == nth);
            let (mark, look) = if is_meant { ('▸', look::KEY) } else { (' ', look::FAINT) };
            canvas.text(area, 1, y + middle(scale), look, format_args!("{mark}{:>2}", nth + 1));
            for (peg, &color) in row.code.pegs().iter().enumerate() {
                Peg::Shown(color).draw(canvas, beyond(area, PEGS + step * peg, y), scale, rules);
            }
            let rest = part(area, PEGS + step * rules.pegs() + 1, y, usize::MAX, height);
            match words::lock_score(rules, row.score()) {
                Some(said) if height > 1 => {
                    canvas.paragraphs(beyond(rest, 0, middle(scale)), [capitalized(said)])
                }
                _ => _ = draw_score(canvas, rest, rules, row.score(), scale),
            }
        }
        height * rows.len()
    }

    /// A line for each peg. Returns how many lines that takes.
    fn draw_notes(&self, canvas: &mut Canvas, area: Rect) -> usize {
        let (rules, pitch) = (self.rules(), if self.rules().colors() > 8 { 2 } else { 3 });
        let known = self.puzzle.known(self.step);
        for peg in 0..rules.pegs() {
            let is_current = peg == self.entry.hole(rules) && !self.puzzle.is_over();
            let name = if rules.digits { "Place" } else { "Peg" };
            canvas.text(
                area,
                0,
                peg,
                if is_current { look::KEY } else { look::FAINT },
                format_args!("{name} {}", peg + 1),
            );
        }
        for (peg, color) in iproduct!(0..rules.pegs(), rules.palette()) {
            let cell = match rules.spelling().peg(color) {
                _ if !known.may_be(peg, color) => {
                    span(look::FAINT, format_args!("{:^pitch$}", '·'))
                }
                _ if self.puzzle.is_crossed(peg, color) => {
                    span(look::FAINT, format_args!("{:^pitch$}", '-'))
                }
                letter => span(
                    look::spelled_peg(color, &rules.spelling()),
                    format_args!("{letter:^pitch$}"),
                ),
            };
            canvas.button(
                beyond(area, 8 + pitch * color.index(), peg),
                cell,
                NOTES + peg * MAX_COLORS + color.index(),
            );
        }
        rules.pegs()
    }

    fn remarks(&self) -> Vec<Line<'static>> {
        let (puzzle, rules) = (&self.puzzle, self.rules());
        let asked = self.pending.map(|key| match key {
            '-' => {
                format!("Cross out which {} for peg {}?", rules.noun(), self.entry.hole(rules) + 1)
            }
            _ => "Give up and see the way? Press x again to do so.".into(),
        });
        let urgent = asked
            .map(|it| span(look::KEY, it))
            .or(self.refusal.as_ref().map(|it| span(look::BAD, it)));
        let said = urgent.or(self.step.and_then(|nth| words::step(puzzle, nth)).map(Into::into));
        let ending =
            words::ending(puzzle).map(|it| span(look::ending(puzzle.outcome.status()), it));
        match said.or(ending) {
            Some(said) => vec![said.into()],
            None if rules == Rules::LOCK => vec![words::task(puzzle).into()],
            None => vec![
                words::task(puzzle).into(),
                span(look::FAINT, mastermind::score(&rules.spelling())).into(),
            ],
        }
    }

    fn answer(&mut self, input: Input) -> Result<()> {
        let rules = self.rules();
        match self.entry.edit(rules, input) {
            Some(Ok(code)) => {
                self.broken_row = self.puzzle.answer(code)?;
                self.refusal = self.broken_row.map(|row| {
                    words::broken_row(rules, &self.puzzle.rows, row, code) + " Try again."
                });
                self.step.take_if(|_| self.puzzle.outcome == Outcome::Solved);
            }
            Some(Err(why)) => self.refusal = Some(sentence(why)),
            None => {}
        }
        Ok(())
    }
}

impl Screen for DeductionScreen {
    fn title(&self) -> String {
        words::title(&self.puzzle)
    }

    fn keys(&self) -> Vec<Legend> {
        match self.puzzle.is_over() {
            true => vec![
                ("Enter", "another puzzle"),
                ("Tab", "the way, step by step"),
                ("PgUp", "step back"),
            ],
            false => vec![
                ("Type", "pegs"),
                ("←→", "move"),
                ("-", "cross out"),
                ("Enter", "answer"),
                ("Tab", "hint"),
                ("x", "give up"),
            ],
        }
    }

    fn help(&self) -> String {
        format!(
            "{} {}\n\
             Type the code and press Enter. A wrong answer is told which row it breaks, and you may try again.\n\
             On the right is what each peg may be. To cross a colour out or back in, click on it; or move to the peg, and press - and the colour.\n\
             Tab shows the next step, and dots out what it rules out. PgUp goes back a step.",
            words::task(&self.puzzle),
            mastermind::score(&self.rules().spelling())
        )
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (rules, scale) = (self.rules(), canvas.scale);
        let (board, panel) = board::frame(canvas, area, rules, None);
        let (step, tall) = pitch(scale);
        let for_rows = usize::from(board.height).saturating_sub(tall + 2);
        let top = self.draw_rows(canvas, part(board, 0, 0, usize::MAX, for_rows)).min(for_rows);
        canvas.text(board, 0, top, look::accent(), "─".repeat(board.width.into()));
        let answer = beyond(board, PEGS, top + 1);
        match self.puzzle.view().secret {
            None => _ = self.entry.draw(canvas, answer, rules, false),
            Some(code) => (0..).step_by(step).zip(code.pegs()).for_each(|(x, &color)| {
                Peg::Shown(color).draw(canvas, beyond(answer, x, 0), scale, rules);
            }),
        }
        let notes = self.draw_notes(canvas, panel);
        canvas.paragraphs(beyond(panel, 0, notes + 1), self.remarks());
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        if matches!(input, Input::Hover(_)) {
            return Ok(Go::Stay);
        }
        let (pending, next) = (self.pending.take(), self.step.map_or(0, |nth| nth + 1));
        (self.refusal, self.broken_row) = (None, None);
        match input {
            Input::Key(KeyCode::PageDown)
                if next == self.puzzle.hints && !self.puzzle.is_over() => {}
            Input::Key(KeyCode::Tab | KeyCode::PageDown) => {
                self.step = self.puzzle.step_after(self.step)
            }
            Input::Key(KeyCode::PageUp | KeyCode::BackTab) => {
                self.step = self.step.and_then(|nth| nth.checked_sub(1))
            }
            Input::Key(KeyCode::Enter) if self.puzzle.is_over() => {
                return Ok(Go::Instead(crate::app::Activity::Puzzle(self.puzzle.another())));
            }
            _ if self.puzzle.is_over() => return Ok(input.stay_if_among("")),
            Input::Key(KeyCode::Char('x')) if pending == Some('x') => {
                self.puzzle.give_up().map(|()| self.step = None)?
            }
            Input::Key(KeyCode::Char(key @ ('-' | 'x'))) => {
                self.pending = Some(key).filter(|_| pending != Some(key))
            }
            Input::Key(KeyCode::Char(key))
                if pending == Some('-')
                    && let Some(color) = Color::from_key(key) =>
            {
                self.puzzle.cross(self.entry.hole(self.rules()), color.index())
            }
            Input::Click(note @ NOTES..) => {
                self.puzzle.cross((note - NOTES) / MAX_COLORS, (note - NOTES) % MAX_COLORS)
            }
            _ => self.answer(input)?,
        }
        Ok(Go::Stay)
    }
}
