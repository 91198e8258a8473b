//! The first screen, and the short lists behind it.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, RIGHT_PANE, beyond, row, span};
use super::job::Job;
use super::preview::Preview;
use super::screen::{Context, Go, Input, Legend, Screen, select};
use crate::app::mastermind::Color;
use crate::app::{App, Entry, EntryState, Menu, TrainingLeft};
use crate::ui::look;
use crate::ui::words::{self, capitalized};

/// A computer may sleep through midnight, so the date is looked at this often.
const DATE_CHECK: Duration = Duration::from_secs(60);
const MARGIN: usize = 2;
const LOWEST_NOTE: usize = 15;
const ENTRY_WIDTH: usize = 32;

type MakeMenu = Box<dyn Fn(&App) -> Menu>;

#[derive(Default)]
pub struct MenuScreen {
    menu: Menu,
    is_main: bool,
    /// A short list is made again when it is come back to.
    make: Option<MakeMenu>,
    unfinished: Option<Preview>,
    strays: Option<String>,
    /// This counts the exercises due, once every recent game is reviewed.
    counting: Option<Job<Option<TrainingLeft>>>,
    /// What has been pasted so far.
    pasted: String,
    at: usize,
}

impl MenuScreen {
    pub fn main(context: &Context) -> Self {
        let (app, reviewer, menu) = (&context.app, context.app.clone(), context.app.menu(None));
        let unfinished = match menu.listed().next().map(|entry| &entry.state) {
            Some(EntryState::Game(game)) => Preview::new(app, &app.opener(), &game.id).ok(),
            _ => None,
        };
        let strays = words::saves::strays(menu.strays)
            .map(|(strays, _)| format!("{strays}. To merge: i in Past games."));
        let counting =
            Some(Job::start(context, move |tick| Some(reviewer.training(tick).ok()?.left())));
        Self { menu, is_main: true, unfinished, strays, counting, ..Self::default() }
    }

    pub fn behind(context: &Context, make: impl Fn(&App) -> Menu + 'static) -> Self {
        Self { menu: make(&context.app), make: Some(Box::new(make)), ..Self::default() }
    }
}

impl Screen for MenuScreen {
    fn title(&self) -> String {
        self.menu.title.into()
    }

    fn keys(&self) -> Vec<Legend> {
        if !self.pasted.is_empty() {
            return vec![("Enter", "open the message that you pasted")];
        }
        vec![("↑↓", "choose"), ("Enter", "open"), ("Hotkeys", "go straight there")]
    }

    fn help(&self) -> String {
        "Choose with the arrows and Enter, with an entry's key, or with the mouse.\n\
         Every move is saved as you make it, so you can leave any game at any time, and resume it \
         here or without --tui.\n\
         On every screen the keys are on the bottom line. ? explains the screen, Esc goes back, and q quits."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.is_main {
            let peg =
                |(letter, color)| [span(look::peg(color), format_args!(" {letter} ")), " ".into()];
            canvas.line(
                area,
                MARGIN,
                0,
                Line::from_iter("pegboard".chars().zip(Color::all()).flat_map(peg)),
            );
            canvas.text(
                area,
                RIGHT_PANE,
                0,
                look::FAINT,
                words::menu::streak(&self.menu).map(capitalized).unwrap_or_default(),
            );
        }
        // The groups stand apart as far as there is room.
        let (mut y, mut group) = (0, None);
        let mut gaps = usize::from(area.height).saturating_sub(self.menu.listed().count() + 1);
        for (at, entry) in self.menu.listed().enumerate() {
            let gap = usize::from(group.replace(entry.group) != Some(entry.group) && self.is_main)
                .min(gaps);
            (y, gaps) = (y + 1 + gap, gaps - gap);
            let state = match entry.state {
                EntryState::Game(_) => None,
                EntryState::Lesson(skill) => skill.is_done.then(|| "done".into()),
                _ => words::menu::state(entry),
            };
            let standing =
                words::menu::state(entry).filter(|_| matches!(entry.state, EntryState::Lesson(_)));
            let label = format!(
                "{}{:>2$}",
                capitalized(entry.label),
                state.unwrap_or_default(),
                (ENTRY_WIDTH - 3).saturating_sub(entry.label.len())
            );
            let line = span(look::keycap(), entry.key)
                + " ".into()
                + row(label, at == self.at, ENTRY_WIDTH);
            canvas.button(beyond(area, MARGIN, y), line, at);
            match &self.unfinished {
                _ if at != self.at => {}
                Some(preview) if at == 0 => preview.draw(canvas, beyond(area, RIGHT_PANE, y)),
                _ => canvas.paragraphs(
                    beyond(area, RIGHT_PANE, y.min(LOWEST_NOTE)),
                    [about(entry), String::new()].into_iter().chain(standing.map(words::sentence)),
                ),
            }
        }
        let foot = beyond(area, RIGHT_PANE, usize::from(area.height) - 3);
        canvas.paragraphs(foot, self.strays.iter().map(|strays| span(look::BAD, strays)));
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        self.wake(context)?;
        match input {
            Input::Pasted(character) => {
                self.pasted.push(character);
                return Ok(Go::Stay);
            }
            Input::Key(KeyCode::Enter) if !self.pasted.is_empty() => {
                return context
                    .app
                    .open_message(&std::mem::take(&mut self.pasted), None)
                    .map(Go::To);
            }
            Input::Hover(_) => {}
            _ => self.pasted.clear(),
        }
        let listed: Vec<&Entry> = self.menu.listed().collect();
        self.at = if let Input::Hover(entry) = input {
            entry
        } else {
            select(self.at, listed.len(), listed.len(), input)
        };
        let chosen = match input {
            Input::Key(KeyCode::Char(key)) => self.menu.named(&key.to_string()),
            Input::Key(KeyCode::Enter) | Input::Click(_) => listed.get(self.at).copied(),
            _ => None,
        };
        self.counting.take_if(|_| chosen.is_some());
        chosen.map_or(Ok(input.stay_if_among("")), |entry| entry.activity().map(Go::To))
    }

    fn alarm(&self) -> Option<Instant> {
        self.is_main.then(|| Instant::now() + DATE_CHECK)
    }

    fn wake(&mut self, context: &Context) -> Result<()> {
        if self.menu.is_stale(&context.app) {
            *self = Self { at: self.at, ..Self::main(context) };
        }
        Job::finish(&mut self.counting)
            .flatten()
            .into_iter()
            .for_each(|left| self.menu.set_training(left));
        Ok(())
    }

    fn takes_lines(&self) -> bool {
        true
    }

    fn refresh(&mut self, context: &Context) {
        match &self.make {
            Some(make) => self.menu = make(&context.app),
            None => *self = Self::main(context),
        }
    }
}

fn about(entry: &Entry) -> String {
    match &entry.state {
        EntryState::Waiting(friend) => {
            words::standings::turn(friend).map(words::sentence).unwrap_or_default()
        }
        _ => capitalized(entry.about),
    }
}
