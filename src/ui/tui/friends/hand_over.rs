//! The warning that comes before a fleet is drawn, in a game between two.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::NewGame;
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::words::menu;

pub struct HandOverScreen(pub NewGame);

impl Screen for HandOverScreen {
    fn title(&self) -> String {
        "Battleship for two".into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Enter", "they have looked away")]
    }

    fn help(&self) -> String {
        "The next screen shows a fleet, which the other player must not see.".into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lines = [
            span(look::STRONG, menu::heading(&self.0)),
            "".into(),
            "Press Enter when they have.".into(),
        ];
        canvas.paragraphs(beyond(area, 6, 6), lines);
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        Ok(if input == Input::Key(KeyCode::Enter) {
            Go::Instead(self.0.clone().handed_over().into())
        } else {
            input.stay_if_among("")
        })
    }

    fn setting_up(&self) -> Option<&NewGame> {
        Some(&self.0)
    }
}
