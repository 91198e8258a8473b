//! Choosing a square, by arrows, by typing it, or by mouse.

use ratatui::crossterm::event::KeyCode;

use super::grid;
use crate::app::battleship::{Chart, Illegal, Square};
use crate::ui::tui::screen::Input;

const LONGEST_TYPED: usize = 4;

pub struct Aim {
    pub cursor: Square,
    pub typed: String,
}

impl Default for Aim {
    fn default() -> Self {
        Self { cursor: Square::at(4, 4).unwrap_or_default(), typed: String::new() }
    }
}

impl Aim {
    pub fn edit(&mut self, _: &Chart, input: Input) -> Option<Result<Square, Illegal>> {
        // A nudge of the mouse must not change a square being typed.
        let is_stray = matches!(input, Input::Hover(_)) && !self.typed.is_empty();
        if let Some(square) = grid::steer(self.cursor, input).filter(|_| !is_stray) {
            *self = Self { cursor: square, typed: String::new() };
        }
        match input {
            Input::Key(KeyCode::Enter) | Input::Click(_) if self.typed.is_empty() => {
                return Some(Ok(self.cursor));
            }
            Input::Key(KeyCode::Enter) => {
                return Some(std::mem::take(&mut self.typed).parse().map_err(Illegal::Square));
            }
            Input::Key(KeyCode::Backspace) => drop(self.typed.pop()),
            Input::Key(KeyCode::Char(key))
                if key.is_ascii_alphanumeric() && self.typed.len() < LONGEST_TYPED =>
            {
                self.typed.push(key.to_ascii_uppercase());
            }
            _ => {}
        }
        let in_this_row = || format!("{}{}", self.typed, self.cursor.row() + 1).parse();
        self.cursor = self.typed.parse().or_else(|_| in_this_row()).unwrap_or(self.cursor);
        None
    }
}
