//! The question that `pegboard` alone asks, before and after every game.

use std::ffi::OsStr;

use super::layout::paint;
use super::{
    Console, Flow, Stop, battleship, list, mastermind, play, replay, report, warn_if_torn,
};
use crate::app::start;
use crate::saves::{Folder, Save, Source};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words;
use crate::util::clock::today;
use crate::util::plain::{folded, quoted};

#[derive(Clone, Copy)]
enum Choice {
    Mastermind,
    Test,
    Daily,
    Battleship,
    Resume,
    Past,
    Help,
    Leave,
}

pub fn menu(console: &mut Console, folder: &Folder) -> Flow {
    say(format_args!(
        "{}: Mastermind and Battleship. Every move is saved.",
        paint(look::STRONG, "pegboard")
    ))?;
    loop {
        let unfinished = folder.to_resume();
        say(choices(unfinished.as_ref()))?;

        let terms = Default::default();
        match console.ask("Do you want to play? ", read)? {
            Choice::Mastermind => mastermind::begin(console, folder, terms, Source::Random)?,
            Choice::Test => mastermind::begin(console, folder, terms, Source::Test)?,
            Choice::Daily => mastermind::begin(console, folder, terms, start::daily(today()))?,
            Choice::Battleship => {
                let orders = start::Orders { ask_terms: true, ..Default::default() };
                battleship::begin(console, folder, orders, Source::Random)?
            }
            Choice::Resume => match unfinished {
                Some(save) => play::play(console, save.place)?,
                None => say("None of your recent games is unfinished.")?,
            },
            Choice::Past => match past(console, folder) {
                Err(Stop::Failed(error)) if error.is::<crate::saves::Error>() => report(&error),
                flow => flow?,
            },
            Choice::Help => {
                say("Type a letter from the menu. `pegboard --help` has more rules and commands.")?
            }
            Choice::Leave => return Ok(say("Goodbye!")?),
        }
    }
}

fn choices(unfinished: Option<&Save>) -> String {
    let resume =
        unfinished.map(|save| format!("resume {}", words::mention(&save.log, &save.place)));
    let lines = [
        ('y', Some("yes: Mastermind")),
        ('t', Some("test: Mastermind, with a pattern that you type")),
        ('d', Some("daily: today's Mastermind, the same for everyone")),
        ('b', Some("Battleship")),
        ('r', resume.as_deref()),
        ('p', Some("past games: list and replay them")),
        ('n', Some("no: quit")),
    ];
    let line = |(key, text): (char, Option<&str>)| {
        Some(format!("\n  {}  {}", paint(look::STRONG, key), text?))
    };
    lines.into_iter().filter_map(line).collect::<String>() + "\n"
}

fn read(text: &str) -> Result<Choice, String> {
    Ok(match &*folded(text) {
        "y" | "yes" | "m" | "mastermind" => Choice::Mastermind,
        "t" | "test" => Choice::Test,
        "d" | "daily" => Choice::Daily,
        "b" | "battleship" => Choice::Battleship,
        "r" | "resume" => Choice::Resume,
        "p" | "past" | "past games" => Choice::Past,
        "?" | "h" | "help" => Choice::Help,
        "n" | "no" => Choice::Leave,
        _ => return Err(format!("{} is not on the menu; type one of its letters", quoted(text))),
    })
}

fn past(console: &mut Console, folder: &Folder) -> Flow {
    say(format_args!("\n{}\n", list::list(folder, folder.recent()?)?))?;
    let Some(newest) = folder.places()?.into_iter().next() else { return Ok(()) };
    let place =
        console.ask_or("Replay which game? A number, or none", &newest.label(), |text| {
            match &*folded(text) {
                "n" | "no" | "none" => Ok(None),
                _ => folder.find(OsStr::new(text)).map(Some).map_err(crate::util::plain::printable),
            }
        })?;
    let Some(place) = place else { return Ok(()) };
    let save = Save::read(place)?;
    warn_if_torn(&save);
    replay::replay(console, &save, None)
}
