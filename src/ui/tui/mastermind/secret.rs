//! Taking a secret without showing it.

use anyhow::Result;
use ratatui::layout::Rect;

use super::board::{self, PEGS};
use super::entry::Entry;
use crate::app::NewGame;
use crate::app::mastermind::Rules;
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::words::menu::look_away;
use crate::ui::words::sentence;

pub struct SecretScreen {
    new: NewGame,
    rules: Rules,
    entry: Entry,
    refusal: Option<String>,
}

impl SecretScreen {
    pub fn new(new: NewGame, rules: Rules) -> Self {
        Self { new, rules, entry: Entry::default(), refusal: None }
    }
}

impl Screen for SecretScreen {
    fn title(&self) -> String {
        look_away(&self.new).unwrap_or_else(|| "Mastermind: type a secret".into())
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Letters", "pegs"), ("Bksp", "erase"), ("Enter", "start")]
    }

    fn help(&self) -> String {
        "Type the secret by the letters or digits of its colours. It is not shown, so a friend can then find it.".into()
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rules = self.rules;
        let (inside, panel) = board::frame(canvas, area, rules, None);
        let row = |y| beyond(inside, PEGS, y);
        canvas.put(row(0), "The secret will not be shown.");
        let below = 3 + self.entry.draw(canvas, row(2), rules, true);
        Entry::palette(canvas, panel, rules, &[]);
        canvas.paragraphs(row(below), self.refusal.iter().map(|reason| span(look::BAD, reason)));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        match self.entry.edit(self.rules, input).transpose() {
            Ok(Some(secret)) => {
                return Ok(Go::Instead(self.new.clone().with_secret(secret).into()));
            }
            other => self.refusal = other.err().map(sentence),
        }
        Ok(Go::Stay)
    }

    fn setting_up(&self) -> Option<&NewGame> {
        Some(&self.new)
    }
}
