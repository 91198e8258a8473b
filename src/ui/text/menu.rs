//! The question that `pegboard` alone asks, before and after every game.

use anyhow::Result;

use super::layout::paint;
use super::open::{open, report, warn_of_strays};
use super::play::Ending;
use super::{Console, Quit};
use crate::app::{App, Asking, NewGame, SaveFile, Source, Summary, Wanted};
use crate::ui::terminal::{self, is_attended, say, set_farewell};
use crate::ui::{Opening, Purpose, look, words};
use crate::util::plain::{folded, printable, quoted};

/// Each letter, what it offers, and the other words that choose it.
const ITEMS: [(&str, &str, &[&str]); 11] = [
    ("y", "yes: Mastermind", &["yes", "m", "mastermind"]),
    ("t", "test: Mastermind, with a pattern that you type", &["test"]),
    ("d", "daily: today's Mastermind, the same for everyone", &["daily"]),
    ("b", "Battleship", &["battleship"]),
    ("f", "fleet of the day: today's Battleship", &["fleet", "daily battleship"]),
    ("r", "", &["resume"]),
    ("p", "past games: list and replay them", &["past", "past games", "replay", "list"]),
    ("v", "review your last game", &["review"]),
    ("s", "statistics", &["stats", "statistics"]),
    ("n", "no: quit", &["no"]),
    ("?", "", &["h", "help", "menu"]),
];
const BRIEF: &str = "y Mastermind   b Battleship   v review   ? the whole menu   n quit";
const HELP: &str = "Type a letter from the menu. `pegboard --help` has more rules and commands.";

pub fn menu(console: &mut Console, app: &App) -> Result<()> {
    let name = paint(look::STRONG, "pegboard");
    say(format_args!("{name}: Mastermind and Battleship. Every move is saved."))?;
    warn_of_strays(app);
    let (mut ending, mut last_played) = (None, None);
    loop {
        let unfinished = app.to_resume();
        let (key, named) = ask(console, app, &choices(unfinished.as_ref()), ending.take())?;
        let opening = match (key, named) {
            ("y", _) => NewGame::mastermind(Source::Random).into(),
            ("t", _) => NewGame::mastermind(Source::Test).into(),
            ("d", _) => NewGame::mastermind(app.daily(None)).into(),
            ("b", _) => NewGame::battleship(Source::Random).asking(Asking::Opponent).into(),
            ("f", _) => NewGame::battleship(app.daily(None)).into(),
            ("n", _) => return say("Goodbye!"),
            (key, named) => {
                let meant = named.or(match key {
                    "r" => unfinished.map(|game| game.file),
                    "v" => last_played.clone(),
                    _ => None,
                });
                match look_up(console, app, key, meant) {
                    Ok(Some(opening)) => opening,
                    other => {
                        survive(other)?;
                        continue;
                    }
                }
            }
        };
        // A game that cannot be saved ends the program, as it does outside the menu.
        let plays = matches!(opening, Opening::New(_) | Opening::Saved(_, Purpose::Play));
        let opened = open(console, app, opening);
        ending = if plays { opened? } else { survive(opened)? };
        last_played = ending.as_ref().map(|ending| ending.file.clone()).or(last_played);
    }
}

/// Where an item that is no new game leads, if anywhere.
fn look_up(
    console: &mut Console,
    app: &App,
    key: &str,
    meant: Option<SaveFile>,
) -> Result<Option<Opening>> {
    let (file, purpose) = match (key, meant) {
        ("s", _) => return Ok(Some(Opening::Stats)),
        ("r", None) => return say("None of your recent games is unfinished.").map(|()| None),
        ("r", file) => (file, Purpose::Play),
        ("v", None) => {
            (Some(app.newest(Wanted::Finished, &mut Vec::new())?), Purpose::Review { all: false })
        }
        ("v", file) => (file, Purpose::Review { all: false }),
        ("p", None) => (choose_past(console, app)?, Purpose::Replay { at: None }),
        ("p", file) => (file, Purpose::Replay { at: None }),
        _ => return say(HELP).map(|()| None),
    };
    Ok(file.map(|file| Opening::Saved(file, purpose)))
}

/// Reports a failure, so that the menu can go on.
fn survive<T>(flow: Result<Option<T>>) -> Result<Option<T>> {
    match flow {
        Err(error) if !error.is::<std::io::Error>() && !error.is::<Quit>() => report(&error),
        flow => return flow,
    }
    Ok(None)
}

/// On a terminal, what would push the last board out of the window waits until it is asked for.
fn ask(
    console: &mut Console,
    app: &App,
    menu: &str,
    ending: Option<Ending>,
) -> Result<(&'static str, Option<SaveFile>)> {
    let Some(Ending { afterword, height, .. }) = ending else {
        say(menu)?;
        return console.ask("Do you want to play? ", |text| read(app, text));
    };
    let fits =
        |text: &String| !is_attended() || height + text.split('\n').count() < terminal::height();
    match [menu, BRIEF].map(|menu| format!("{afterword}\n{menu}")).into_iter().find(fits) {
        Some(text) => ask(console, app, &text, None),
        None => {
            set_farewell(afterword);
            let choice = ask(console, app, BRIEF, None)?;
            Ok(terminal::say_farewell().map(|()| choice)?)
        }
    }
}

fn choices(unfinished: Option<&Summary>) -> String {
    let resume = unfinished.map(|game| format!("resume {}", words::mention(game)));
    let line = |(key, text, _)| {
        let text = if key == "r" { resume.as_deref()? } else { text };
        (!text.is_empty()).then(|| format!("\n  {}  {text}", paint(look::STRONG, key)))
    };
    ITEMS.into_iter().filter_map(line).collect::<String>() + "\n"
}

/// An item's letter and any game named after it, so that a command that was suggested works here.
fn read(app: &App, text: &str) -> Result<(&'static str, Option<SaveFile>), String> {
    let plain = folded(text);
    let command = plain.trim_start_matches("pegboard ");
    let word = command.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_meant =
        |(key, _, words): &(&str, _, &[&str])| *key == word.trim() || words.contains(&word.trim());
    match (ITEMS.into_iter().find(is_meant), &command[word.len()..]) {
        (Some((key, ..)), "") => Ok((key, None)),
        (Some((key @ ("r" | "p" | "v"), ..)), number) => {
            Ok((key, Some(app.find(number).map_err(printable)?)))
        }
        _ => Err(format!("{} is not on the menu; type one of its letters", quoted(text))),
    }
}

fn choose_past(console: &mut Console, app: &App) -> Result<Option<SaveFile>> {
    say(format_args!("\n{}\n", super::list::list(app, Default::default(), false)?))?;
    let Some(newest) = app.files()?.into_iter().next() else { return Ok(None) };
    let read = |text: &str| match &*folded(text) {
        "n" | "no" | "none" => Ok(None),
        _ => app.find(text).map(Some).map_err(printable),
    };
    console.ask_or("Replay which game? A number, or none", &newest.label(), read)
}
