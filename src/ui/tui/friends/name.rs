//! Asking for the player's name.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::{Activity, App};
use crate::ui::look;
use crate::ui::models::ASKING_NAME;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::util::plain::Name;

pub struct NameScreen {
    name: String,
    then: Activity,
}

impl NameScreen {
    pub fn new(app: &App, then: Activity) -> Self {
        let known = app.name().or_else(|| app.remembered_name());
        Self { name: known.map(|name| name.to_string()).unwrap_or_default(), then }
    }
}

impl Screen for NameScreen {
    fn title(&self) -> String {
        "Your name".into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Enter", "go on"), ("Bksp", "erase")]
    }

    fn help(&self) -> String {
        ASKING_NAME.into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let typed = span(look::STRONG, format_args!("Your name: {}_", self.name));
        canvas.paragraphs(beyond(area, 0, 1), [ASKING_NAME.into(), "".into(), typed]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        match input {
            Input::Key(KeyCode::Enter) => {
                return Ok(match context.app.take_name(&self.name, &self.then)? {
                    Activity::Friends => Go::Back,
                    then => Go::Instead(then),
                });
            }
            Input::Key(KeyCode::Char(key)) | Input::Pasted(key)
                if format!("{}{key}", self.name).parse::<Name>().is_ok() =>
            {
                self.name.push(key)
            }
            Input::Key(KeyCode::Backspace) => drop(self.name.pop()),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
