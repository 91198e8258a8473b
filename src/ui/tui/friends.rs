//! A code to type or paste, and a note to read: a code to send, or two games side by side.

use anyhow::Result;
use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, span};
use super::job::Job;
use super::screen::{Context, Farewell, Go, Input, Legend, Screen, select};
use crate::app::{App, Tick};
use crate::ui::look;

const PAGE: usize = 18;
const WIDTH: usize = 78;

pub struct NoteScreen {
    title: &'static str,
    writing: Option<Job<Result<String>>>,
    text: String,
    /// Whether it is printed on quitting, where it is easy to copy.
    is_kept: bool,
    scroll: usize,
}

impl NoteScreen {
    pub fn new(
        context: &Context,
        title: &'static str,
        write: impl FnOnce(&App, Tick) -> Result<String> + Send + 'static,
    ) -> Self {
        let app = context.app.clone();
        let writing = Some(Job::start(context, move |tick| write(&app, tick)));
        Self { title, writing, text: String::new(), is_kept: false, scroll: 0 }
    }

    pub fn kept(self) -> Self {
        Self { is_kept: true, ..self }
    }

    fn lines(&self) -> Vec<String> {
        let options =
            textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&self.text, options).into_iter().map(String::from).collect()
    }
}

impl Screen for NoteScreen {
    fn title(&self) -> String {
        self.title.into()
    }

    fn keys(&self) -> Vec<Legend> {
        let scrolling = (self.lines().len() > PAGE).then_some(("↑↓ End", "scroll"));
        scrolling
            .into_iter()
            .chain(self.is_kept.then_some(("q", "quit, and print this to copy")))
            .collect()
    }

    fn help(&self) -> String {
        "To copy from this screen, most terminals want Shift held while you select. A code may be \
         wrapped or indented on its way."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.writing.is_some() {
            canvas.text(area, 0, 0, look::FAINT, "Reviewing…");
        }
        self.lines()
            .into_iter()
            .skip(self.scroll)
            .zip(0..)
            .for_each(|(line, y)| _ = canvas.line(area, 0, y, line));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        self.scroll = select(self.scroll, self.lines().len().saturating_sub(PAGE), PAGE, input);
        Ok(Go::Stay)
    }

    fn wake(&mut self, _: &Context) -> Result<()> {
        if let Some(text) = Job::finish(&mut self.writing) {
            self.text = text?;
        }
        Ok(())
    }

    fn farewell(&self) -> Farewell {
        if self.is_kept && !self.text.is_empty() {
            Farewell::Say(Some(self.text.clone()))
        } else {
            Farewell::AsBefore
        }
    }
}

pub struct CodeScreen {
    pub to_play: bool,
    pub code: String,
}

impl Screen for CodeScreen {
    fn title(&self) -> String {
        "A friend's code".into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Enter", if self.to_play { "play its puzzle" } else { "compare" }), ("Del", "clear")]
    }

    fn help(&self) -> String {
        "Paste or type the code. Capitals, spaces and line breaks in it do not matter.".into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let end = self.code.chars().tail(WIDTH * (PAGE - 4)).collect::<String>();
        canvas.paragraphs(
            beyond(area, 0, 1),
            ["Paste the code:".into(), "".into(), span(look::STRONG, end + "_")],
        );
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        match input {
            Input::Key(KeyCode::Enter) => {
                return context.app.open_code(&self.code, self.to_play).map(Go::Instead);
            }
            Input::Key(KeyCode::Char(key)) | Input::Pasted(key) if key.is_ascii_graphic() => {
                self.code.push(key)
            }
            Input::Key(KeyCode::Backspace) => drop(self.code.pop()),
            Input::Key(KeyCode::Delete) => self.code.clear(),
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
