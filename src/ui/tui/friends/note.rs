//! A few words to read, which may take time to find.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::{App, Tick};
use crate::ui::tui::canvas::{Canvas, beyond};
use crate::ui::tui::job::Job;
use crate::ui::tui::screen::{Context, Farewell, Go, Input, Legend, Screen};

pub struct NoteScreen {
    title: &'static str,
    writing: Option<Job<Result<String>>>,
    text: Option<String>,
}

impl NoteScreen {
    pub fn new(
        context: &Context,
        title: &'static str,
        write: impl FnOnce(&App, Tick) -> Result<String> + Send + 'static,
    ) -> Self {
        let app = context.app.clone();
        Self {
            title,
            writing: Some(Job::start(context, move |tick| write(&app, tick))),
            text: None,
        }
    }
}

impl Screen for NoteScreen {
    fn title(&self) -> String {
        self.title.into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Enter", "go back")]
    }

    fn help(&self) -> String {
        "This is printed again when you quit.".into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let waiting = self.writing.as_ref().map(|_| "Reviewing…");
        canvas.paragraphs(
            beyond(area, 0, 1),
            self.text.as_deref().or(waiting).unwrap_or_default().lines(),
        );
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        Ok(if input == Input::Key(KeyCode::Enter) { Go::Back } else { input.stay_if_among("") })
    }

    fn wake(&mut self, _: &Context) -> Result<()> {
        self.text = Job::finish(&mut self.writing).transpose()?.or(self.text.take());
        Ok(())
    }

    fn farewell(&self) -> Farewell {
        Farewell::Say(self.text.clone())
    }
}
