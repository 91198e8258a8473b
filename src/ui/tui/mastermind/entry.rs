//! A row of pegs being entered, by letter, digit, arrows or mouse.

use std::cell::Cell;

use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::games::mastermind::{Code, Color, MAX_COLORS, MAX_PEGS, Rules};
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, span};
use crate::ui::tui::form::cycle;
use crate::ui::tui::screen::Input;

/// The mouse's numbers: a colour's index, then a hole's, then the button.
const HOLES: usize = MAX_COLORS;
const BUTTON: usize = HOLES + MAX_PEGS;

#[derive(Default)]
pub struct Entry {
    holes: [Option<Color>; MAX_PEGS],
    /// A hole, or past the last one, the button.
    cursor: usize,
    /// How many of the newest guesses are scrolled out of sight.
    /// Only drawing knows how many fit, so it corrects this.
    pub scroll: Cell<usize>,
}

pub fn peg(color: Color) -> Span<'static> {
    span(look::peg(color).bold(), format_args!(" {} ", color.letter()))
}

impl Entry {
    pub fn holding(code: Code) -> Self {
        Self {
            holes: std::array::from_fn(|at| code.pegs().get(at).copied()),
            cursor: code.pegs().len(),
            scroll: Cell::new(0),
        }
    }

    /// Returns the row's letters when the player commits to it.
    pub fn edit(&mut self, rules: Rules, input: Input) -> Option<String> {
        let (palette, last) = (rules.palette().collect_vec(), rules.pegs() - 1);
        let at = self.cursor.min(last);
        let chosen = match input {
            Input::Key(KeyCode::Char(key)) => Color::from_key(key),
            Input::Click(number) => palette.get(number).copied(),
            _ => None,
        };
        match input {
            // Typing on past a full row begins it again.
            _ if chosen.is_some() && self.cursor > last => {
                (self.holes, self.cursor) = Default::default();
                return self.edit(rules, input);
            }
            // A colour that is not in play goes in too, and the rules then say what is wrong.
            _ if chosen.is_some() => (self.holes[at], self.cursor) = (chosen, at + 1),
            Input::Key(KeyCode::Enter) | Input::Click(BUTTON) => {
                return Some(self.holes.iter().flatten().map(|color| color.letter()).collect());
            }
            Input::Click(hole @ HOLES..) => self.cursor = hole - HOLES,
            Input::Key(KeyCode::Left) => self.cursor = self.cursor.saturating_sub(1),
            Input::Key(KeyCode::Right) => self.cursor = (at + 1).min(last),
            Input::Key(key @ (KeyCode::Up | KeyCode::Down)) => {
                let step = if key == KeyCode::Down { 1 } else { -1 };
                self.cursor = at;
                self.holes[at] =
                    Some(self.holes[at].map_or(palette[0], |color| cycle(&palette, color, step)));
            }
            Input::Key(KeyCode::Backspace) => {
                self.cursor = if self.holes[at].is_some() { at } else { at.saturating_sub(1) };
                self.holes[self.cursor] = None;
            }
            Input::Key(KeyCode::Delete) => self.holes[at] = None,
            _ => {}
        }
        None
    }

    /// Two lines: the holes with the button beside them, and the cursor.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rules: Rules, masked: bool) {
        for (at, hole) in self.holes[..rules.pegs()].iter().enumerate() {
            let filled =
                |color| if masked { span(look::STRONG.invert(), " * ") } else { peg(color) };
            canvas.button(
                area,
                4 * at,
                0,
                hole.map_or(span(look::PLAIN, "( )"), filled),
                HOLES + at,
            );
        }
        let (x, width) = if self.cursor < rules.pegs() {
            (4 * self.cursor, 3)
        } else {
            (4 * rules.pegs() + 1, 9)
        };
        canvas.line(area, x, 1, span(look::KEY, "▔".repeat(width)));
        let full = self.holes[..rules.pegs()].iter().all(Option::is_some);
        canvas.button(
            area,
            4 * rules.pegs() + 1,
            0,
            span(if full { look::KEY } else { look::FAINT }, "[ Enter ]"),
            BUTTON,
        );
    }
}

/// The colours to click on, in two columns. Returns how many lines they take.
pub fn palette(canvas: &mut Canvas, area: Rect, rules: Rules) -> usize {
    let rows = rules.colors().div_ceil(2);
    for (at, color) in rules.palette().enumerate() {
        let line = vec![
            span(look::FAINT, format_args!("{} ", color.digit())),
            peg(color),
            format!(" {}", color.name()).into(),
        ];
        canvas.button(area, 16 * (at / rows), at % rows, line, at);
    }
    rows
}
