//! A message to send, which can be copied.

use std::io::Write;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::{Activity, App, GameId};
use crate::ui::look;
use crate::ui::terminal::message::Message;
use crate::ui::tui::canvas::{Canvas, beyond, part, span};
use crate::ui::tui::screen::{Context, Farewell, Go, Input, Legend, Screen};

pub struct MessageScreen {
    /// Only a game can be written as a web page.
    game: Option<GameId>,
    message: Message,
    is_copied: bool,
}

impl MessageScreen {
    pub fn new(app: &App, activity: Activity) -> Result<Self> {
        let message = Message::of(app, &activity)?;
        let game = if let Activity::Share(game) = activity { Some(game) } else { None };
        Ok(Self { game, message, is_copied: false })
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
        if self.message.is_challenge { "A challenge to send" } else { "A message to send" }.into()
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
        let text = format!("{}\n\n{}", self.message.lead(), self.message.clone().fitted().whole());
        canvas.paragraphs(part(area, 0, 0, usize::MAX, foot), text.lines());
        let copied = "Sent to the clipboard. If nothing pastes, q prints it.";
        canvas
            .paragraphs(beyond(area, 0, foot), self.is_copied.then(|| span(look::good(), copied)));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        match input {
            Input::Key(KeyCode::Char('c') | KeyCode::Enter) => {
                copy(&self.message.whole()).map(|()| self.is_copied = true)?
            }
            Input::Key(KeyCode::Char('w')) if self.game.is_some() => {
                return Ok(self.game.clone().map(Activity::WebPage).map_or(Go::Unknown, Go::To));
            }
            _ => return Ok(input.stay_if_among("c")),
        }
        Ok(Go::Stay)
    }

    fn farewell(&self) -> Farewell {
        Farewell::Say(Some(self.message.printed()))
    }
}
