//! Typing or pasting the rows of a puzzle from a paper.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, span};
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::look;
use crate::ui::models::{HOW_TO_BRING, own_puzzle};
use crate::ui::words::sentence;
use crate::util::lines::MAX_TYPED;
use crate::util::plain::printable;

#[derive(Default)]
pub struct ClueForm {
    text: String,
    /// How the lines were read when Enter was last pressed, or why they could not be.
    reading: Option<Result<Vec<String>, String>>,
}

impl Screen for ClueForm {
    fn title(&self) -> String {
        "Your own puzzle".into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Enter", "next row"), ("Enter twice", "play"), ("Bksp", "erase")]
    }

    fn help(&self) -> String {
        HOW_TO_BRING.into()
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn takes_lines(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let typed = format!("{}_", self.text);
        let typed = typed.lines().map(|line| span(look::STRONG, printable(line)));
        let reading = match &self.reading {
            Some(Err(why)) => vec![span(look::BAD, why)],
            read => {
                read.iter().flatten().flatten().map(|it| span(look::FAINT, printable(it))).collect()
            }
        };
        let gap = || span(look::PLAIN, "");
        canvas.paragraphs(
            area,
            [span(look::PLAIN, HOW_TO_BRING), gap()]
                .into_iter()
                .chain(typed)
                .chain([gap()])
                .chain(reading),
        );
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        match input {
            Input::Key(KeyCode::Char(key)) | Input::Pasted(key) if self.text.len() < MAX_TYPED => {
                self.text.push(key)
            }
            Input::Key(KeyCode::Backspace) => drop(self.text.pop()),
            Input::Key(KeyCode::Enter) => match own_puzzle(&self.text) {
                Ok((_, puzzle)) if self.text.ends_with('\n') && self.reading.is_some() => {
                    return Ok(Go::Instead(puzzle));
                }
                Ok((readings, _)) => {
                    (self.text, self.reading) =
                        (format!("{}\n", self.text.trim_end()), Some(Ok(readings)))
                }
                Err(why) => self.reading = Some(Err(sentence(printable(why)))),
            },
            _ => {}
        }
        Ok(Go::Stay)
    }
}
