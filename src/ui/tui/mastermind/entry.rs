//! A row of pegs being entered, by letter, digit, arrows or mouse.

use std::cell::Cell;

use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::cycle;
use crate::app::mastermind::{BadCode, Code, Color, MAX_COLORS, MAX_PEGS, Rules};
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::screen::Input;

/// Where the pegs begin, after a guess's number, and where the panel beside them does.
pub const PEGS: usize = 5;
pub const PANEL: usize = 45;
/// A peg and the gap after it.
pub const PITCH: usize = 4;
const PALETTE_COLUMN: usize = 16;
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

pub fn peg(rules: Rules, color: Color) -> Span<'static> {
    let look = if rules.digits { look::PLAIN.invert() } else { look::peg(color) };
    span(look.bold(), format_args!(" {} ", rules.spelling().peg(color)))
}

impl Entry {
    pub fn holding(code: Code) -> Self {
        Self {
            holes: std::array::from_fn(|at| code.pegs().get(at).copied()),
            cursor: code.pegs().len(),
            scroll: Cell::new(0),
        }
    }

    /// Returns the row when the player commits to it.
    pub fn edit(&mut self, rules: Rules, input: Input) -> Option<Result<Code, BadCode>> {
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
                return Some(rules.admit(&self.holes.into_iter().flatten().collect_vec()));
            }
            Input::Click(hole @ HOLES..) => self.cursor = hole - HOLES,
            Input::Key(KeyCode::Left) => self.cursor = self.cursor.saturating_sub(1),
            Input::Key(KeyCode::Right) => self.cursor = (at + 1).min(last),
            Input::Key(key @ (KeyCode::Up | KeyCode::Down)) => {
                let step = if key == KeyCode::Down { 1 } else { -1 };
                self.cursor = at;
                match &mut self.holes[at] {
                    Some(color) => cycle(&palette, color, step),
                    empty => *empty = Some(palette[0]),
                }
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
        let filled =
            |color| if masked { span(look::STRONG.invert(), " * ") } else { peg(rules, color) };
        let holes = &self.holes[..rules.pegs()];
        let mut parts = holes.iter().map(|hole| hole.map_or("( )".into(), filled)).collect_vec();
        let ready = if holes.iter().all(Option::is_some) { look::KEY } else { look::FAINT };
        parts.push(span(ready, "[ Enter ]"));
        for (at, part) in parts.into_iter().enumerate() {
            let is_button = at == holes.len();
            let x = PITCH * at + usize::from(is_button);
            if at == self.cursor {
                canvas.text(area, x, 1, look::KEY, "▔".repeat(part.width()));
            }
            canvas.button(beyond(area, x, 0), part, if is_button { BUTTON } else { HOLES + at });
        }
    }
}

/// The colours to click on, in two columns. Returns how many lines they take.
pub fn palette(canvas: &mut Canvas, area: Rect, rules: Rules) -> usize {
    let rows = rules.colors().div_ceil(2);
    for (at, color) in rules.palette().enumerate() {
        let digit = span(look::FAINT, format_args!("{} ", color.digit()));
        let line = match rules.digits {
            true => vec![peg(rules, color)],
            false => vec![digit, peg(rules, color), format!(" {}", color.name()).into()],
        };
        canvas.button(beyond(area, PALETTE_COLUMN * (at / rows), at % rows), line, at);
    }
    rows
}
