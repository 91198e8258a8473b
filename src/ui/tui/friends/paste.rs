//! Taking a friend's message.

use anyhow::Result;
use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::util::plain::is_control;

/// So many of the last characters are shown.
const SHOWN: usize = 700;

#[derive(Default)]
pub struct PasteScreen {
    message: String,
}

impl Screen for PasteScreen {
    fn title(&self) -> String {
        "Open what you were sent".into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Enter", "open"), ("Del", "clear")]
    }

    fn help(&self) -> String {
        "Paste the whole message, its link, or just its share code. Capitals, spaces and line breaks do not matter.".into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let end: String = self.message.chars().tail(SHOWN).collect();
        let start = if end.len() < self.message.len() { "…" } else { "" };
        let lines = [
            "Paste the message, or its share code:".into(),
            "".into(),
            span(look::STRONG, format_args!("{start}{end}_")),
        ];
        canvas.paragraphs(beyond(area, 0, 1), lines);
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        match input {
            Input::Key(KeyCode::Enter) => {
                return context.app.open_message(&self.message, None).map(Go::Instead);
            }
            Input::Key(KeyCode::Char(key)) | Input::Pasted(key) if !is_control(key) => {
                self.message.push(key)
            }
            Input::Key(KeyCode::Backspace) => drop(self.message.pop()),
            Input::Key(KeyCode::Delete) => self.message.clear(),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn takes_lines(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
