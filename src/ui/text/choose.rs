//! The short lists behind the menu.

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::layout::keyed;
use crate::app::{Activity, App, Entry, Submenu};
use crate::ui::terminal::say;
use crate::util::plain::{folded, printable};

pub fn from_submenu(console: &mut Console, app: &App, submenu: Submenu) -> Result<Activity> {
    let menu = submenu.menu();
    let line = |entry: &Entry| {
        format!("  {}{}", keyed(entry.key, &format!(" {:<25}", entry.label)), entry.about)
    };
    say(format_args!("\n{}\n", menu.listed().map(line).format("\n")))?;
    console.ask_or_take_message("Which? [none]: ", Some("none"), |text| {
        menu.read(app, text).map_err(printable)
    })
}

pub fn past_game(console: &mut Console, app: &App) -> Result<Option<Activity>> {
    say(format_args!("\n{}\n", super::list::list(app, Default::default(), false)?))?;
    let Some(newest) = app.game_ids()?.into_iter().next() else { return Ok(None) };
    let read = |text: &str| match &*folded(text) {
        "n" | "no" | "none" => Ok(None),
        _ => app.find(text).map(Activity::replay).map(Some).map_err(printable),
    };
    console.ask_or("Replay which game? A number, or none", &newest.label(), read)
}
