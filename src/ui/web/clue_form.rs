//! Typing or pasting the rows of a puzzle from a paper.

use anyhow::Result;
use askama::Template;

use super::frame::{Button, Sheet};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::ui::models::{HOW_TO_BRING, own_puzzle};
use crate::util::lines::MAX_TYPED;

#[derive(Default, Template)]
#[template(
    ext = "html",
    source = r#"<textarea data-do="clues" aria-label="The rows" rows="7" maxlength="{{ MAX_TYPED }}" autocapitalize="off" spellcheck="false" autofocus>{{ text }}</textarea>{% for reading in readings %}<p class="aside">{{ reading }}</p>{% endfor %}"#
)]
pub struct ClueForm {
    text: String,
    /// How each line in words was read. They are shown before the puzzle is begun.
    readings: Vec<String>,
}

impl Screen for ClueForm {
    fn page(&self, _: &Context) -> Result<Page> {
        let play = if self.readings.is_empty() { "Play" } else { "That is right: play" };
        Sheet {
            title: "Your own puzzle".into(),
            paragraphs: vec![HOW_TO_BRING.into()],
            body_html: self.render()?,
            buttons: vec![Button::new(play, "enter").primary()],
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        match input {
            Input::Button("clues", text) if text != self.text => {
                *self = Self { text: text.into(), readings: Vec::new() }
            }
            Input::Button("enter", _) => match own_puzzle(&self.text)? {
                (readings, puzzle) if readings == self.readings => return Ok(Go::To(puzzle)),
                (readings, _) => self.readings = readings,
            },
            _ => {}
        }
        Ok(Go::Stay)
    }
}
