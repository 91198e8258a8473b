//! The first screen, and the short lists behind it.

use anyhow::Result;
use askama::Template;
use itertools::Itertools;

use super::address;
use super::frame::{AT_RISK_HTML, Sheet};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::mastermind::Color;
use crate::app::{Activity, App, Entry, Group, Menu};
use crate::ui::html::PIECES;
use crate::ui::words::{capitalized, menu as words};
use crate::util::plain::folded;

pub struct MenuScreen {
    menu: Menu,
    /// The address of an entry is this, and its key.
    path: String,
    is_main: bool,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/menu.html" %}"#)]
struct Entries<'a> {
    screen: &'a MenuScreen,
    groups: Vec<(Group, Vec<&'a Entry>)>,
}

impl MenuScreen {
    pub fn main(app: &App) -> Self {
        Self { menu: app.menu(None), path: "/menu/".into(), is_main: true }
    }

    pub fn behind(menu: Menu, address: &str) -> Self {
        Self { menu, path: address.into(), is_main: false }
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
        let listed =
            self.menu.listed().filter(|entry| !matches!(entry.activity(), Ok(Activity::Quit)));
        let groups = listed.chunk_by(|entry| entry.group);
        let groups =
            groups.into_iter().map(|(group, entries)| (group, entries.collect())).collect();
        let (title, html) = (self.menu.title.into(), Entries { screen: self, groups }.render()?);
        if self.is_main {
            Ok(Page { title, html })
        } else {
            Sheet { title, body_html: html, ..Sheet::default() }.page()
        }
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
