//! A message to send, which can be copied.

use std::io::Write;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::{Activity, Challenge, GameId};
use crate::ui::look;
use crate::ui::terminal::message::Message;
use crate::ui::tui::canvas::{Canvas, beyond, part, span};
use crate::ui::tui::job::Job;
use crate::ui::tui::screen::{Context, Farewell, Go, Input, Legend, Screen};

#[derive(Default)]
pub struct MessageScreen {
    /// A challenge has no game.
    game: Option<GameId>,
    writing: Option<Job<Result<Message>>>,
    text: Option<String>,
    is_copied: bool,
}

impl MessageScreen {
    pub fn of_challenge(challenge: Challenge) -> Self {
        Self { text: Some(Message::of_challenge(challenge).whole()), ..Self::default() }
    }

    pub fn of_game(context: &Context, game: GameId) -> Self {
        let (app, id) = (context.app.clone(), game.clone());
        let writing = Some(Job::start(context, move |tick| Message::of_game(&app, &id, tick)));
        Self { game: Some(game), writing, ..Self::default() }
    }
}

/// Asks the terminal to put a text on the clipboard, by OSC 52. It does not say whether it has.
fn copy(text: &str) -> std::io::Result<()> {
    let mut out = std::io::stdout().lock();
    write!(out, "\x1b]52;c;{}\x07", data_encoding::BASE64.encode(text.as_bytes()))
        .and_then(|()| out.flush())
}

impl Screen for MessageScreen {
    fn title(&self) -> String {
        if self.game.is_some() {
            "A message to send, without spoilers"
        } else {
            "A challenge to send"
        }
        .into()
    }

    fn keys(&self) -> Vec<Legend> {
        let page = self.game.as_ref().map(|_| ("w", "write a web page"));
        [("c", "copy"), ("q", "quit, and print it")].into_iter().chain(page).collect()
    }

    fn help(&self) -> String {
        "c asks the terminal to copy the message. If yours does not, q prints it where you can select it.\n\
         Your friend opens it with pegboard, however their mail or chat has wrapped it."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let foot = usize::from(area.height) - 1;
        let waiting = self.writing.as_ref().map(|_| "Reviewing…");
        canvas.paragraphs(
            part(area, 0, 0, usize::MAX, foot),
            self.text.as_deref().or(waiting).unwrap_or_default().lines(),
        );
        let copied = "Sent to the clipboard. If nothing pastes, q prints it.";
        canvas
            .paragraphs(beyond(area, 0, foot), self.is_copied.then(|| span(look::good(), copied)));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        match (input, &self.text) {
            (Input::Key(KeyCode::Char('c') | KeyCode::Enter), Some(text)) => {
                copy(text).map(|()| self.is_copied = true)?
            }
            (Input::Key(KeyCode::Char('w')), _) if self.game.is_some() => {
                return Ok(self.game.clone().map(Activity::WebPage).map_or(Go::Unknown, Go::To));
            }
            _ => return Ok(input.stay_if_among("c")),
        }
        Ok(Go::Stay)
    }

    fn wake(&mut self, _: &Context) -> Result<()> {
        self.text =
            Job::finish(&mut self.writing).transpose()?.map(|it| it.whole()).or(self.text.take());
        Ok(())
    }

    fn farewell(&self) -> Farewell {
        Farewell::Say(self.text.clone())
    }
}
