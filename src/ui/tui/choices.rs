//! A short list of places to go, each with a line that says what it is.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, row, span};
use super::screen::{Context, Go, Input, Legend, Screen, select};
use crate::app::{Choice, Submenu};
use crate::ui::look;

const NAME_WIDTH: usize = 18;

pub struct ChoiceScreen {
    title: &'static str,
    items: Vec<Choice>,
    at: usize,
}

impl ChoiceScreen {
    pub fn new(choices: Submenu) -> Self {
        Self { title: choices.title(), items: choices.list(), at: 0 }
    }
}

impl Screen for ChoiceScreen {
    fn title(&self) -> String {
        self.title.into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("↑↓", "choose"), ("Enter", "open"), ("Digit", "go straight there")]
    }

    fn help(&self) -> String {
        "Choose with the arrows and Enter, with a digit, or with the mouse.".into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for (at, Choice { name, about, .. }) in self.items.iter().enumerate() {
            let digit = span(look::KEY, format_args!("{} ", at + 1));
            let line =
                vec![digit, row(name, at == self.at, NAME_WIDTH), format!(" {about}").into()];
            canvas.button(beyond(area, 1, 1 + 2 * at), line, at);
        }
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let items = self.items.len();
        let chosen = match input {
            Input::Key(KeyCode::Char(key)) => {
                key.to_digit(10).and_then(|it| (it as usize).checked_sub(1))
            }
            Input::Key(KeyCode::Enter) => Some(self.at),
            Input::Click(item) => Some(item),
            _ => None,
        };
        self.at = if let Input::Hover(item) = input {
            item
        } else {
            select(self.at, items, items, input)
        };
        Ok(chosen
            .and_then(|at| self.items.get(at))
            .map_or(Go::Stay, |item| Go::To(item.activity.clone())))
    }
}
