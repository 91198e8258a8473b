//! The question that `pegboard` alone asks, before and after every game.

use std::ffi::OsStr;

use super::layout::paint;
use super::{
    Console, Flow, Stop, battleship, list, mastermind, play, replay, report, warn_if_torn,
};
use crate::games::AnyGame;
use crate::games::mastermind::Terms;
use crate::look;
use crate::plain::{folded, quoted};
use crate::saves::{Folder, Save, Source};
use crate::session::today;
use crate::terminal::say;
use crate::{start, words};

#[derive(Clone, Copy)]
enum Choice {
    Mastermind,
    Test,
    Daily,
    Battleship,
    Resume,
    Past,
    Leave,
}

pub fn menu(console: &mut Console, folder: &Folder) -> Flow {
    say(format_args!(
        "{}: Mastermind and Battleship. Every move is saved.",
        paint(look::STRONG, "pegboard")
    ))?;
    loop {
        // A folder that cannot be read is reported when a game needs it; the menu still opens.
        let mut recent = folder.recent().into_iter().flatten().flat_map(|(_, save)| save);
        let resumable = |save: &Save| !save.log.status().is_over() && save.check_playable().is_ok();
        let unfinished = recent.find(resumable);
        say(choices(unfinished.as_ref()))?;

        let place = match console.ask("Do you want to play? ", read)? {
            Choice::Mastermind => {
                mastermind::set_up(console, folder, Default::default(), Source::Random)?
            }
            Choice::Test => mastermind::set_up(console, folder, Default::default(), Source::Test)?,
            Choice::Daily => {
                let (source, terms) = (start::daily(today()), Terms::default());
                match start::begun(folder, &source, AnyGame::Mastermind(terms.rules))? {
                    Some(save) => {
                        play::revisit(console, save)?;
                        continue;
                    }
                    None => mastermind::set_up(console, folder, terms, source)?,
                }
            }
            Choice::Battleship => {
                let orders = battleship::Orders { ask_level: true, ..Default::default() };
                battleship::set_up(console, folder, orders, Source::Random)?
            }
            Choice::Resume => match unfinished {
                Some(save) => save.place,
                None => {
                    say("None of your recent games is unfinished.")?;
                    continue;
                }
            },
            Choice::Past => {
                match past(console, folder) {
                    Err(Stop::Failed(error)) if error.is::<crate::saves::Error>() => report(&error),
                    flow => flow?,
                }
                continue;
            }
            Choice::Leave => return Ok(say("Goodbye!")?),
        };
        play::play(console, place)?;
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
                _ => folder.find(OsStr::new(text)).map(Some).map_err(crate::plain::printable),
            }
        })?;
    let Some(place) = place else { return Ok(()) };
    let save = Save::read(place)?;
    warn_if_torn(&save);
    replay::replay(console, &save, None)
}
