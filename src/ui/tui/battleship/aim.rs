//! Choosing a square, or the squares of a salvo: by arrows, by typing, or by mouse.

use ratatui::crossterm::event::KeyCode;

use super::grid;
use crate::app::battleship::{Chart, Illegal, Square, Volley};
use crate::ui::tui::screen::Input;

const LONGEST_TYPED: usize = 4;

pub struct Aim {
    pub cursor: Square,
    pub typed: String,
    /// The squares of a salvo so far.
    pub picked: Vec<Square>,
}

impl Default for Aim {
    fn default() -> Self {
        Self::at(Square::at(4, 4).unwrap_or_default())
    }
}

impl Aim {
    pub fn at(cursor: Square) -> Self {
        Self { cursor, typed: String::new(), picked: Vec::new() }
    }

    /// Returns a move of `size` squares once the player commits to it, or why a square will not do.
    pub fn edit(
        &mut self,
        chart: &Chart,
        size: usize,
        input: Input,
    ) -> Option<Result<Volley, Illegal>> {
        let side = chart.rules.side();
        // A nudge of the mouse must not change a square being typed.
        let is_stray = matches!(input, Input::Hover(_)) && !self.typed.is_empty();
        if let Some(square) = grid::steer(self.cursor, side, input).filter(|_| !is_stray) {
            (self.cursor, self.typed) = (square, String::new());
        }
        match input {
            Input::Key(KeyCode::Enter)
                if size > 1 && self.picked.len() == size && self.typed.is_empty() =>
            {
                return Some(Ok(self.picked.iter().copied().collect()));
            }
            Input::Key(KeyCode::Char(' ')) if size > 1 => {
                return self.pick(chart, size).err().map(Err);
            }
            Input::Key(KeyCode::Enter) | Input::Click(_) if size > 1 => {
                return self.pick(chart, size).err().map(Err);
            }
            Input::Key(KeyCode::Enter) | Input::Click(_) => {
                return Some(self.chosen(side).map(Volley::from));
            }
            Input::Key(KeyCode::Backspace) if self.typed.is_empty() => drop(self.picked.pop()),
            Input::Key(KeyCode::Backspace) => drop(self.typed.pop()),
            Input::Key(KeyCode::Char(key)) | Input::Pasted(key) if key.is_ascii_alphanumeric() => {
                // A second letter can only begin another square.
                let is_second = key.is_alphabetic() && self.typed.contains(char::is_alphabetic);
                if is_second || self.typed.len() == LONGEST_TYPED {
                    self.typed.clear();
                }
                self.typed.push(key.to_ascii_uppercase());
                // As soon as there is a letter, the rules can say what is wrong.
                let row = if self.typed.contains(char::is_numeric) { "" } else { "1" };
                if self.typed.contains(char::is_alphabetic)
                    && let Err(why) = Square::read(&format!("{}{row}", self.typed), side)
                {
                    return Some(Err(why.into()));
                }
            }
            // A space may stand between a column and its row.
            Input::Key(KeyCode::Char(' ')) if !self.typed.is_empty() => {}
            Input::Key(KeyCode::Char(key)) => {
                return Square::read(&key.to_string(), side).err().map(|why| Err(why.into()));
            }
            _ => {}
        }
        let in_this_row =
            |_| Square::read(&format!("{}{}", self.typed, self.cursor.row() + 1), side);
        self.cursor = Square::read(&self.typed, side).or_else(in_this_row).unwrap_or(self.cursor);
        None
    }

    fn chosen(&mut self, side: usize) -> Result<Square, Illegal> {
        match &*std::mem::take(&mut self.typed) {
            "" => Ok(self.cursor),
            typed => Ok(Square::read(typed, side)?),
        }
    }

    /// Picking a square again lets it go.
    fn pick(&mut self, chart: &Chart, size: usize) -> Result<(), Illegal> {
        let square = self.chosen(chart.rules.side())?;
        chart.check(square)?;
        match self.picked.iter().position(|&it| it == square) {
            Some(at) => drop(self.picked.remove(at)),
            None if self.picked.len() < size => self.picked.push(square),
            None => return Err(Illegal::Count { wanted: size, given: size + 1 }),
        }
        Ok(())
    }
}
