//! The choices before a new game.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, part, row, span};
use super::screen::{Context, Go, Input, Legend, Screen, select};
use crate::app::{AnyGame, Company, Edit, NewGame, Question, Source};
use crate::ui::look;
use crate::ui::words::friends::look_away;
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
}

impl Form {
    pub fn new(new: NewGame) -> Self {
        Self { fields: new.questions(), new, at: 0 }
    }
}

impl Screen for Form {
    fn title(&self) -> String {
        let game =
            if self.new.game == AnyGame::Mastermind(()) { "Mastermind" } else { "Battleship" };
        match (&self.new.company, self.new.source.date()) {
            (Company::Friend { first_fleet: Some(_), .. }, _) => {
                look_away(&self.new).unwrap_or_default()
            }
            (_, Some(date)) if !matches!(self.new.source, Source::Seed(_)) => {
                format!("Daily {game}, {date}")
            }
            _ => format!("New {game}"),
        }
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
            let value = clip(&(field.answer)(&self.new), ANSWER_WIDTH);
            let value = match (&field.edit, at == self.at) {
                (Edit::Step(_), true) => span(look::STRONG, format_args!("  ◂ {value} ▸")),
                (Edit::Name(_), true) => span(look::STRONG, format_args!("    {value}_")),
                (_, false) => span(look::PLAIN, format_args!("    {value}")),
            };
            let (line, chosen) = (beyond(area, MARGIN, 1 + pitch * at), at == self.at);
            canvas.targets.extend(chosen.then(|| (part(line, LABEL_WIDTH + 1, 0, 3, 1), BACK)));
            canvas.button(line, row(field.label, chosen, LABEL_WIDTH) + value, at);
        }
        let below = beyond(area, MARGIN + 2, 3 + pitch * (self.fields.len() - 1));
        canvas.button(below, span(look::KEY, "[ Start ]"), self.fields.len());
        canvas.paragraphs(beyond(below, 0, 2), [self.fields[self.at].about]);
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let (new, fields) = (&mut self.new, self.fields.len());
        match (input, &self.fields[self.at].edit) {
            _ if [Input::Key(KeyCode::Enter), Input::Click(fields)].contains(&input) => {
                let new = NewGame { answered: true, name: new.name.trim().into(), ..new.clone() };
                return Ok(Go::Instead(new.into()));
            }
            (Input::Key(KeyCode::Left) | Input::Click(BACK), Edit::Step(step)) => step(new, -1),
            (Input::Key(KeyCode::Right | KeyCode::Char(' ')), Edit::Step(step)) => step(new, 1),
            (Input::Click(field), Edit::Step(step)) if field == self.at => step(new, 1),
            (Input::Key(KeyCode::Backspace), Edit::Name(name)) => drop(name(new).pop()),
            (Input::Key(KeyCode::Char(key)) | Input::Pasted(key), Edit::Name(name)) => {
                let fits = format!("{}{key}", name(new)).parse::<Name>().is_ok();
                name(new).extend(fits.then_some(key));
            }
            (Input::Click(BACK), _) => {}
            (Input::Key(KeyCode::Tab), _) => self.at = (self.at + 1) % fields,
            _ => self.at = select(self.at, fields, fields, input),
        }
        Ok(Go::Stay)
    }

    fn is_typing(&self) -> bool {
        matches!(self.fields[self.at].edit, Edit::Name(_))
    }

    fn is_setting_up(&self) -> bool {
        true
    }
}
