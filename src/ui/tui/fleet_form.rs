//! Typing the counts and given squares of a fleet puzzle from a paper.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, span};
use super::screen::{Context, Go, Input, Legend, Screen, select};
use crate::app::fleet_puzzle::MAX_CLUE_TEXT;
use crate::ui::look;
use crate::ui::models::FleetForm;
use crate::ui::words::fleet_puzzle::RULES;
use crate::ui::words::sentence;
use crate::util::plain::printable;

#[derive(Default)]
pub struct FleetFormScreen {
    form: FleetForm,
    /// The field that has the keys.
    at: usize,
    refusal: Option<String>,
}

impl Screen for FleetFormScreen {
    fn title(&self) -> String {
        FleetForm::TITLE.into()
    }

    fn keys(&self) -> Vec<Legend> {
        let is_last = self.at + 1 == FleetForm::FIELDS.len();
        vec![("Enter", if is_last { "play" } else { "next" }), ("↑↓", "field"), ("Bksp", "erase")]
    }

    fn help(&self) -> String {
        RULES.into()
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn takes_lines(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let field = |(nth, [label, about]): (usize, [&str; 2])| {
            let (look, caret) =
                if nth == self.at { (look::STRONG, "_") } else { (look::PLAIN, "") };
            let answer = format!("{label}: {}{caret}", printable(&self.form.0[nth]));
            [span(look, answer), span(look::FAINT, about), span(look::PLAIN, "")]
        };
        let fields = FleetForm::FIELDS.into_iter().enumerate().flat_map(field);
        canvas.paragraphs(area, fields.chain(self.refusal.iter().map(|why| span(look::BAD, why))));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let (fields, text) = (FleetForm::FIELDS.len(), &mut self.form.0[self.at]);
        match input {
            Input::Key(KeyCode::Char(key)) | Input::Pasted(key) if text.len() <= MAX_CLUE_TEXT => {
                text.push(if key.is_whitespace() { ' ' } else { key })
            }
            Input::Key(KeyCode::Backspace) => drop(text.pop()),
            Input::Key(KeyCode::Enter | KeyCode::Tab) if self.at + 1 < fields => self.at += 1,
            Input::Key(KeyCode::Enter) => match self.form.puzzle() {
                Ok(puzzle) => return Ok(Go::Instead(puzzle)),
                Err(why) => self.refusal = Some(sentence(printable(why))),
            },
            _ => self.at = select(self.at, fields, fields, input),
        }
        Ok(Go::Stay)
    }
}
