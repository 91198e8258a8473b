//! The short lists behind the menu.

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::layout::{keyed, wrap};
use crate::app::{Activity, App, Entry, EntryState, Menu};
use crate::ui::models::{HOW_TO_BRING, own_puzzle};
use crate::ui::terminal::say;
use crate::ui::words::menu::state;
use crate::util::plain::{folded, printable};

pub fn from_menu(console: &mut Console, app: &App, menu: Menu) -> Result<Activity> {
    let line = |entry: &Entry| {
        let is_lesson = matches!(entry.state, EntryState::Lesson(_));
        let about = if is_lesson { state(entry).unwrap_or_default() } else { entry.about.into() };
        format!("  {}{about}", keyed(entry.key, &format!(" {:<25}", entry.label)))
            .trim_end()
            .to_owned()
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

/// A line that cannot be read is refused at once, and the others stand.
pub fn clues(console: &mut Console) -> Result<Option<Activity>> {
    say(format_args!("\n{}", wrap(format!("{HOW_TO_BRING} An empty line ends them."))))?;
    let (mut lines, mut puzzle) = (Vec::new(), None);
    loop {
        let read = |line: &str| match line {
            "" => Ok(None),
            _ => own_puzzle(&lines.iter().chain([&line.to_owned()]).join("\n"))
                .map(|it| Some((line.to_owned(), it))),
        };
        match console.ask_verbatim(&format!("Row {}: ", lines.len() + 1), |line| {
            read(line).map_err(printable)
        })? {
            Some((line, read)) => {
                puzzle = Some(read);
                lines.push(line);
            }
            None => break,
        }
    }
    let Some((readings, activity)) = puzzle else { return Ok(None) };
    readings.into_iter().try_for_each(|it| say(wrap(printable(it)))).map(|()| Some(activity))
}
