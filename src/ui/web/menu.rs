//! The first screen, and the short lists behind it.

use anyhow::Result;
use askama::Template;
use itertools::Itertools;

use super::address;
use super::frame::{AT_RISK_HTML, Button, Sheet};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{App, Entry, EntryState, Menu};
use crate::ui::html::PIECES;
use crate::ui::words::{capitalized, menu as words};
use crate::util::plain::folded;

/// The keys of the entries that Home has no room for.
const MORE: &str = "pvgtc";
/// The key, the name and the outline of each tab at the foot of Home.
const TABS: [(char, &str, &str); 4] = [
    (
        'z',
        "Puzzles",
        "M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2.5h6c0-1 .3-1.8 1-2.5A6 6 0 0 0 12 3z",
    ),
    (
        'l',
        "Train",
        "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 12h.01",
    ),
    (
        'w',
        "Friends",
        "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 6.5 0 0 1 13 0M16 4.2a3.5 3.5 0 0 1 0 6.6M18 14.2a6.5 6.5 0 0 1 3.5 5.8",
    ),
    ('s', "Progress", "M3 4v16h18M7 15l4-5 3 3 6-7"),
];

#[derive(PartialEq)]
enum Shape {
    Home,
    More,
    List,
}

pub struct MenuScreen {
    menu: Menu,
    /// The address of an entry is this, and its key.
    path: String,
    shape: Shape,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/home.html" %}"#)]
struct Home<'a> {
    screen: &'a MenuScreen,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/menu.html" %}"#)]
struct Entries<'a> {
    screen: &'a MenuScreen,
    entries: Vec<&'a Entry>,
}

impl MenuScreen {
    pub fn main(app: &App) -> Self {
        Self { menu: app.menu(None), path: "/menu/".into(), shape: Shape::Home }
    }

    pub fn more(app: &App) -> Self {
        Self { shape: Shape::More, ..Self::main(app) }
    }

    pub fn behind(menu: Menu, address: &str) -> Self {
        Self { menu, path: address.into(), shape: Shape::List }
    }

    /// The entries with these keys that have somewhere to lead.
    fn entries(&self, keys: &str) -> Vec<&Entry> {
        keys.chars().filter_map(|key| self.menu.listed().find(|it| it.key == key)).collect()
    }

    /// How many exercises are due, for the tab that leads to them.
    fn due(entry: &Entry) -> Option<usize> {
        if let EntryState::Training(left) = entry.state {
            Some(left.due).filter(|&due| due > 0)
        } else {
            None
        }
    }

    fn address(&self, entry: &Entry) -> String {
        entry
            .activity()
            .ok()
            .and_then(|it| address::of(&it))
            .unwrap_or_else(|| format!("{}{}", self.path, entry.key))
    }
}

impl Screen for MenuScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let (title, entries) = match self.shape {
            Shape::Home => {
                return Ok(Page {
                    title: self.menu.title.into(),
                    html: Home { screen: self }.render()?,
                });
            }
            Shape::More => ("More", self.entries(MORE)),
            Shape::List => (self.menu.title, self.menu.listed().collect_vec()),
        };
        let backup = (self.shape == Shape::More)
            .then(|| Button::link("Backup and settings", address::BACKUP));
        let body_html = Entries { screen: self, entries }.render()?;
        Sheet {
            title: title.into(),
            body_html,
            buttons: Vec::from_iter(backup),
            ..Sheet::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let Input::Said(text) = input else { return Ok(Go::Stay) };
        let chosen = self.menu.named(&folded(text));
        chosen.map_or_else(
            || self.menu.read(&context.app, text).map(Go::To),
            |entry| Ok(Go::At(self.address(entry))),
        )
    }

    fn follows_date(&self) -> bool {
        true
    }

    fn follows_saves(&self) -> bool {
        true
    }
}
