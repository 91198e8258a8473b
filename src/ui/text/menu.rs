//! The question that `pegboard` alone asks, before and after every game.

use anyhow::Result;
use itertools::Itertools;

use super::layout::{WIDTH, keyed, paint, width};
use super::open::{open, report, warn_of_strays};
use super::play::Afterword;
use super::{Console, Quit};
use crate::app::{Activity, App, Entry, EntryState, Group, Menu};
use crate::ui::look;
use crate::ui::terminal::{self, is_attended, say, set_farewell};
use crate::ui::words::menu as words;
use crate::util::plain::printable;

/// After an action, only these are shown.
const BRIEF: &str = "ruybvn";
/// The room that a group's name takes.
const INDENT: &str = "       ";

pub fn menu(console: &mut Console, app: &App) -> Result<()> {
    let name = paint(look::STRONG, "pegboard");
    say(format_args!("{name}: Mastermind and Battleship. For the full screen: pegboard --tui"))?;
    let (mut afterword, mut last_played, mut is_whole) = (None::<Afterword>, None, true);
    loop {
        let menu = app.menu(last_played.clone());
        warn_of_strays(if is_whole { menu.strays } else { 0 });
        let shown = if is_whole { whole(&menu) } else { brief(&menu) };
        // On a terminal, what would push the last board out of the window waits for the answer.
        let fits = |it: &Afterword| {
            !is_attended() || it.height + it.text.split('\n').count() + 2 < terminal::height()
        };
        let waits = afterword
            .take_if(|it| it.can_wait && !fits(it))
            .map(|it| set_farewell(it.text))
            .is_some();
        afterword.iter().try_for_each(|it| say(&it.text))?;
        say(if waits { shown.trim_start() } else { &shown })?;
        let activity = console.ask_or_take_message("Do you want to play? ", None, |text| {
            menu.read(app, text).map_err(printable)
        })?;
        if waits {
            terminal::say_farewell()?;
        }
        is_whole = matches!(activity, Activity::Menu);
        afterword = match activity {
            Activity::Quit => return say("Goodbye!"),
            // A game that cannot be saved ends the program, as it does outside the menu.
            Activity::New(_) | Activity::Play(_) | Activity::PlayOn(..) => {
                open(console, app, activity)?
            }
            _ => survive(open(console, app, activity))?,
        };
        last_played = afterword.as_ref().map(|it| it.game.clone()).or(last_played);
    }
}

/// Reports a failure, so that the menu can go on.
fn survive<T>(flow: Result<Option<T>>) -> Result<Option<T>> {
    match flow {
        Err(error) if !error.is::<std::io::Error>() && !error.is::<Quit>() => report(&error, true),
        flow => return flow,
    }
    Ok(None)
}

fn whole(menu: &Menu) -> String {
    let entry = |entry: &Entry| match (&entry.state, words::state(entry)) {
        (EntryState::Game(_), Some(game)) => keyed(entry.key, &game),
        (_, Some(state)) => keyed(entry.key, &format!("{} ({state})", entry.label)),
        (_, None) => keyed(entry.key, entry.label),
    };
    let groups = menu.listed().chunk_by(|entry| entry.group);
    let mut lines = groups.into_iter().map(|(group, entries)| {
        let streak = words::streak(menu).filter(|_| group == Group::Today);
        let name = paint(look::FAINT, format_args!("{group:<6}"));
        let join =
            |line: String, entry: String| match width(&line) + 3 + width(&entry) + INDENT.len() {
                ..=WIDTH => Ok(format!("{line}   {entry}")),
                _ => Err((line, entry)),
            };
        format!(
            "{name} {}",
            entries.map(entry).chain(streak).coalesce(join).join(&format!("\n{INDENT}"))
        )
    });
    format!("\n{}\n", lines.join("\n"))
}

fn brief(menu: &Menu) -> String {
    let entries = menu.listed().filter(|entry| BRIEF.contains(entry.key));
    format!(
        "\n{}   {}",
        entries.map(|entry| keyed(entry.key, entry.label)).format("   "),
        keyed('?', "more")
    )
}
