//! What every screen is.

use std::sync::mpsc::Sender;
use std::time::Instant;

use anyhow::Result;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::app::Activity;
use crate::app::{App, NewGame, Seat};

/// What wakes the loop: the terminal, or with `None` a job that has finished.
pub type Message = Option<std::io::Result<Event>>;

pub struct Context {
    pub app: App,
    pub wake: Sender<Message>,
}

/// What the player did. The mouse arrives as the number that a screen gave the thing under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(KeyCode),
    /// One character of a paste: text for the entry in hand, and never a command.
    Pasted(char),
    Click(usize),
    Hover(usize),
    /// Notches towards the bottom.
    Wheel(isize),
}

pub enum Go {
    Stay,
    /// The key means nothing here, and the player is told so.
    Unknown,
    Back,
    To(Activity),
    Instead(Activity),
}

/// A key, and what it does.
pub type Legend = (&'static str, &'static str);

pub trait Screen {
    fn title(&self) -> String;
    /// For the bottom line.
    fn keys(&self) -> Vec<Legend>;
    /// For the help page, a paragraph a line.
    fn help(&self) -> String;
    fn draw(&self, canvas: &mut Canvas, area: Rect);
    /// An error is shown, and the screen stays.
    fn input(&mut self, input: Input, context: &Context) -> Result<Go>;

    /// Whether it has a board or a chart, which grows with the window.
    fn has_board(&self) -> bool {
        false
    }

    /// Whether all of a paste is for it, and not only the start of the first line.
    fn takes_lines(&self) -> bool {
        false
    }

    /// Whether a text field has the keys, so that `q` and `?` are only letters.
    fn is_typing(&self) -> bool {
        false
    }

    /// When to be woken even if nothing happens.
    fn alarm(&self) -> Option<Instant> {
        None
    }

    /// Picks up what a job has finished or the alarm was set for.
    fn wake(&mut self, _: &Context) -> Result<()> {
        Ok(())
    }

    /// The screen above has closed, and may have changed the saves.
    fn refresh(&mut self, _: &Context) {}

    /// The game that is being set up here, and would be lost by leaving.
    fn setting_up(&self) -> Option<&NewGame> {
        None
    }

    fn farewell(&self) -> Farewell {
        Farewell::AsBefore
    }
}

/// What is printed when the player leaves from a screen.
pub enum Farewell {
    /// What an earlier screen had to say still holds.
    AsBefore,
    Say(Option<String>),
}

impl Input {
    /// Whether this is the key that a legend names.
    pub fn is(self, key: &str) -> bool {
        matches!(self, Self::Key(code) if code.to_string() == key || code == KeyCode::Enter && key == "Enter")
    }

    /// Where a screen goes that takes these characters, and the keys that move and edit.
    pub fn stay_if_among(self, known: &str) -> Go {
        match self {
            Self::Key(KeyCode::Char(key)) if known.contains(key) => Go::Stay,
            Self::Key(KeyCode::Char(_) | KeyCode::Tab | KeyCode::F(_)) => Go::Unknown,
            _ => Go::Stay,
        }
    }
}

/// The key under which a next step is offered, if it has one.
pub fn key_for(activity: &Activity) -> Option<Legend> {
    Some(match activity {
        Activity::New(_) => ("n", "again"),
        Activity::Review { seat: Seat::First, .. } => ("v", "review"),
        Activity::Review { .. } => ("o", "other side"),
        Activity::Share(_) => ("s", "share"),
        _ => return None,
    })
}

/// Where an input moves the selection in a list that shows `page` rows.
pub fn select(at: usize, length: usize, page: usize, input: Input) -> usize {
    let to = match input {
        Input::Key(KeyCode::Up) => at.saturating_sub(1),
        Input::Key(KeyCode::Down) => at + 1,
        Input::Key(KeyCode::PageUp) => at.saturating_sub(page),
        Input::Key(KeyCode::PageDown) => at + page,
        Input::Key(KeyCode::Home) => 0,
        Input::Key(KeyCode::End) => length,
        Input::Wheel(notches) => at.saturating_add_signed(notches),
        Input::Click(row) => row,
        _ => at,
    };
    to.min(length.saturating_sub(1))
}

/// Moves so many places on among the options, round the end.
pub fn cycle<T: Clone + PartialEq>(options: &[T], current: &mut T, step: isize) {
    let at = options.iter().position(|option| option == current).unwrap_or(0);
    *current = options[(at as isize + step).rem_euclid(options.len() as isize) as usize].clone();
}
