//! The question that `pegboard` alone asks, before and after every game.

use anyhow::Result;
use itertools::Itertools;

use super::layout::{paint, side_by_side};
use super::open::{open, report, warn_of_strays};
use super::play::Afterword;
use super::{Console, Quit};
use crate::app::Activity;
use crate::app::Submenu;
use crate::app::training::USUAL_COUNT;
use crate::app::{App, Asking, GameId, NewGame, Source, Summary, Today};
use crate::ui::terminal::{self, is_attended, say, set_farewell};
use crate::ui::words::training;
use crate::ui::{look, words};
use crate::util::plain::{folded, printable, quoted};

/// Each letter, what it offers, and the other words that choose it. They stand two to a line.
const ITEMS: &[(&str, &str, &[&str])] = &[
    ("y", "yes: Mastermind", &["yes", "m", "mastermind"]),
    ("b", "Battleship", &["battleship"]),
    ("d", "daily Mastermind", &["daily"]),
    ("f", "daily Battleship", &["fleet", "daily battleship"]),
    ("t", "test: you type the pattern", &["test"]),
    ("c", "code maker: the computer guesses", &["code maker", "code"]),
    ("g", "games you know: salvo, quick, …", &["games", "presets", "rules"]),
    ("w", "with a friend, near or far", &["friend", "friends", "share", "accept"]),
    ("l", "learn: train", &["learn", "train"]),
    ("v", "review your last game", &["review"]),
    ("p", "past games: list and replay", &["past", "past games", "replay", "list"]),
    ("s", "statistics", &["stats", "statistics"]),
    ("n", "no: quit", &["no"]),
    ("r", "", &["resume"]),
    ("?", "", &["h", "help", "menu"]),
];
const COLUMN: usize = 40;
const BRIEF: &str = "y Mastermind   b Battleship   v review   ? sharing, and more   n quit";
const HELP: &str = "Type a letter from the menu. `pegboard --help` has more rules and commands.";

pub fn menu(console: &mut Console, app: &App) -> Result<()> {
    let name = paint(look::STRONG, "pegboard");
    say(format_args!("{name}: Mastermind and Battleship. Every move is saved."))?;
    warn_of_strays(app);
    let (mut ending, mut last_played) = (None, None);
    loop {
        let (unfinished, today) = (app.to_resume(), app.today().unwrap_or_default());
        let [daily_code, daily_fleet] = app.dailies();
        let (key, named) = ask(console, app, &choices(unfinished.as_ref(), &today), ending.take())?;
        let activity = match (key, named) {
            ("y", _) => NewGame::mastermind(Source::Random).into(),
            ("t", _) => NewGame::mastermind(Source::TypedSecret).into(),
            ("d", _) => daily_code.into(),
            ("b", _) => NewGame::battleship(Source::Random).asking(Asking::Opponent).into(),
            ("f", _) => daily_fleet.into(),
            ("l", _) => Activity::Train { count: USUAL_COUNT },
            ("g", _) => Activity::Submenu(Submenu::Presets),
            ("w", _) => Activity::Submenu(Submenu::Friends),
            ("c", _) => Activity::CodeMaker,
            ("n", _) => return say("Goodbye!"),
            (key, named) => {
                let meant = named.or(match key {
                    "r" => unfinished.map(|game| game.id),
                    "v" => last_played.clone(),
                    _ => None,
                });
                match look_up(console, app, key, meant) {
                    Ok(Some(activity)) => activity,
                    other => {
                        survive(other)?;
                        continue;
                    }
                }
            }
        };
        // A game that cannot be saved ends the program, as it does outside the menu.
        let plays = matches!(activity, Activity::New(_) | Activity::Play(_));
        let opened = open(console, app, activity);
        ending = if plays { opened? } else { survive(opened)? };
        last_played = ending.as_ref().map(|ending| ending.game.clone()).or(last_played);
    }
}

/// Where an item that is no new game leads, if anywhere.
fn look_up(
    console: &mut Console,
    app: &App,
    key: &str,
    meant: Option<GameId>,
) -> Result<Option<Activity>> {
    let (id, purpose): (_, fn(GameId) -> Activity) = match (key, meant) {
        ("s", _) => return Ok(Some(Activity::Stats)),
        ("r", None) => return say("None of your recent games is unfinished.").map(|()| None),
        ("r", id) => (id, Activity::Play),
        ("v", None) => (Some(app.or_last_finished(None)?), Activity::review),
        ("v", id) => (id, Activity::review),
        ("p", None) => (choose_past(console, app)?, Activity::replay),
        ("p", id) => (id, Activity::replay),
        _ => return say(HELP).map(|()| None),
    };
    Ok(id.map(purpose))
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
    ending: Option<Afterword>,
) -> Result<(&'static str, Option<GameId>)> {
    let Some(Afterword { text: afterword, height, .. }) = ending else {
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

fn choices(unfinished: Option<&Summary>, today: &Today) -> String {
    let entry = |key, text: &str| format!("  {}  {text}", paint(look::STRONG, key));
    let item = |&(key, text, _): &(&'static str, &str, _)| match key {
        "d" | "f" => entry(
            key,
            &format!("{text}: {}", training::daily(today.dailies[usize::from(key == "f")])),
        ),
        "l" => entry(key, &format!("{text}, {}", training::due(today))),
        _ => entry(key, text),
    };
    let shown = ITEMS.iter().filter(|(_, text, _)| !text.is_empty());
    let streak =
        if today.streak > 0 { format!("  {}", training::streak(today)) } else { String::new() };
    let (left, right): (Vec<_>, Vec<_>) = shown.map(item).chain([streak]).tuples().unzip();
    let resume = unfinished.map(|game| entry("r", &format!("resume {}", words::mention(game))));
    let lines = [side_by_side(&left, &right, COLUMN)].into_iter().chain(resume);
    format!("\n{}\n", lines.format("\n"))
}

/// An item's letter and any game named after it, so that a command that was suggested works here.
fn read(app: &App, text: &str) -> Result<(&'static str, Option<GameId>), String> {
    let plain = folded(text);
    let command = plain.trim_start_matches("pegboard ");
    let word = command.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_meant =
        |(key, _, words): &(&str, _, &[&str])| *key == word.trim() || words.contains(&word.trim());
    match (ITEMS.iter().copied().find(is_meant), &command[word.len()..]) {
        (Some((key, ..)), "") => Ok((key, None)),
        (Some((key @ ("r" | "p" | "v"), ..)), number) => {
            Ok((key, Some(app.find(number).map_err(printable)?)))
        }
        _ => Err(format!("{} is not on the menu; type one of its letters", quoted(text))),
    }
}

fn choose_past(console: &mut Console, app: &App) -> Result<Option<GameId>> {
    say(format_args!("\n{}\n", super::list::list(app, Default::default(), false)?))?;
    let Some(newest) = app.game_ids()?.into_iter().next() else { return Ok(None) };
    let read = |text: &str| match &*folded(text) {
        "n" | "no" | "none" => Ok(None),
        _ => app.find(text).map(Some).map_err(printable),
    };
    console.ask_or("Replay which game? A number, or none", &newest.label(), read)
}
