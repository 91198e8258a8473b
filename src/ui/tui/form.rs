//! The choices before a new game.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, part, row, span};
use super::screen::{Context, Go, Input, Legend, Screen, cycle, select};
use crate::app::{NewGame, Question};
use crate::ui::look;
use crate::ui::words::{menu, sentence};
use crate::util::plain::{Name, clip};

/// The mouse's number for the arrow back, past those of the fields and the button.
const BACK: usize = usize::MAX;
const MARGIN: usize = 6;
const LABEL_WIDTH: usize = 20;
const ANSWER_WIDTH: usize = 42;

pub struct Form {
    new: NewGame,
    fields: Vec<Question>,
    at: usize,
    /// The names that have been edited. A word typed takes the place of any other.
    edited: Vec<usize>,
    refusal: Option<String>,
}

impl Form {
    pub fn new(new: NewGame) -> Self {
        Self { fields: new.questions(), new, at: 0, edited: Vec::new(), refusal: None }
    }

    fn step(&mut self, way: isize) -> Result<()> {
        let Question { topic, options, answer, .. } = &self.fields[self.at];
        let mut option = answer.clone();
        cycle(options, &mut option, way);
        self.new.answer(*topic, &option)
    }

    fn start(&self) -> Go {
        match self.new.clash() {
            Some(_) => Go::Stay,
            None => Go::Instead(self.new.clone().answered().into()),
        }
    }
}

impl Screen for Form {
    fn title(&self) -> String {
        menu::heading(&self.new)
    }

    fn keys(&self) -> Vec<Legend> {
        vec![
            ("↑↓", "choose"),
            if self.is_typing() { ("Letters", "type") } else { ("←→", "change") },
            ("Enter", "start"),
        ]
    }

    fn help(&self) -> String {
        self.fields.iter().map(|field| format!("{}: {}\n", field.label, field.about)).collect()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let pitch = if 2 * self.fields.len() + 5 <= area.height.into() { 2 } else { 1 };
        for (at, field) in self.fields.iter().enumerate() {
            let value = clip(&field.answer, ANSWER_WIDTH);
            let value = match (field.options.is_empty(), at == self.at) {
                (false, true) => span(look::STRONG, format_args!("  ◂ {value} ▸")),
                (true, true) => span(look::STRONG, format_args!("    {value}_")),
                (_, false) => span(look::PLAIN, format_args!("    {value}")),
            };
            let (line, chosen) = (beyond(area, MARGIN, 1 + pitch * at), at == self.at);
            canvas.targets.extend(chosen.then(|| (part(line, LABEL_WIDTH + 1, 0, 3, 1), BACK)));
            canvas.button(line, row(field.label, chosen, LABEL_WIDTH) + value, at);
        }
        let below = beyond(area, MARGIN + 2, 3 + pitch * (self.fields.len() - 1));
        canvas.button(below, span(look::KEY, "[ Start ]"), self.fields.len());
        let caution = self.refusal.clone().or_else(|| menu::caution(&self.new));
        let caution = caution.map(|why| span(look::BAD, why));
        let about = self.fields[self.at].about.into();
        canvas.paragraphs(beyond(below, 0, 2), caution.into_iter().chain([about]));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let (fields, Question { topic, answer, .. }) = (self.fields.len(), &self.fields[self.at]);
        self.refusal.take_if(|_| !matches!(input, Input::Hover(_)));
        match (input, self.is_typing()) {
            (Input::Key(KeyCode::Enter), _) => return Ok(self.start()),
            (Input::Click(button), _) if button == fields => return Ok(self.start()),
            (Input::Key(KeyCode::Left) | Input::Click(BACK), false) => self.step(-1)?,
            (Input::Key(KeyCode::Right | KeyCode::Char(' ')), false) => self.step(1)?,
            (Input::Click(field), false) if field == self.at => self.step(1)?,
            (Input::Key(KeyCode::Backspace), true) => {
                self.edited.push(self.at);
                let last = answer.floor_char_boundary(answer.len().saturating_sub(1));
                self.new.answer(*topic, &answer[..last])?
            }
            (Input::Key(KeyCode::Char(key)) | Input::Pasted(key), true) => {
                let kept = if key == ' ' || self.edited.contains(&self.at) { answer } else { "" };
                self.edited.push(self.at);
                match format!("{kept}{key}").parse::<Name>() {
                    Ok(name) => self.new.answer(*topic, &name.to_string())?,
                    Err(why) => {
                        self.refusal = Some(sentence(format_args!("that name will not do: {why}")))
                    }
                }
            }
            (Input::Click(BACK), _) => {}
            (Input::Key(KeyCode::Tab), _) => self.at = (self.at + 1) % fields,
            _ => self.at = select(self.at, fields, fields, input),
        }
        self.fields = self.new.questions();
        self.at = self.at.min(self.fields.len() - 1);
        let is_known = self.is_typing() || input == Input::Key(KeyCode::Tab);
        Ok(if is_known { Go::Stay } else { input.stay_if_among(" ") })
    }

    fn is_typing(&self) -> bool {
        self.fields[self.at].options.is_empty()
    }

    fn setting_up(&self) -> Option<&NewGame> {
        Some(&self.new)
    }
}
