//! The choices before a new game.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, part, row, span};
use super::screen::{Context, Go, Input, Legend, Opened, Screen, select};
use crate::ui::look;
use crate::util::plain::clip;

/// The mouse's number for the arrow back, past those of the fields and the button.
const BACK: usize = usize::MAX;

pub struct Field<T> {
    pub label: &'static str,
    pub about: &'static str,
    pub show: fn(&T) -> String,
    pub edit: Edit<T>,
}

pub enum Edit<T> {
    /// Goes to the next choice, or with -1 to the one before.
    Step(fn(&mut T, isize)),
    /// Takes a letter, or with `None` erases one.
    Text(fn(&mut T, Option<char>)),
}

pub struct Form<T> {
    title: &'static str,
    choices: T,
    fields: Vec<Field<T>>,
    start: fn(&T, &Context) -> Opened,
    at: usize,
}

/// The option so many places on from the current one, round the end.
pub fn cycle<T: Copy + PartialEq>(options: &[T], current: T, step: isize) -> T {
    let at = options.iter().position(|&option| option == current).unwrap_or(0);
    options[(at as isize + step).rem_euclid(options.len() as isize) as usize]
}

pub fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.into()
}

impl<T> Form<T> {
    pub fn new(
        title: &'static str,
        choices: T,
        fields: Vec<Field<T>>,
        start: fn(&T, &Context) -> Opened,
    ) -> Self {
        Self { title, choices, fields, start, at: 0 }
    }
}

impl<T> Screen for Form<T> {
    fn title(&self) -> String {
        self.title.into()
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
        for (at, field) in self.fields.iter().enumerate() {
            let value = clip(&(field.show)(&self.choices), 42);
            let value = match (&field.edit, at == self.at) {
                (Edit::Step(_), true) => span(look::STRONG, format_args!("  ◂ {value} ▸")),
                (Edit::Text(_), true) => span(look::STRONG, format_args!("    {value}_")),
                (_, false) => span(look::PLAIN, format_args!("    {value}")),
            };
            canvas
                .targets
                .extend((at == self.at).then(|| (part(area, 27, 1 + 2 * at, 3, 1), BACK)));
            canvas.button(area, 6, 1 + 2 * at, row(field.label, at == self.at, 20) + value, at);
        }
        let below = 1 + 2 * self.fields.len();
        canvas.button(area, 8, below, span(look::KEY, "[ Start ]"), self.fields.len());
        canvas.paragraphs(beyond(area, 8, below + 2), [self.fields[self.at].about]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let (choices, fields) = (&mut self.choices, self.fields.len());
        match (input, &self.fields[self.at].edit) {
            _ if [Input::Key(KeyCode::Enter), Input::Click(fields)].contains(&input) => {
                return Ok(Go::Instead((self.start)(choices, context)?));
            }
            (Input::Key(KeyCode::Left) | Input::Click(BACK), Edit::Step(step)) => step(choices, -1),
            (Input::Key(KeyCode::Right | KeyCode::Char(' ')), Edit::Step(step)) => step(choices, 1),
            (Input::Click(field), Edit::Step(step)) if field == self.at => step(choices, 1),
            (Input::Key(KeyCode::Backspace), Edit::Text(text)) => text(choices, None),
            (Input::Key(KeyCode::Char(key)), Edit::Text(text)) => text(choices, Some(key)),
            (Input::Click(BACK), _) => {}
            (Input::Key(KeyCode::Tab), _) => self.at = (self.at + 1) % fields,
            _ => self.at = select(self.at, fields, fields, input),
        }
        Ok(Go::Stay)
    }

    fn is_typing(&self) -> bool {
        matches!(self.fields[self.at].edit, Edit::Text(_))
    }

    fn is_set_up(&self) -> bool {
        true
    }
}
